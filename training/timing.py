"""How long a level takes over a decision, at tables of every size and under every preset."""

from itertools import product
from time import thread_time

import numpy as np

from liars_dice.bots.arena import winners
from liars_dice.bots.levels import Level
from liars_dice.bots.players import decide
from liars_dice.engine.bids import Move
from liars_dice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS
from liars_dice.engine.view import SeatView


def decision_times(level: Level, games: int, seed: int) -> list[float]:
    """CPU seconds for each decision, over so many games at each kind of table."""
    times = []

    def timed(view: SeatView, rng: np.random.Generator) -> Move:
        start = thread_time()
        move = decide(level, view, rng)
        times.append(thread_time() - start)
        return move

    for rules, seats in product(PRESETS.values(), range(MIN_SEATS, MAX_SEATS + 1)):
        list(winners([timed] * seats, rules, games, seed))
    return times
