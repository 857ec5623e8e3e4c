"""Moving a seat to another device, and asking for that."""

from msgspec.structs import replace

from .checks import persons_seat
from .host_role import follow_seat
from .names import name_key, require_free
from .refusal import Refusal
from .room import Claim, NoticeKind, Room, announce, with_seat
from .scene import Company, Scene
from .seating import can_be_handed_over, require_space

MAX_CLAIMS = 8
# Long enough to outlast a reload of the page that asked.
LAPSE_MS = 3000


def seat_named(room: Room, name: str) -> int:
    """A device outside a locked room sees no seats, so it asks for one by name."""
    for seat in room.seats:
        if seat.device is not None and name_key(seat.name) == name_key(name):
            return seat.id
    raise Refusal("illegal", "Nobody at this table has that name.", "no_such_player")


def claim_seat(room: Room, device: str, seat_id: int) -> Room:
    if persons_seat(room, seat_id).device == device:
        raise Refusal("illegal", "That seat is already on this device.")
    others = _without(room, device)
    if len(others) >= MAX_CLAIMS:
        message = f"{MAX_CLAIMS} devices are already waiting for the host's answer."
        raise Refusal("room_full", message, "too_many_claims")
    return replace(room, claims=(*others, Claim(seat_id, device)))


def deny_claim(room: Room, device: str) -> Room:
    for claim in room.claims:
        if claim.device == device:
            room = announce(room, "claim_denied", persons_seat(room, claim.seat).name, device)
    return replace(room, claims=_without(room, device))


def next_lapse(room: Room, company: Company) -> tuple[int, str] | None:
    """When the next claim lapses because its device has gone, and which device that is."""
    gone = [claim.device for claim in room.claims if claim.device not in company.devices]
    return min(((company.away_since(device) + LAPSE_MS, device) for device in gone), default=None)


def lapse_claim(room: Room, company: Company) -> Room:
    lapse = next_lapse(room, company)
    return replace(room, claims=_without(room, lapse[1])) if lapse else room


def move_seat(room: Room, seat_id: int, device: str, scene: Scene) -> Room:
    seat = persons_seat(room, seat_id)
    if seat.device == device:
        raise Refusal("illegal", "That seat is already on that device.")
    if device not in scene.company.devices or device in room.barred:
        raise Refusal("illegal", "That device is not connected.", "device_not_connected")
    if scene.company.devices[device] and Claim(seat_id, device) not in room.claims:
        raise Refusal("illegal", "A seat cannot move to a TV.")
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
        room = replace(room, since=room.paused_at or scene.now, peeked=False, stand_in_at=None)
    return follow_seat(room, seat.device, device)


def _without(room: Room, device: str) -> tuple[Claim, ...]:
    return tuple(claim for claim in room.claims if claim.device != device)
