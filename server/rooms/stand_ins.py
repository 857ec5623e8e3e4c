"""Keeping a seat in play when its person or their phone is gone."""

from msgspec.structs import replace

from ..bots.levels import Level
from ..refusals import Refusal
from .checks import game_in_play, own_seat, persons_seat
from .room import NoticeKind, Room, announce, with_seat

# Plays the odds and no more, so that walking away is no advantage.
STAND_IN_LEVEL: Level = "medium"


def ask_for_stand_in(room: Room, device: str, seat_id: int, now: int) -> Room:
    if device != room.host:
        own_seat(room, device, seat_id)
    return seat_stand_in(room, seat_id, "stand_in", now)


def seat_stand_in(room: Room, seat_id: int, why: NoticeKind, now: int) -> Room:
    seat, game = persons_seat(room, seat_id), game_in_play(room)
    if not game.dice_of(seat_id):
        raise Refusal("seat_is_out")
    if seat.stand_in:
        raise Refusal("has_stand_in")
    if game.to_move == seat_id and room.stand_in_at is None:
        room = replace(room, stand_in_at=now)
    return announce(with_seat(room, replace(seat, stand_in=True)), why, seat.name, seat.device)


def time_out(room: Room, now: int) -> Room:
    seat = game_in_play(room).to_move
    assert seat is not None
    # The timer has run, so picking up a shared device must not start it again.
    return seat_stand_in(replace(room, peeked=True), seat, "timed_out", now)


def take_back(room: Room, device: str, seat_id: int, now: int) -> Room:
    """A timer that has run out starts again, but only once, or a turn could last for ever."""
    seat = own_seat(room, device, seat_id)
    if not seat.stand_in:
        raise Refusal("no_stand_in")
    now = room.paused_at or now
    on_turn = room.game is not None and room.game.to_move == seat_id
    if on_turn and not room.extra_time and 0 < room.turn_seconds * 1000 <= now - room.since:
        room = replace(room, since=now, stand_in_at=None, extra_time=True)
    return announce(with_seat(room, replace(seat, stand_in=False)), "taken_back", seat.name, device)
