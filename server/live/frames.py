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

    __slots__ = ("_changes_only", "_device", "_end", "_fields", "_invite", "_made_from", "_tv")

    def __init__(self, device: str, tv: bool, invite: str | None, changes_only: bool) -> None:
        self._device = device
        self._tv = tv
        self._invite = invite
        self._changes_only = changes_only
        self._made_from: object = None
        self._fields: tuple[bytes, ...] = ()
        self._end = b""

    def finish(self, shared: SharedFrame, peeked: int | None) -> bytes:
        """The caller must send the frame, because the next may leave out what this one has."""
        lasting = shared.lasting
        if (lasting, peeked) == self._made_from:
            return shared.play + self._end
        invited = may_see_invitation(lasting.private, self._device, self._invite)
        fields = lasting.fields_with_invitation if invited else lasting.fields
        you = b',"you":%b}' % _encode(private_view(lasting.private, self._device, self._tv, peeked))
        sent, self._fields, self._made_from = self._fields, fields, (lasting, peeked)
        if self._changes_only:
            self._end = you
            return b"".join((shared.play, *[field for field in fields if field not in sent], you))
        self._end = b"".join((*fields, you))
        return shared.play + self._end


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
