"""Each level's player: the one way in for whoever seats a bot."""

from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from ..engine.bids import Move
from ..engine.view import SeatView
from . import easy, expert, hard, master, medium
from .levels import Level

Bot: TypeAlias = Callable[[SeatView, np.random.Generator], Move]
BOTS: dict[Level, Bot] = {
    "easy": easy.decide,
    "medium": medium.decide,
    "hard": hard.decide,
    "expert": expert.decide,
    "master": master.decide,
}


def decide(level: Level, view: SeatView, rng: np.random.Generator) -> Move:
    """A legal move for the seat on turn. The same view and `rng` state give the same move."""
    return BOTS[level](view, rng)
