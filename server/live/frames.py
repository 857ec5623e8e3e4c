"""Views as bytes. Most moves change no seat and no hand, so those parts are not encoded again."""

from collections.abc import Mapping

import msgspec
from msgspec.structs import replace

from ..engine.player import Player
from ..rooms.context import Presence
from ..rooms.room import Room
from ..rooms.view import (
    Countdowns,
    Private,
    TakeoverState,
    may_see_invitation,
    play_state,
    private_of,
    private_view,
    seat_states,
    table_state,
    with_invitation,
)

_encode = msgspec.json.Encoder().encode


class Lasting(msgspec.Struct, gc=False):
    """The part of a `state` that most moves leave as it was."""

    fields: tuple[bytes, ...]
    """`rules`, `table` and `seats`."""
    fields_with_invitation: tuple[bytes, ...]
    private: Private


class SharedFrame(msgspec.Struct, gc=False):
    """The pieces of a `state` frame, for each socket to finish."""

    play: bytes
    lasting: Lasting
    turn: int

    @property
    def start(self) -> bytes:
        """A whole frame up to the value of `you`, for a reader that is not a socket."""
        return b"".join((self.play, *self.lasting.fields, b',"you":'))

    @property
    def private(self) -> Private:
        return self.lasting.private


class FrameBuilder:
    """One for each room. It gives the same `Lasting` for as long as that would come out equal."""

    __slots__ = ("_lasting", "_made_from")

    def __init__(self) -> None:
        self._made_from: object = None

    def build(
        self, room: Room, presence: Presence, countdowns: Countdowns, available: bool
    ) -> SharedFrame:
        without_play = replace(room, version=0, changed_at=0, game=None, turn=0, since=0, ready=())
        players = room.game.players if room.game else None
        made_from = (without_play, players, presence.devices, countdowns.takeover)
        private = private_of(room)
        if made_from != self._made_from:
            self._lasting = Lasting(*_lasting_fields(*made_from), private)
        elif private != self._lasting.private:
            self._lasting = replace(self._lasting, private=private)
        self._made_from = made_from
        play = _encode(play_state(room, countdowns.play_ms, available))[:-1]
        return SharedFrame(play, self._lasting, room.turn)


class FrameFinisher:
    """One for each socket. It adds the fields that this socket may see, and does not have yet."""

    __slots__ = (
        "_changes_only",
        "_device",
        "_invite",
        "_lasting",
        "_peeked",
        "_sent",
        "_tv",
        "_you",
    )

    def __init__(self, device: str, tv: bool, invite: str | None, changes_only: bool) -> None:
        self._device = device
        self._tv = tv
        self._invite = invite
        self._changes_only = changes_only
        self._lasting: Lasting | None = None
        self._peeked: int | None = None
        self._sent: tuple[bytes, ...] = ()
        self._you = b""

    def finish(self, shared: SharedFrame, peeked: int | None) -> bytes:
        """The caller must send the frame, because the next may leave out what this one has."""
        sent = self._sent
        if shared.lasting is not self._lasting or peeked != self._peeked:
            self._renew(shared.lasting, peeked)
        if not self._changes_only:
            return b"".join((shared.play, *self._sent, self._you))
        if sent is self._sent:
            return shared.play + self._you
        return b"".join((shared.play, *[f for f in self._sent if f not in sent], self._you))

    def _renew(self, lasting: Lasting, peeked: int | None) -> None:
        self._lasting, self._peeked = lasting, peeked
        invited = may_see_invitation(lasting.private, self._device, self._invite)
        self._sent = lasting.fields_with_invitation if invited else lasting.fields
        you = private_view(lasting.private, self._device, self._tv, peeked)
        self._you = b',"you":%b}' % _encode(you)


def _lasting_fields(
    room: Room,
    players: tuple[Player, ...] | None,
    here: Mapping[str, bool],
    takeover: TakeoverState | None,
) -> tuple[tuple[bytes, ...], tuple[bytes, ...]]:
    rules = b',"rules":' + _encode(room.rules)
    seats = b',"seats":' + _encode(seat_states(room.seats, players, room.rules, here, room.dormant))
    table = table_state(room, here, takeover)
    fields = invited = (rules, b',"table":' + _encode(table), seats)
    if room.club:
        invited = (rules, b',"table":' + _encode(with_invitation(table, room.club)), seats)
    return fields, invited
