"""Views as bytes. Most moves change no seat and no hand, so those parts are not encoded again."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

import msgspec

from ..rooms.context import Presence
from ..rooms.room import Room
from ..rooms.view import (
    Countdowns,
    Private,
    play_state,
    private_of,
    seat_states,
    table_state,
    with_invitation,
)

Args = TypeVarTuple("Args")

_encode = msgspec.json.Encoder().encode


class Memo(Generic[*Args]):
    """A pure function's result as JSON, kept for as long as its arguments stay the same."""

    __slots__ = ("_args", "_build", "_encoded")

    def __init__(self, build: Callable[[*Args], object]) -> None:
        self._build = build
        self._args: tuple[*Args] | None = None
        self._encoded = b""

    def of(self, *args: *Args) -> bytes:
        if args != self._args:
            self._encoded = _encode(self._build(*args))
        self._args = args
        return self._encoded


class SharedFrame(msgspec.Struct, gc=False):
    """The pieces of a `state` frame, for each socket to finish with its own `you`."""

    start: bytes
    lasting: tuple[bytes, ...]
    """The fields that most moves leave as they were: `rules`, `table` and `seats`."""
    lasting_with_invitation: tuple[bytes, ...]
    turn: int
    private: Private


class FrameBuilder:
    __slots__ = ("_seats",)

    def __init__(self) -> None:
        self._seats = Memo(seat_states)

    def build(
        self, room: Room, presence: Presence, countdowns: Countdowns, available: bool
    ) -> SharedFrame:
        players, here = room.game.players if room.game else None, presence.devices
        rules = b',"rules":' + _encode(room.rules)
        seats = b',"seats":' + self._seats.of(room.seats, players, room.rules, here, room.dormant)
        table = table_state(room, here, countdowns.takeover)
        lasting = invited = (rules, b',"table":' + _encode(table), seats)
        if room.club:
            invited = (rules, b',"table":' + _encode(with_invitation(table, room.club)), seats)
        start = _encode(play_state(room, countdowns.play_ms, available))[:-1]
        return SharedFrame(start, lasting, invited, room.turn, private_of(room))
