"""Whole games between bots, with no server. The only bot module that holds hidden dice."""

from collections.abc import Iterator, Sequence
from math import sqrt

import numpy as np

from ..engine.game import finished_round, new_game, next_round, play, seat_view
from ..engine.reveal import Round
from ..engine.rules import Rules
from .players import Bot


def winners(bots: Sequence[Bot], rules: Rules, games: int, seed: int) -> Iterator[tuple[int, ...]]:
    """The indexes of each game's winners. The seats take turns to open."""
    dice, choices = np.random.default_rng(seed).spawn(2)

    def roll(count: int) -> list[int]:
        return [int(6 * draw) + 1 for draw in dice.random(count).tolist()]

    for number in range(games):
        game = new_game(rules, range(len(bots)), number % len(bots), roll)
        history: tuple[Round, ...] = ()
        while not game.winners:
            if game.to_move is None:
                history += (finished_round(game),)
                game = next_round(game, roll)
            else:
                game = play(game, bots[game.to_move](seat_view(game, history), choices))
        yield game.winners


def interval(wins: int, games: int) -> tuple[float, float]:
    """The 95% Wilson interval of a win rate, which stays within 0 and 1."""
    z = 1.959964
    centre = (wins + z * z / 2) / (games + z * z)
    half = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z)
    return max(0.0, centre - half), min(1.0, centre + half)
