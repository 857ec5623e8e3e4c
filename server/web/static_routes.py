"""The client's files, at addresses that name their build."""

import re

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from .requests import json_response
from .site import site_of

# Home screens and chats keep these addresses, so they work with any build in them, or none.
_STORED = re.compile(r"(?:[0-9a-f]+/)?([\w-]+\.webmanifest|art/(?:icon|preview)[\w.-]+)")
_NEVER_CACHED = {"cache-control": "no-store"}


async def current_build(request: Request) -> Response:
    response = json_response({"build": site_of(request).assets.build})
    response.headers.update(_NEVER_CACHED)
    return response


async def static_file(request: Request) -> Response:
    """Refuses another build's files, so that no page mixes two."""
    assets, path = site_of(request).assets, request.path_params["path"]
    build, _, name = path.partition("/")
    if build == assets.build and name in assets.static:
        return assets.static[name].lasting(request)
    if (stored := _STORED.fullmatch(path)) and stored[1] in assets.static:
        return assets.static[stored[1]].revalidated(request)
    # In the middle of an upgrade, the next server that is asked may have the file.
    raise HTTPException(404, headers=_NEVER_CACHED)


ROUTES = [Route("/static/build", current_build), Route("/static/{path:path}", static_file)]
