"""Whole games between bots, with no server. The only bot module that holds hidden dice."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias

import numpy as np

from ..engine.bids import Move
from ..engine.game import Game, finished_round, new_game, next_round, play, seat_view
from ..engine.reveal import Round
from ..engine.rules import Rules
from .players import Bot


class Position(NamedTuple):
    number: int
    """Of the game, from 1."""
    turn: int
    game: Game
    history: tuple[Round, ...]


Mover: TypeAlias = Callable[[Position, np.random.Generator], Move]


def seated(bot: Bot) -> Mover:
    return lambda at, rng: bot(seat_view(at.game, at.history), rng)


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
            if game.to_move is None:
                game = next_round(game, roll, salts.bytes(16).hex())
                continue
            at = Position(number, turn, game, history)
            game = play(game, movers[game.to_move](at, choices))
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
