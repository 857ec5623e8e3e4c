"""Views as bytes. Most moves change no seat and no hand, so those parts are not encoded again."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

import msgspec

from ..rooms.context import Presence
from ..rooms.room import Room
from ..rooms.view import (
    Countdowns,
    Private,
    PublicState,
    private_of,
    public_view,
    seat_states,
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
    """A `state` frame, for each socket to finish with its own `you`."""

    start: bytes
    start_with_invitation: bytes
    turn: int
    private: Private


class FrameBuilder:
    __slots__ = ("_seats",)

    def __init__(self) -> None:
        self._seats = Memo(seat_states)

    def build(
        self, room: Room, presence: Presence, countdowns: Countdowns, available: bool
    ) -> SharedFrame:
        players = room.game.players if room.game else None
        seats = self._seats.of(room.seats, players, room.rules, presence.devices, room.dormant)
        public = public_view(room, presence, msgspec.Raw(seats), countdowns, available)
        start, invited = _start(public), with_invitation(public, room)
        return SharedFrame(
            start, _start(invited) if invited else start, room.turn, private_of(room)
        )


def _start(public: PublicState) -> bytes:
    return _encode(public)[:-1] + b',"you":'
