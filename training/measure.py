"""Measures the bots in whole games, played through the real engine."""

from collections.abc import Sequence
from itertools import pairwise, product
from time import thread_time
from typing import NamedTuple

import numpy as np

from liars_dice.bots.arena import interval, winners
from liars_dice.bots.levels import LEVELS, Level
from liars_dice.bots.players import BOTS, Bot, decide
from liars_dice.engine.bids import Move
from liars_dice.engine.rules import MAX_SEATS, MIN_SEATS, PRESETS
from liars_dice.engine.view import SeatView


class Match(NamedTuple):
    level: Level
    rival: Level
    rivals: int = 1
    preset: str = "classic"

    @property
    def against(self) -> str:
        return self.rival.title() if self.rivals == 1 else f"{self.rivals} {self.rival.title()}"


class Score(NamedTuple):
    wins: int
    games: int

    def __str__(self) -> str:
        low, high = interval(*self)
        return f"{self.wins / self.games:.1%} ({low:.1%} to {high:.1%})"


_STEPS = [(level, below) for below, level in pairwise(LEVELS)]
MATCHES = [
    *(Match(level, rival) for rank, level in enumerate(LEVELS) for rival in LEVELS[:rank]),
    *(Match(level, below, 3) for level, below in _STEPS),
    *(
        match
        for preset in PRESETS
        if preset != "classic"
        for match in (
            *(Match(level, below, 1, preset) for level, below in _STEPS),
            Match("master", "expert", 3, preset),
        )
    ),
]


def first_seat_score(bots: Sequence[Bot], preset: str, games: int, seed: int) -> Score:
    """A shared first place is a win."""
    return Score(sum(0 in first for first in winners(bots, PRESETS[preset], games, seed)), games)


def play(match: Match, games: int, seed: int) -> Score:
    """`games` is for two seats. Larger tables take longer, and play a quarter as many."""
    bots = [BOTS[match.level], *[BOTS[match.rival]] * match.rivals]
    return first_seat_score(
        bots, match.preset, games if match.rivals == 1 else -(-games // 4), seed
    )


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
