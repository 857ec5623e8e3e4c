"""The JSON routes."""

import asyncio
import io
import re
from functools import cache, lru_cache
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from ..engine.reveal import Round
from ..engine.rules import Rules
from ..history import records
from ..history.review import Review
from ..live.codes import device_id, is_token, read_code
from ..refusals import Refusal
from ..rooms import commands as c
from ..rooms.apply import apply
from ..rooms.context import Presence
from ..rooms.room import Room
from ..rooms.table import changed_rules
from ..storage.codec import UNDECODABLE
from ..storage.pages import read_heading, read_rounds
from ..storage.store import DamagedRoomError
from . import limits, protocol
from .site import Site, site_of

_LOOPBACK = re.compile(r"(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])(:\d+)?")
_INVITATION = re.compile(r"https?://\S+")

T = TypeVar("T")
_SetUp: TypeAlias = c.Sit | c.AddBot | c.SetRules | c.SetTable | c.Start


class _NewRoom(msgspec.Struct):
    rules: dict[str, Any] | None = None
    commands: Annotated[list[_SetUp], msgspec.Meta(max_length=32)] = []


class _Visit(msgspec.Struct):
    code: str
    token: str


class _Visits(msgspec.Struct):
    rooms: Annotated[list[_Visit], msgspec.Meta(max_length=50)]


def json_response(content: object, status: int = 200) -> Response:
    body = content if isinstance(content, bytes) else protocol.encode(content)
    return Response(body, status, {"cache-control": "no-store"}, "application/json")


async def create_room(request: Request) -> Response:
    site = _counted(request)
    limits.require_own_origin(request, site.settings)
    wanted = await _json_body(request, _NewRoom)
    rules = changed_rules(Rules(), wanted.rules or {})

    def fill(room: Room) -> Room:
        context = site.worker.context(room, Presence({room.host: False}, room.changed_at))
        for command in wanted.commands:
            room = apply(room, room.host, command, context)
        return room

    await site.limits.count_room(limits.address_of(request))
    code, token = await site.hub.create_room(rules, fill)
    return json_response({"code": code, "token": token}, 201)


async def describe_room(request: Request) -> Response:
    room = await _room(request)
    return json_response(_summary(room, with_names=not room.locked))


async def find_room(request: Request) -> Response:
    room = await _room(request, request.query_params.get("text", ""))
    return json_response(_summary(room, with_names=not room.locked))


async def list_my_rooms(request: Request) -> Response:
    """A missing room and a stranger's room are both left out, so this is no way to guess codes."""
    site = _counted(request)
    visits = (await _json_body(request, _Visits)).rooms
    _counted(request, len(visits))

    async def own_room(visit: _Visit) -> Room | None:
        try:
            room = await site.hub.read_room(read_code(visit.code) or "")
        except DamagedRoomError:
            return None
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise
            return None
        return room if room.belongs(device_id(room.code, visit.token)) else None

    rooms = await asyncio.gather(*map(own_room, visits))
    return json_response({"rooms": [_summary(room, with_names=True) for room in rooms if room]})


async def game_record(request: Request) -> Response:
    return json_response(records.record(*await _game(request)))


async def game_review(request: Request) -> Response:
    _, heading, rounds = await _game(request)
    return json_response(await site_of(request).reviewer.review(heading, rounds))


async def describe_server(request: Request) -> Response:
    settings = _counted(request).settings
    local = _LOOPBACK.fullmatch(request.headers.get("host", "").lower())
    lan_url = settings.lan_url if local else None
    return json_response({"public_url": settings.public_url, "lan_url": lan_url})


async def qr_code(request: Request) -> Response:
    _counted(request, limits.QR_CODE_COST)
    url = request.query_params.get("url", "")
    if not _INVITATION.fullmatch(url) or len(url.encode()) > 200:
        raise Refusal("bad_qr_address")
    return Response(_qr_svg(url), 200, {"cache-control": "max-age=86400"}, "image/svg+xml")


async def message_schema(request: Request) -> Response:
    _counted(request)
    return json_response(published_schema())


async def health(request: Request) -> Response:
    worker = site_of(request).worker
    worker.require_store()
    await worker.store.ping()
    return json_response({"status": "ok"})


async def socket_without_upgrade(request: Request) -> Response:
    limits.require_own_origin(request, site_of(request).settings)
    raise Refusal("upgrade_required")


@cache
def published_schema() -> bytes:
    schema = protocol.schema(records.Record, Review)
    return msgspec.json.format(protocol.encode(schema), indent=1) + b"\n"


@lru_cache(maxsize=256)
def _qr_svg(url: str) -> bytes:
    import segno  # Slow to import, and not needed to start.

    drawn = io.BytesIO()
    # Any mask scans, and trying all eight would hold up the tables.
    code = segno.make_qr(url, error="m", mask=2)
    code.save(drawn, kind="svg", scale=8, border=3, light="#fff", omitsize=True, xmldecl=False)
    return drawn.getvalue()


def _counted(request: Request, cost: int = 1) -> Site:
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


async def _json_body(request: Request, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(await _body(request) or b"{}", type=kind)
    except UNDECODABLE as error:
        raise Refusal("bad_message", detail=protocol.explain(error)) from None


def _summary(room: Room, with_names: bool) -> dict[str, object]:
    return {"code": room.code, "phase": room.phase, "names": room.names if with_names else []}


def _asking_device(request: Request, room: Room) -> str | None:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    bearer = scheme.lower() == "bearer" and is_token(token.strip())
    return device_id(room.code, token.strip()) if bearer else None


async def _room(request: Request, typed: str | None = None) -> Room:
    site = _counted(request)
    async with site.looking_up(request, typed) as (code, guessing):
        room = await site.hub.read_room(code)
        if guessing and not ((device := _asking_device(request, room)) and room.belongs(device)):
            raise guessing
        return room


async def _game(request: Request) -> tuple[int, records.Heading, list[Round]]:
    room, store = await _room(request), site_of(request).worker.store
    if room.private and not ((device := _asking_device(request, room)) and room.admits(device)):
        raise Refusal("records_private")
    typed = request.path_params["number"]
    number = int(typed) if re.fullmatch("[0-9]{1,9}", typed) else 0
    heading = await read_heading(store, room, number)
    return number, heading, await read_rounds(store, room.code, number, 0, heading.rounds)


ROUTES = [
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/my-rooms", list_my_rooms, methods=["POST"]),
    Route("/api/find", find_room),
    Route("/api/rooms/{code}", describe_room),
    Route("/api/rooms/{code}/games/{number}", game_record),
    Route("/api/rooms/{code}/games/{number}/review", game_review),
    Route("/api/server", describe_server),
    Route("/api/qr", qr_code),
    Route("/api/schema", message_schema),
    Route("/healthz", health),
    Route("/ws/{code}", socket_without_upgrade, methods=["GET", "POST"]),
]
