"""Each level's player: the one way in for whoever seats a bot."""

from collections.abc import Callable
from math import exp
from typing import TypeAlias

import numpy as np

from ..engine.bids import Move, Raise
from ..engine.view import SeatView
from . import easy, expert, hard, medium
from .characters import PLAIN, Temperament
from .levels import Level
from .master import player as master

Bot: TypeAlias = Callable[[SeatView, np.random.Generator], Move]

MASTERS_LEAN = 1.0
"""How much a trait raises the log odds of the moves that suit it."""
MASTERS_SUSPICION = 3.0
"""Master is seldom in two minds about a call, so this trait needs more weight to show."""


def _master(view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN) -> Move:
    """A temperament tilts Master's mix, and so adds no move that Master would never make."""
    if temperament == PLAIN:
        return master.decide(view, rng)
    chances = master.move_chances(view)
    raises = [move for move in chances if isinstance(move, Raise)]
    usual_count = sum(r.count * chances[r] for r in raises) / (
        sum(map(chances.__getitem__, raises)) or 1
    )
    most_held = max(map(view.held, raises), default=0)

    def suits(move: Move) -> float:
        if not isinstance(move, Raise):
            return MASTERS_SUSPICION * temperament.suspicion * (move == "liar")
        higher = float(np.clip(move.count - usual_count, -1, 1))
        return temperament.boldness * higher + temperament.bluffing * (view.held(move) < most_held)

    weights = np.array([c * exp(MASTERS_LEAN * suits(move)) for move, c in chances.items()])
    return list(chances)[rng.choice(len(chances), p=weights / weights.sum())]


BOTS: dict[Level, Callable[..., Move]] = {
    "easy": easy.decide,
    "medium": medium.decide,
    "hard": hard.decide,
    "expert": expert.decide,
    "master": _master,
}


def decide(
    level: Level, view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN
) -> Move:
    """A legal move for the seat on turn. The same view and `rng` state give the same move."""
    return BOTS[level](view, rng, temperament)
