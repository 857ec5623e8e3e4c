"""The routes that make and find rooms."""

import asyncio
from typing import Annotated, Any, TypeAlias

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from ..clubs.admission import may_read
from ..engine.rules import Rules
from ..live.codes import device_id, read_code
from ..refusals import Refusal
from ..rooms import commands as c
from ..rooms.apply import apply
from ..rooms.context import Presence
from ..rooms.room import Room
from ..rooms.table import changed_rules, set_max_seats
from ..storage.clock import now_ms
from ..storage.store import DamagedRoomError
from ..tournaments.tournament import Tournament
from . import limits
from .requests import asking_device, count_request, json_body, json_response, requested_room
from .site import Site, site_of

_SetUp: TypeAlias = c.Sit | c.AddBot | c.SetRules | c.SetTable | c.Start


class _NewRoom(msgspec.Struct):
    rules: dict[str, Any] | None = None
    max_seats: int | None = None
    commands: Annotated[list[_SetUp], msgspec.Meta(max_length=32)] = []


class _Visit(msgspec.Struct):
    code: str
    token: str


class _Visits(msgspec.Struct):
    rooms: Annotated[list[_Visit], msgspec.Meta(max_length=50)]


async def create_room(request: Request) -> Response:
    site = count_request(request)
    limits.require_own_origin(request, site.settings)
    wanted = await json_body(request, _NewRoom)
    rules = changed_rules(Rules(), wanted.rules or {})

    def fill(room: Room) -> Room:
        context = site.worker.context(room, Presence({room.host: False}, room.changed_at))
        if wanted.max_seats is not None:
            room = set_max_seats(room, wanted.max_seats)
        for command in wanted.commands:
            room = apply(room, room.host, command, context)
        return room

    await site.limits.count_room(limits.address_of(request))
    code, token = await site.hub.create_room(rules, fill)
    return json_response({"code": code, "token": token}, 201)


async def describe_room(request: Request) -> Response:
    return _described(request, await requested_room(request))


async def find_room(request: Request) -> Response:
    typed = request.query_params.get("text", "")
    try:
        return _described(request, await requested_room(request, typed))
    except Refusal as refusal:
        if refusal.reason != "is_a_tournament":
            raise
    tournament = await site_of(request).tournaments.read(read_code(typed) or "")
    return json_response(_tournament_summary(tournament))


async def list_my_rooms(request: Request) -> Response:
    """A missing room and a stranger's room are both left out, so this is no way to guess codes."""
    site = count_request(request)
    visits = (await json_body(request, _Visits)).rooms
    count_request(request, len(visits))

    async def own_room(visit: _Visit) -> dict[str, object] | None:
        code = read_code(visit.code) or ""
        try:
            return await _summary_for(site, code, device_id(code, visit.token))
        except DamagedRoomError:
            return None
        except Refusal as refusal:
            if refusal.code == "unavailable":
                raise
            return None

    rooms = await asyncio.gather(*map(own_room, visits))
    return json_response({"rooms": [room for room in rooms if room]})


async def _summary_for(site: Site, code: str, device: str) -> dict[str, object] | None:
    try:
        room = await site.hub.read_room(code)
    except Refusal as refusal:
        if refusal.reason != "is_a_tournament":
            raise
        tournament = await site.tournaments.read(code)
        return _tournament_summary(tournament) if tournament.belongs(device) else None
    return _summary(room, with_names=True) if room.belongs(device) else None


def _tournament_summary(tournament: Tournament) -> dict[str, object]:
    named = {"name": tournament.name}
    return {"code": tournament.code, "phase": tournament.phase, "names": [], "tournament": named}


def _described(request: Request, room: Room) -> Response:
    if room.club and not may_read(room, asking_device(request, room.code), now_ms()):
        return json_response({"code": room.code, "phase": None, "names": []})
    return json_response(_summary(room, with_names=bool(room.club) or not room.locked))


def _summary(room: Room, with_names: bool) -> dict[str, object]:
    names = room.names if with_names else []
    club = {"club": {"name": room.club.name}} if room.club else {}
    return {"code": room.code, "phase": room.phase, "names": names, **club}
