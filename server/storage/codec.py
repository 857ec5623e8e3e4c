"""Rooms and their pages to bytes and back. Each is a JSON object that starts with its format."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from ..engine.reveal import Round
from ..engine.rules import MAX_SEATS, BadOptionError, Rules, change_rules
from ..engine.soundness import game_is_sound, round_is_sound
from ..history.records import MAX_ROUNDS_RECORDED, Heading
from ..refusals import Refusal
from ..rooms.room import Room
from ..standings.results import Result
from ..standings.tally import Tally
from . import formats
from .formats import FORMAT
from .migrations import Kind, migrate

T = TypeVar("T")

# Raised by msgspec for bad JSON or fields, for bad UTF-8, and for endless nesting.
UNDECODABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

_START = b'{"format":%d,' % FORMAT
_STORED: dict[type, tuple[Kind, type]] = {
    Room: ("room", formats.Room),
    Heading: ("heading", formats.Heading),
    Round: ("round", formats.Round),
    Result: ("result", formats.Result),
    Tally: ("tally", formats.Tally),
}
_encode = msgspec.json.Encoder().encode


def encode(value: Room | Heading | Round | Result | Tally) -> bytes:
    stored: object = value
    # A room is written with every move. A test holds its fields and defaults to the format's.
    if not isinstance(value, Room):
        stored = msgspec.convert(value, _STORED[type(value)][1], from_attributes=True)
    return _START + _encode(stored)[1:]


def decode_room(data: bytes) -> Room:
    """For a room that another worker has just made, which needs no further checks."""
    return _decode(data, Room)


def decode_stored_room(code: str, data: bytes) -> Room:
    """Also checks the fields against each other, as data at rest may have been altered."""
    room = decode_room(data)
    ids, game = [seat.id for seat in room.seats], room.game
    lent = [loan.seat for loan in room.loans if loan.seat in ids]
    asked_for = [claim.seat for claim in room.claims] + lent
    _require(
        room.code == code
        and len(set(ids)) == len(ids)
        and max(len(ids), room.max_seats) <= MAX_SEATS
        and room.people_next_game <= room.max_seats
        and all((seat := room.seat(wanted)) and not seat.bot for wanted in asked_for)
        and (game is None or ([p.seat for p in game.players] == ids and game_is_sound(game)))
    )
    return room


def decode_heading(page: bytes | None) -> Heading:
    heading = _decode(page or b"", Heading)
    _require(heading.rounds <= MAX_ROUNDS_RECORDED)
    return heading


def decode_round(page: bytes | None) -> Round:
    played = _decode(page or b"", Round)
    _require(round_is_sound(played))
    return played


def decode_rounds(pages: Iterable[bytes | None]) -> tuple[Round, ...]:
    """Each slice of a review or a play-out reads the whole game, so recent rounds are kept."""
    return tuple(map(_remembered_round, pages))


_remembered_round = lru_cache(maxsize=2 * MAX_ROUNDS_RECORDED)(decode_round)


def decode_result(page: bytes) -> Result:
    return _decode(page, Result)


def decode_tally(page: bytes) -> Tally:
    return _decode(page, Tally)


def _decode(data: bytes, wanted: type[T]) -> T:
    kind, stored_type = _STORED[wanted]
    try:
        if data.startswith(_START):
            stored: Any = msgspec.json.decode(b"{" + data[len(_START) :], type=stored_type)
        else:
            stored = msgspec.convert(_migrated(kind, data), stored_type)
        for part in (stored, getattr(stored, "game", None)):
            if isinstance(part, formats.Room | formats.Game | formats.Heading):
                part.rules = change_rules(Rules(), part.rules)
        return msgspec.convert(stored, wanted, from_attributes=True)
    except BadOptionError:
        raise Refusal("room_too_new") from None
    except (*UNDECODABLE, AttributeError, KeyError, TypeError):
        raise Refusal("room_damaged") from None


def _migrated(kind: Kind, data: bytes) -> dict[str, Any]:
    document = msgspec.json.decode(data, type=dict[str, Any])
    # Pages in format 1 do not say so.
    stored_format = document.pop("format", None if kind == "room" else 1)
    _require(type(stored_format) is int and stored_format >= 1)
    if stored_format > FORMAT:
        raise Refusal("room_too_new")
    return migrate(kind, document, stored_format)


def _require(sound: bool) -> None:
    if not sound:
        raise Refusal("room_damaged")
