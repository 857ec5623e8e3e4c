"""Moving a seat to another device, and asking for that."""

from msgspec.structs import replace

from ..refusals import Refusal
from .checks import persons_seat
from .context import Context, Presence
from .host_role import follow_seat
from .names import name_key, require_free
from .room import Claim, NoticeKind, Room, announce, with_seat
from .seating import can_be_handed_over, require_space

MAX_CLAIMS = 8
# Long enough to outlast a reload of the page that asked.
LAPSE_MS = 3000


def seat_named(room: Room, name: str) -> int:
    """A device outside a locked room sees no seats, so it asks for one by name."""
    for seat in room.seats:
        if seat.device is not None and name_key(seat.name) == name_key(name):
            return seat.id
    raise Refusal("no_such_player")


def claim_seat(room: Room, device: str, seat_id: int) -> Room:
    if persons_seat(room, seat_id).device == device:
        raise Refusal("seat_already_there")
    others = _without(room, device)
    if len(others) >= MAX_CLAIMS:
        raise Refusal("too_many_claims", most=MAX_CLAIMS)
    return replace(room, claims=(*others, Claim(seat_id, device)))


def deny_claim(room: Room, device: str) -> Room:
    for claim in room.claims:
        if claim.device == device:
            room = announce(room, "claim_denied", persons_seat(room, claim.seat).name, device)
    return replace(room, claims=_without(room, device))


def next_lapse(room: Room, presence: Presence) -> tuple[int, str] | None:
    """When the next claim lapses because its device has gone, and which device that is."""
    gone = [claim.device for claim in room.claims if claim.device not in presence.devices]
    return min(((presence.away_since(device) + LAPSE_MS, device) for device in gone), default=None)


def lapse_claim(room: Room, presence: Presence) -> Room:
    lapse = next_lapse(room, presence)
    return replace(room, claims=_without(room, lapse[1])) if lapse else room


def move_seat(room: Room, seat_id: int, device: str, context: Context) -> Room:
    seat = persons_seat(room, seat_id)
    if seat.device == device:
        raise Refusal("seat_already_there")
    if device not in context.presence.devices or device in room.barred:
        raise Refusal("device_not_connected")
    if context.presence.devices[device] and Claim(seat_id, device) not in room.claims:
        raise Refusal("seat_to_tv")
    if not can_be_handed_over(room, seat_id):
        require_space(room)
        require_free(seat.name, room.names)
    kind: NoticeKind = "seat_moved_to_host" if device == room.host else "seat_moved"
    room = announce(room, kind, seat.name, device, room.names_on(device))
    # The mark outlasts the notice, which later ones could push out of sight.
    moved = replace(seat, device=device, stand_in=False, moved=room.game is not None)
    claims = tuple(claim for claim in room.claims if claim.seat != seat_id)
    room = replace(with_seat(room, moved), claims=claims)
    if room.game is not None and room.game.to_move == seat_id:
        # The new device has not seen the dice yet, so it gets a whole turn.
        room = replace(room, since=room.paused_at or context.now, peeked=False, stand_in_at=None)
    return follow_seat(room, seat.device, device)


def _without(room: Room, device: str) -> tuple[Claim, ...]:
    return tuple(claim for claim in room.claims if claim.device != device)
