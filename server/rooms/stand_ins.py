"""Keeping a seat in play when its person or their phone is gone."""

from msgspec.structs import replace

from ..bots.levels import Level
from ..engine.rules import MAX_SEATS
from .checks import game_in_play, own_seat, persons_seat
from .names import require_free
from .refusal import Refusal
from .room import Claim, NoticeKind, Room, announce, with_seat
from .scene import Scene
from .seating import require_space

# Plays the odds and no more, so that walking away is no advantage.
STAND_IN_LEVEL: Level = "medium"


def ask_for_stand_in(room: Room, device: str, seat_id: int, now: int) -> Room:
    if device != room.host:
        own_seat(room, device, seat_id)
    return seat_stand_in(room, seat_id, "stand_in", now)


def seat_stand_in(room: Room, seat_id: int, why: NoticeKind, now: int) -> Room:
    seat = persons_seat(room, seat_id)
    if not game_in_play(room).dice_of(seat_id):
        raise Refusal("illegal", "That seat is out of the game.")
    if seat.stand_in:
        raise Refusal("illegal", "A stand-in is already playing that seat.")
    room = _restart_wait(with_seat(room, replace(seat, stand_in=True)), seat_id, now)
    return announce(room, why, seat.name)


def take_back(room: Room, device: str, seat_id: int, now: int) -> Room:
    seat = own_seat(room, device, seat_id)
    if not seat.stand_in:
        raise Refusal("illegal", "No stand-in is playing that seat.")
    room = _restart_wait(with_seat(room, replace(seat, stand_in=False)), seat_id, now)
    return announce(room, "taken_back", seat.name)


def claim_seat(room: Room, device: str, seat_id: int) -> Room:
    if persons_seat(room, seat_id).device == device:
        raise Refusal("illegal", "That seat is already on this device.")
    claims = (*deny_claim(room, device).claims, Claim(seat_id, device))
    return replace(room, claims=claims[-MAX_SEATS:])


def deny_claim(room: Room, device: str) -> Room:
    return replace(room, claims=tuple(claim for claim in room.claims if claim.device != device))


def move_seat(room: Room, seat_id: int, device: str, scene: Scene) -> Room:
    seat = persons_seat(room, seat_id)
    if seat.device == device:
        raise Refusal("illegal", "That seat is already on that device.")
    can_show_dice = scene.company.devices.get(device) is False and device not in room.barred
    if not can_show_dice and Claim(seat_id, device) not in room.claims:
        raise Refusal("illegal", "A seat can move only to a connected device that is not a TV.")
    if seat.abandoned:  # Somebody may be waiting to take its place, or its name.
        require_space(room)
        require_free(seat.name, room.names)
    kind: NoticeKind = "seat_moved_to_host" if device == room.host else "seat_moved"
    room = announce(room, kind, seat.name, device)
    # The mark outlasts the notice, which later ones could push out of sight.
    moved = replace(seat, device=device, stand_in=False, moved=room.game is not None)
    claims = tuple(claim for claim in room.claims if claim.seat != seat_id)
    return _restart_wait(replace(with_seat(room, moved), claims=claims), seat_id, scene.now)


def _restart_wait(room: Room, seat_id: int, now: int) -> Room:
    """Whoever takes over the seat on turn gets a whole turn."""
    if room.game is None or room.game.to_move != seat_id:
        return room
    return replace(room, since=room.paused_at or now, peeked=False)
