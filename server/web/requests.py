"""What the JSON routes share: reading a request, counting it, and answering it."""

import re
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from ..clubs.admission import may_read
from ..live.codes import device_id, is_token
from ..refusals import Refusal
from ..rooms.room import Room
from ..storage.clock import now_ms
from ..storage.codec import UNDECODABLE
from ..work.pool import Job
from . import limits, protocol
from .site import Site, site_of

T = TypeVar("T")


def json_response(content: object, status: int = 200) -> Response:
    body = content if isinstance(content, bytes) else protocol.encode(content)
    return Response(body, status, {"cache-control": "no-store"}, "application/json")


def download(body: bytes, name: str, media_type: str) -> Response:
    headers = {"cache-control": "no-store", "content-disposition": f'attachment; filename="{name}"'}
    return Response(body, 200, headers, media_type)


def count_request(request: Request, cost: int = 1) -> Site:
    site = site_of(request)
    site.limits.count_request(limits.address_of(request), cost)
    return site


async def _body(request: Request) -> bytes:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limits.MAX_BODY:
                raise Refusal("body_too_large", most=limits.MAX_BODY)
    except ClientDisconnect:
        raise Refusal("body_missing") from None
    return body


async def json_body(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await _body(request) or b"{}", type=kind)
    except UNDECODABLE as error:
        raise Refusal("bad_message", detail=protocol.explain(error)) from None


def asking_device(request: Request, code: str) -> str | None:
    """The pages use `Room-Token`, as a proxy's own login may need `Authorization`."""
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    token = request.headers.get("room-token", bearer if scheme.lower() == "bearer" else "").strip()
    return device_id(code, token) if is_token(token) else None


async def requested_room(request: Request, typed: str | None = None) -> Room:
    site = count_request(request)
    code, guessing = await site.look_up(request, typed)
    room = await site.hub.read_room(code)
    if guessing and not ((device := asking_device(request, code)) and room.belongs(device)):
        raise guessing
    return room


async def readable_room(request: Request) -> Room:
    """A room whose records and standings the asker may read."""
    room = await requested_room(request)
    if not may_read(room, asking_device(request, room.code), now_ms()):
        raise Refusal("records_private")
    return room


def job_for(request: Request, room: Room) -> Job:
    return site_of(request).job(room.code, limits.address_of(request))


def whole_number(typed: str) -> int:
    """Anything but a small whole number is taken for one too large to exist."""
    return int(typed) if re.fullmatch("[0-9]{1,9}", typed) else 10**9
