"""Whole games between bots, with no server. The only bot module that holds hidden dice."""

from collections.abc import Iterator, Sequence
from math import sqrt
from typing import NamedTuple, Protocol

import numpy as np

from ..engine.bids import Move
from ..engine.game import (
    Game,
    finished_round,
    guess,
    lift_cups,
    new_game,
    next_round,
    play,
    seat_view,
)
from ..engine.reveal import Round
from ..engine.rules import Rules
from .guessing import guesses_lie
from .levels import Level
from .players import BOTS, Bot


class Position(NamedTuple):
    number: int
    """Of the game, from 1."""
    turn: int
    game: Game
    history: tuple[Round, ...]


class Mover(Protocol):
    def move(self, at: Position, rng: np.random.Generator) -> Move: ...

    def guess(self, at: Position, seat: int, rng: np.random.Generator) -> bool | None:
        """Whether the bid is a lie, or None for no guess."""


class _Seated(NamedTuple):
    bot: Bot
    level: Level | None

    def move(self, at: Position, rng: np.random.Generator) -> Move:
        return self.bot(seat_view(at.game, at.history), rng)

    def guess(self, at: Position, seat: int, rng: np.random.Generator) -> bool | None:
        return self.level and guesses_lie(self.level, seat_view(at.game, at.history, seat), rng)


def seated(bot: Bot) -> Mover:
    """One of the levels also guesses as that level."""
    return _Seated(bot, next((level for level in BOTS if BOTS[level] is bot), None))


def play_games(movers: Sequence[Mover], rules: Rules, games: int, seed: int) -> Iterator[Position]:
    """The end of each game, with all of its rounds. The seats take turns to open."""
    dice, choices, salts = np.random.default_rng(seed).spawn(3)
    turn = 0

    def roll(count: int) -> list[int]:
        return [int(6 * draw) + 1 for draw in dice.random(count).tolist()]

    for number in range(1, games + 1):
        opener = (number - 1) % len(movers)
        game = new_game(rules, range(len(movers)), opener, roll, salts.bytes(16).hex())
        history: tuple[Round, ...] = ()
        while not game.winners:
            turn += 1
            at = Position(number, turn, game, history)
            if game.reveal is not None:
                game = next_round(game, roll, salts.bytes(16).hex())
            elif game.to_move is not None:
                game = play(game, movers[game.to_move].move(at, choices))
            else:
                for seat in game.yet_to_guess:
                    if (lie := movers[seat].guess(at, seat, choices)) is not None:
                        game = guess(game, seat, lie)
                game = lift_cups(game)
            history += (finished_round(game),) if game.reveal else ()
        yield Position(number, turn, game, history)


def winners(bots: Sequence[Bot], rules: Rules, games: int, seed: int) -> Iterator[tuple[int, ...]]:
    """The indexes of each game's winners."""
    for end in play_games([seated(bot) for bot in bots], rules, games, seed):
        yield end.game.winners


def interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate, which stays within 0 and 1."""
    z = 1.959964
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - half), min(1.0, centre + half)
