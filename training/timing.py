"""How long a level takes over a decision, at tables of every size and under every preset."""

from itertools import product
from time import perf_counter

import numpy as np

from liars_dice.bots.arena import winners
from liars_dice.bots.levels import Level, decide
from liars_dice.engine.bids import Move
from liars_dice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS
from liars_dice.engine.view import SeatView


def decision_times(level: Level, games: int, seed: int) -> list[float]:
    """Seconds on the clock for each decision, over so many games at each kind of table."""
    times = []

    def timed(view: SeatView, rng: np.random.Generator) -> Move:
        start = perf_counter()
        move = decide(level, view, rng)
        times.append(perf_counter() - start)
        return move

    for rules, seats in product(PRESETS.values(), range(MIN_SEATS, MAX_SEATS + 1)):
        list(winners([timed] * seats, rules, games, seed))
    return times
