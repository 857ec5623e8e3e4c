"""Views as bytes. Most moves change no seat and no hand, so those parts are not encoded again."""

from collections.abc import Callable
from typing import Generic, TypeVarTuple

import msgspec

from ..rooms.admission import may_see_invitation
from ..rooms.club import Club
from ..rooms.context import Presence
from ..rooms.room import Room
from ..rooms.view import Countdowns, Private, PublicState, private_of, public_view, seat_states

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
    turn: int
    private: Private
    club: Club | None = None
    start_with_invitation: bytes = b""

    def start_for(self, device: str, invite: str | None) -> bytes:
        if self.club and may_see_invitation(self.club, device, invite):
            return self.start_with_invitation
        return self.start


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
        shared = SharedFrame(_start(public), room.turn, private_of(room), room.club)
        if room.club and public.table.club:
            public.table.club.invite = room.club.invite
            shared.start_with_invitation = _start(public)
        return shared


def _start(public: PublicState) -> bytes:
    return _encode(public)[:-1] + b',"you":'
