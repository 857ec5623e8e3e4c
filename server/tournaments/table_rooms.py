"""A table as a room: what it starts as, how it follows its tournament, and what it gives back."""

import hmac
from base64 import urlsafe_b64encode

from msgspec.structs import replace

from ..bots.characters import CHARACTERS
from ..engine import game as engine
from ..engine.settlement import standing
from ..live.codes import device_id
from ..rooms import playing
from ..rooms.context import Context
from ..rooms.cups import with_free_cup
from ..rooms.fixture import Fixture
from ..rooms.room import Room, Seat, announce, new_room, with_seat
from ..rooms.seating import vacate
from .tournament import Entrant, Finish, Table, Tournament

# A worker's copy of the tournament is never this far behind, unless it was restored.
_STALE_MS = 5000


def seat_token(tournament: Tournament, code: str, device: str) -> str:
    """For that device's seat in the room with this code. A new phone gets a new one."""
    digest = hmac.digest(tournament.secret.encode(), f"{code}:{device}".encode(), "sha256")
    return urlsafe_b64encode(digest[:24]).decode()


def room_for(tournament: Tournament, table: Table, code: str, context: Context) -> Room:
    """With everybody seated and the dice rolled."""
    room = replace(
        new_room(code, "", tournament.rules, context.now),
        max_seats=len(table.entrants),
        next_seat=len(table.entrants),
        turn_seconds=tournament.turn_seconds,
        fixture=Fixture(tournament.code, (0,) * len(table.entrants)),
    )
    for number, entrant in enumerate(map(tournament.entrant, table.entrants)):
        device = _device_at(tournament, code, entrant)
        seat = Seat(number, entrant.name, 0, device, entrant.bot, character=entrant.character)
        liked = CHARACTERS.index(entrant.character) if entrant.character else None
        room = replace(room, seats=(*room.seats, with_free_cup(room, seat, liked)))
    return playing.start(room, None, context)


def following(room: Room, tournament: Tournament, table: Table, context: Context) -> Room:
    """The room with the tournament's names, phones, pause and clock. Safe to repeat."""
    fixture, before = room.fixture, room
    if not (fixture and room.in_play) or 0 < fixture.as_of - tournament.changed_at < _STALE_MS:
        return room
    entrants = {each.id: each for each in tournament.entrants if each.id in table.entrants}
    for seat, entrant in zip(room.seats, table.entrants, strict=True):
        room = _seated_as(room, seat, tournament, entrants.get(entrant))
    if tournament.paused_at is not None and room.paused_at is None:
        room = playing.pause(room, context.now)
    elif tournament.paused_at is None and room.paused_at is not None:
        room = playing.resume(room, context)
    if tournament.time_is_up and room.paused_at is None:
        fixture = replace(fixture, last_round=True)
        if room.game and room.game.reveal:
            room = replace(room, game=engine.stop(room.game))
    if room == before and fixture == before.fixture:
        return before
    return replace(room, fixture=replace(fixture, as_of=tournament.changed_at))


def is_room_of(room: Room, tournament: Tournament, table: Table) -> bool:
    """A room that was closed may have passed its code on."""
    ours = room.fixture is not None and room.fixture.tournament == tournament.code
    return ours and len(room.seats) == len(table.entrants)


def finishes_in(room: Room) -> tuple[Finish, ...]:
    assert room.game is not None
    assert room.fixture is not None
    return tuple(
        Finish(player.place or 1, showdowns, seat.bot is None and room.fixture.was_absent(seat.id))
        for seat, player, showdowns in zip(
            room.seats, room.game.players, room.fixture.showdowns, strict=True
        )
    )


def drawn(table: Table) -> tuple[Finish, ...]:
    """For a table whose room has been closed or damaged."""
    return (Finish(1),) * len(table.entrants)


def dullness(room: Room) -> tuple[int, ...]:
    """The least dull table has people playing, the smallest lead, and is the furthest on."""
    assert room.game is not None
    first, second, *_ = sorted((standing(room.rules, p) for p in room.game.players), reverse=True)
    bots_only = all(seat.played_by_bot for seat in room.seats_with_dice())
    return bots_only, first - second, -room.game.round


def _device_at(tournament: Tournament, code: str, entrant: Entrant | None) -> str | None:
    if entrant is None or entrant.device is None or entrant.status == "withdrawn":
        return None
    return device_id(code, seat_token(tournament, code, entrant.device))


def _seated_as(room: Room, seat: Seat, tournament: Tournament, entrant: Entrant | None) -> Room:
    """An entrant who has been removed leaves a stand-in with a number for a name."""
    name = entrant.name if entrant else f"#{seat.id + 1}"
    if name != seat.name:
        # The old name may be why it was changed, so no notice keeps it.
        room = replace(with_seat(room, seat := replace(seat, name=name)), notices=())
    device = _device_at(tournament, room.code, entrant)
    if device == seat.device:
        return room
    if device is None:
        return vacate(room, seat.id, "left" if entrant else "removed")
    room = with_seat(room, replace(seat, device=device, stand_in=False, moved=True))
    return announce(room, "seat_moved", name, device)
