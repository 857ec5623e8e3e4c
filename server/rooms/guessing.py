"""The race's guesses, between a call of Liar and the lifting of the cups."""

from msgspec.structs import replace

from ..engine import game as engine
from ..engine.illegal import IllegalMoveError
from ..refusals import Refusal
from .checks import game_in_play, own_seat, running_game
from .context import Context, Presence
from .playing import next_turn
from .room import Room, Seat
from .stand_ins import take_back

GUESS_MS = 6000
FURTHER_SEAT_MS = 3000


def guess_from(room: Room, device: str, seat_id: int, lie: bool, context: Context) -> Room:
    if own_seat(room, device, seat_id).stand_in:
        room = take_back(room, device, seat_id, context.now)
    room = make_guess(room, seat_id, lie)
    if room.fixture:
        room = replace(room, fixture=room.fixture.with_move(seat_id))
    return room if awaited(room, context.presence) else lift_cups(room, context.now)


def make_guess(room: Room, seat_id: int, lie: bool) -> Room:
    try:
        return replace(room, game=engine.guess(running_game(room), seat_id, lie))
    except IllegalMoveError as error:
        raise Refusal(error.reason, **error.params) from None


def lift_cups(room: Room, now: int) -> Room:
    return next_turn(room, engine.lift_cups(running_game(room)), now)


def yet_to_guess(room: Room) -> list[Seat]:
    seats = game_in_play(room).yet_to_guess
    return [seat for seat in room.seats if seat.id in seats]


def awaited(room: Room, presence: Presence) -> list[Seat]:
    """Nobody waits for a person who is not connected, unless the server itself was away."""
    if presence.awake_since > room.since:
        return yet_to_guess(room)
    return [s for s in yet_to_guess(room) if s.played_by_bot or s.device in presence.devices]


def time_to_guess(room: Room) -> int:
    """A shared device has to be passed round."""
    game = game_in_play(room)
    showdown = (game.caller, game.bids[-1].seat)
    devices = [s.device for s in room.seats if s.id not in showdown and s.device]
    return GUESS_MS + FURTHER_SEAT_MS * (len(devices) - len(set(devices)))
