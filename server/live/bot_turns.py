"""Moves made by the server, for bots and stand-ins."""

import numpy as np

from ..bots.characters import PLAIN, TEMPERAMENTS, Temperament
from ..bots.guessing import guesses_lie
from ..bots.players import decide
from ..engine.bids import Move
from ..engine.game import seat_view
from ..engine.reveal import Round
from ..engine.view import SeatView
from ..history.records import rounds_recorded
from ..refusals import Refusal
from ..rooms import guessing, playing
from ..rooms.checks import any_seat, game_in_play
from ..rooms.room import Room, Seat
from ..rooms.stand_ins import STAND_IN_LEVEL
from ..storage.attachments import round_attachments
from ..storage.codec import decode_rounds
from ..storage.store import Store
from .worker import log


def bot_move(room: Room, history: tuple[Round, ...], rng: np.random.Generator, now: int) -> Room:
    if room.phase == "guessing":
        return _bots_guess(room, history, rng, now)
    view = seat_view(game_in_play(room), history)
    return playing.make_move(room, _legal_move(any_seat(room, view.seat), view, rng), now)


def _bots_guess(room: Room, history: tuple[Round, ...], rng: np.random.Generator, now: int) -> Room:
    """All at once, so that nothing can be read from who was quick."""
    for seat in guessing.yet_to_guess(room):
        if seat.played_by_bot:
            view = seat_view(game_in_play(room), history, seat.id)
            room = guessing.make_guess(room, seat.id, _guess(seat, view, rng))
    return room if guessing.yet_to_guess(room) else guessing.lift_cups(room, now)


def _guess(seat: Seat, view: SeatView, rng: np.random.Generator) -> bool:
    level = seat.bot or STAND_IN_LEVEL
    try:
        return guesses_lie(level, view, rng, _temperament(seat))
    except Exception:
        log.exception("The %s bot failed, so a plain guess was made", level)
        return True


def _temperament(seat: Seat) -> Temperament:
    return TEMPERAMENTS[seat.character] if seat.character else PLAIN


def _legal_move(seat: Seat, view: SeatView, rng: np.random.Generator) -> Move:
    """A fault in a bot costs it one good move, and does not stop its table."""
    level = seat.bot or STAND_IN_LEVEL
    try:
        move = decide(level, view, rng, _temperament(seat))
        if view.legal.allows(move):
            return move
        # The move itself is not logged, as it could give the cup away.
        log.error("The %s bot chose an illegal move, so a plain one was played.", level)
    except Exception:
        log.exception("The %s bot failed, so a plain move was played", level)
    return "liar" if view.legal.liar else view.legal.raises[0].lowest


class RoundCache:
    """The finished rounds of a room's present game, read from the store as bots need them."""

    __slots__ = ("_game", "_rounds")

    def __init__(self) -> None:
        self._game = 0
        self._rounds: tuple[Round, ...] = ()

    async def history(self, store: Store, room: Room) -> tuple[Round, ...]:
        wanted = rounds_recorded(game_in_play(room))
        if self._game != room.games or len(self._rounds) > wanted:
            self._game, self._rounds = room.games, ()
        if len(self._rounds) < wanted:
            try:
                more = decode_rounds(
                    await round_attachments(store, room.code, room.games, wanted, len(self._rounds))
                )
            except Refusal:
                return self._rounds  # A damaged record is no reason to stop the game.
            self._rounds += more
        return self._rounds
