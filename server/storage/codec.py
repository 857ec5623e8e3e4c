"""Rooms and attachments to bytes and back. Each is a JSON object that starts with its format."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, TypeVar

import msgspec

from ..engine.reveal import Round
from ..engine.rules import MAX_SEATS, BadOptionError, Rules, change_rules
from ..engine.soundness import game_is_sound, round_is_sound
from ..history.records import MAX_ROUNDS_RECORDED, GameSummary
from ..refusals import Refusal
from ..rooms.fixture import Fixture
from ..rooms.room import Room
from . import formats
from .formats import FORMAT
from .migrations import Migration, migrate_room, migrate_summary

T = TypeVar("T")

# Raised by msgspec for bad JSON or fields, for bad UTF-8, and for endless nesting.
UNDECODABLE = (msgspec.DecodeError, UnicodeError, RecursionError)

_START = b'{"format":%d,' % FORMAT
_TOURNAMENT = re.compile(rb'\{"format":\d+,"kind":"tournament"')
_encode = msgspec.json.Encoder().encode


def encode(value: Room | GameSummary | Round) -> bytes:
    # A room is written with every move. A test holds its fields and defaults to the format's.
    if isinstance(value, Room):
        return _START + _encode(value)[1:]
    return encode_as(
        formats.GameSummary if isinstance(value, GameSummary) else formats.Round, value
    )


def is_tournament(data: bytes) -> bool:
    """Tournaments and rooms have their codes from the same stock."""
    return _TOURNAMENT.match(data) is not None


def decode_room(data: bytes) -> Room:
    """For a room that another worker has just made, which needs no further checks."""
    return decode_as(formats.Room, Room, data, migrate_room)


def decode_stored_room(code: str, data: bytes) -> Room:
    """Also checks the fields against each other, as data at rest may have been altered."""
    if is_tournament(data):
        raise Refusal("is_a_tournament")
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
        and (room.fixture is None or (game is not None and ids == _seats_in(room.fixture)))
        and (game is None or ([p.seat for p in game.players] == ids and game_is_sound(game)))
    )
    return room


def _seats_in(fixture: Fixture) -> list[int]:
    return list(range(len(fixture.showdowns)))


def decode_summary(attachment: bytes | None) -> GameSummary:
    summary = decode_as(formats.GameSummary, GameSummary, attachment or b"", migrate_summary)
    _require(summary.rounds <= MAX_ROUNDS_RECORDED)
    return summary


def decode_round(attachment: bytes | None) -> Round:
    played = decode_as(formats.Round, Round, attachment or b"")
    _require(round_is_sound(played))
    return played


def decode_rounds(attachments: Iterable[bytes | None]) -> tuple[Round, ...]:
    """Each slice of a review or a play-out reads the whole game, so recent rounds are kept."""
    return tuple(map(_remembered_round, attachments))


_remembered_round = lru_cache(maxsize=2 * MAX_ROUNDS_RECORDED)(decode_round)


def encode_as(stored_type: type[formats.Fields], value: object) -> bytes:
    return _START + _encode(msgspec.convert(value, stored_type, from_attributes=True))[1:]


def decode_as(
    stored_type: type[formats.Fields],
    wanted: type[T],
    data: bytes,
    migrate: Migration | None = None,
) -> T:
    """Refuses what is damaged or too new. `migrate` is given whatever is in an older format."""
    try:
        if data.startswith(_START):
            stored: Any = msgspec.json.decode(b"{" + data[len(_START) :], type=stored_type)
        else:
            document = msgspec.json.decode(data, type=dict[str, Any])
            # In format 1 only a room says so.
            stored_format = document.pop("format", None if wanted is Room else 1)
            _require(type(stored_format) is int and stored_format >= 1)
            if stored_format > FORMAT:
                raise Refusal("room_too_new")
            if migrate:
                migrate(document, stored_format)
            stored = msgspec.convert(document, stored_type)
        for part in (stored, getattr(stored, "game", None)):
            if part is not None and hasattr(part, "rules"):
                part.rules = change_rules(Rules(), part.rules)
        return msgspec.convert(stored, wanted, from_attributes=True)
    except BadOptionError:
        raise Refusal("room_too_new") from None
    except (*UNDECODABLE, AttributeError, KeyError, TypeError):
        raise Refusal("room_damaged") from None


def _require(sound: bool) -> None:
    if not sound:
        raise Refusal("room_damaged")
