"""The routes, and what every response has in common."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route, WebSocketRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from ..live.worker import STORE_ERRORS, as_refusal
from ..refusals import Code, Refusal
from ..settings import Settings
from . import api, static_routes
from .connection import Connection
from .page import SCRIPT_HASHES
from .requests import json_response
from .site import Site, site_of
from .tournament_connection import TournamentConnection

PAGES = (
    "/",
    "/r/{code}",
    "/tv/{code}",
    "/review/{code}/{number}",
    "/how-to-play",
    "/learn",
    "/progress",
    "/daily",
)
# Someone who types a code in capitals may type the whole link so.
_INVITATION_START = re.compile("^/(r|tv)/", re.IGNORECASE)

_STATUS: dict[Code, int] = {
    "forbidden": 403,
    "room_locked": 403,
    "room_not_found": 404,
    "game_not_found": 404,
    "not_found": 404,
    "room_unreadable": 409,
    "too_large": 413,
    "upgrade_required": 426,
    "rate_limited": 429,
    "unavailable": 503,
}
_POLICY = (
    b"content-security-policy",
    b"default-src 'none'; script-src 'self' %b; style-src 'self'; img-src 'self' data:;"
    b" font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'self';"
    b" form-action 'self'; frame-ancestors 'none'" % SCRIPT_HASHES,
)
_NO_SNIFFING = (b"x-content-type-options", b"nosniff")
# A page's address holds a room's code, which other sites must not learn.
_REFERRER_POLICY = (b"referrer-policy", b"same-origin")
_DOCUMENTS = (b"text/html", b"image/svg+xml")


def create_app(settings: Settings) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        app.state.site = site = Site(settings)
        async with site.running():
            yield

    app = Starlette(
        routes=_routes(settings),
        lifespan=lifespan,
        exception_handlers=dict.fromkeys((Refusal, HTTPException, *STORE_ERRORS), _refuse),
    )
    # A redirect would be made without the proxy's scheme and sub-path.
    app.router.redirect_slashes = False
    return _PathsAndHeaders(app, settings.root_path)


def _routes(settings: Settings) -> list[BaseRoute]:
    routes: list[BaseRoute] = [
        WebSocketRoute("/ws/{code}", Connection.serve),
        WebSocketRoute("/ws/tournaments/{code}", TournamentConnection.serve),
        *static_routes.ROUTES,
        *api.ROUTES,
        *(Route(path, _page) for path in PAGES),
    ]
    if settings.metrics:
        from .metrics import metrics

        routes.append(Route("/metrics", metrics))
    return routes


async def _page(request: Request, status: int = 200) -> Response:
    """Reads no room, so a link's preview names nobody and tells nothing of which codes exist."""
    site = site_of(request)
    host = request.headers.get("host", "localhost")
    own_url = f"{request.scope['scheme']}://{host}{site.settings.root_path}"
    languages = f"{request.query_params.get('lang')},{request.headers.get('accept-language')}"
    page = site.assets.page(site.settings.public_url or own_url, languages)
    return page.revalidated(request, status, vary="accept-encoding, accept-language")


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        if error.status_code == 404 and "text/html" in request.headers.get("accept", ""):
            return await _page(request, 404)
        body = Refusal("not_found", detail=error.detail).body()
        response = json_response(body, error.status_code)
        response.headers.update(error.headers or {})
        return response
    refusal = as_refusal(error)
    site_of(request).worker.metrics.refused(refusal.code)
    return json_response(refusal.body(), _STATUS.get(refusal.code, 400))


class _PathsAndHeaders:
    """Takes a path with or without the sub-path or a final slash, and adds the safety headers."""

    def __init__(self, app: ASGIApp, root_path: str) -> None:
        self._app = app
        self._root = root_path

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            path = scope["path"].rstrip("/")
            if self._root and f"{path}/".startswith(f"{self._root}/"):
                path = path.removeprefix(self._root)
            scope["path"] = _INVITATION_START.sub(lambda start: start[0].lower(), path) or "/"
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = headers = [*message["headers"], _NO_SNIFFING]
                # Browsers take these from the document, so on other files they are wasted bytes.
                if dict(headers).get(b"content-type", b"").startswith(_DOCUMENTS):
                    headers += (_POLICY, _REFERRER_POLICY)
            await send(message)

        await self._app(scope, receive, send_safely)
