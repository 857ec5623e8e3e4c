"""A game in a room, from the start to the rematch."""

from typing import Literal

from msgspec.structs import replace

from ..engine import game as engine
from ..engine.bids import Move
from ..engine.game import Game
from ..engine.illegal import IllegalMoveError
from ..engine.rules import MIN_SEATS
from ..refusals import Refusal
from .checks import game_in_play, own_seat, require_lobby, require_turn, running_game
from .context import Context, Presence
from .pace import needs_no_tap, showdown_ms
from .room import Room, announce, with_only_seats
from .seating import seat_those_waiting
from .stand_ins import take_back

# A room that is not a club keeps every game's record, so this is what bounds its storage.
MAX_ROUNDS_IN_ROOM = 5000
# On a shared device the turn timer starts when the cover is lifted, or after this long.
HAND_OVER_MS = 10_000


def start(room: Room, opener: int | None, context: Context) -> Room:
    require_lobby(room)
    seats = [seat.id for seat in room.seats]
    if len(seats) < MIN_SEATS:
        raise Refusal("too_few_seats")
    if opener is None:
        named = room.seat(room.opener)
        opener = named.id if named else context.dealer.pick(seats)
    elif opener not in seats:
        raise Refusal("no_such_opener")
    game = engine.new_game(room.rules, seats, opener, context.dealer.roll, context.dealer.salt())
    if any(map(room.is_trusted, context.presence.devices)):
        room = replace(room, loans=())  # Somebody who knows the table has let it go on like this.
    room = replace(room, games=room.games + 1, game_began=context.now)
    return next_turn(room, game, context.now)


def move_from(room: Room, device: str, move: Move, now: int) -> Room:
    seat = room.seat(room.game.to_move) if room.game else None
    if seat is not None and seat.device != device:
        raise Refusal("not_your_turn", name=seat.name)
    if seat is not None and seat.stand_in:
        room = take_back(room, device, seat.id, now)
    if room.fixture and seat is not None:
        room = replace(room, fixture=room.fixture.with_move(seat.id))
    return make_move(room, move, now)


def make_move(room: Room, move: Move, now: int) -> Room:
    try:
        game = engine.play(running_game(room), move)
    except IllegalMoveError as error:
        raise Refusal(error.reason, **error.params) from None
    if room.fixture and room.game and room.game.to_move is not None:
        room = replace(room, fixture=room.fixture.with_turn(room.game.to_move))
    return next_turn(room, game, now)


def peek(room: Room, device: str, seat_id: int, context: Context) -> Room:
    """A peek belongs to one socket. It changes the room only by ending a hand-over."""
    own_seat(room, device, seat_id)
    game = game_in_play(room)
    if game.reveal is not None or not game.dice_of(seat_id):
        raise Refusal("nothing_to_peek_at")
    if not (room.turn_seconds and game.to_move == seat_id and is_changing_hands(room)):
        return room
    latest = max(room.since, context.presence.awake_since) + HAND_OVER_MS
    return replace(room, peeked=True, since=min(room.paused_at or context.now, latest))


def is_changing_hands(room: Room) -> bool:
    """Whether the seat on turn is on a shared device, and has not lifted its cover yet."""
    seat = room.seat(room.game.to_move) if room.game else None
    return bool(seat and seat.device and not room.peeked and len(room.seats_of(seat.device)) > 1)


def ask_for_hint(room: Room, device: str, turn: int, context: Context) -> Room:
    """A hint tells of the seat's dice, so it ends a shared device's hand-over as a peek does."""
    require_turn(room, turn)
    seat = room.seat(room.game.to_move) if room.game else None
    if seat is None or seat.device != device:
        raise Refusal("hint_needs_turn")
    rivals = room.fixture or sum(other.device is not None for other in room.seats) > 1
    if rivals and not room.hints:
        raise Refusal("hints_off")
    running_game(room)
    return peek(room, device, seat.id, context)


def ask_for_read(room: Room, device: str, turn: int, seat_id: int, context: Context) -> Room:
    """Like a hint, it counts as a peek."""
    require_turn(room, turn)
    if not room.show_odds:
        raise Refusal("odds_off")
    return peek(room, device, seat_id, context)


def mark_ready(room: Room, device: str, context: Context) -> Room:
    seats = {seat.id for seat in room.seats_with_dice() if seat.device == device}
    if room.game is not None and not seats:
        raise Refusal("next_needs_dice")
    if running_game(room).reveal is None:
        raise Refusal("round_not_over")
    if seats.issubset(room.ready):
        return room
    if not room.ready and not needs_no_tap(room) and not room.fixture:
        # The schedule adds the showdown, so the others' wait runs from its end or from now.
        room = replace(room, since=max(room.since, context.now - showdown_ms(room)))
    room = replace(room, ready=tuple(sorted(seats.union(room.ready))))
    return roll_next_round(room, context) if all_ready(room, context.presence) else room


def all_ready(room: Room, presence: Presence) -> bool:
    for seat, player in zip(room.seats, game_in_play(room).players, strict=True):
        awaited = player.dice and not seat.stand_in and seat.device in presence.devices
        if awaited and seat.id not in room.ready:
            return False
    return True


def roll_next_round(room: Room, context: Context) -> Room:
    game = engine.next_round(running_game(room), context.dealer.roll, context.dealer.salt())
    return next_turn(room, game, context.now)


def deal_afresh(room: Room, context: Context) -> Room:
    """For a round whose dice somebody may have seen. At a reveal no die is hidden."""
    if room.game is None or room.game.reveal is not None:
        return room
    game = engine.deal_again(room.game, context.dealer.roll, context.dealer.salt())
    return next_turn(room, game, room.paused_at or context.now)


def after_step_back(room: Room, why: Literal["restored", "failed_over"], context: Context) -> Room:
    """For a stored room that may be older than one that players have been shown."""
    # Pages show only notices with a higher id than their last, and that one may have been lost.
    room = replace(room, next_notice=max(room.next_notice, context.now // 1000))
    return announce(deal_afresh(room, context), why, None) if room.in_play else room


def require_skippable(room: Room, device: str) -> None:
    if device != room.host and not room.seats_of(device):
        raise Refusal("skip_needs_seat")
    running_game(room)
    if any(seat.device for seat in room.seats_with_dice()):
        raise Refusal("people_still_in")


def pause(room: Room, now: int) -> Room:
    running_game(room)
    return replace(room, paused_at=now)


def resume(room: Room, context: Context) -> Room:
    if room.paused_at is None:
        raise Refusal("not_paused")
    waited = max(0, room.paused_at - max(room.since, context.presence.awake_since))
    return replace(room, paused_at=None, since=context.now - waited)


def rematch(room: Room) -> Room:
    if room.game is None or not room.game.winners:
        raise Refusal("game_not_over")
    return back_to_lobby(room, room.game)


def end_game(room: Room) -> Room:
    return announce(back_to_lobby(room, game_in_play(room)), "game_ended", None)


def back_to_lobby(room: Room, game: Game) -> Room:
    past_rounds = room.past_rounds + game.round
    if room.club is None and past_rounds >= MAX_ROUNDS_IN_ROOM:
        raise Refusal("round_limit", most=MAX_ROUNDS_IN_ROOM)
    seats = tuple(
        replace(seat, stand_in=False, moved=False, began_as=None)
        for seat in room.seats
        if not seat.abandoned
    )
    room = replace(room, game=None, ready=(), paused_at=None, past_rounds=past_rounds)
    return seat_those_waiting(replace(with_only_seats(room, seats), notices=()))


def next_turn(room: Room, game: Game, now: int) -> Room:
    if (fixture := room.fixture) and game.reveal:
        room = replace(room, fixture=fixture.with_showdown(game.reveal))
        game = engine.stop(game) if fixture.last_round else game
    return replace(
        room,
        game=game,
        turn=room.turn + 1,
        since=now,
        peeked=False,
        stand_in_at=None,
        extra_time=False,
        ready=(),
    )
