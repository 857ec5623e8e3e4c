"""How each level guesses in the race. It judges the bid as it would if it were to call."""

import numpy as np

from ..engine.view import SeatView
from . import easy, hard
from .beliefs import counting_for, likely_cups
from .bidding import SUSPICION, disproves_standing_bid
from .characters import PLAIN, Temperament
from .levels import Level


def guesses_lie(
    level: Level, view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN
) -> bool:
    if view.proves_standing_bid or disproves_standing_bid(view):
        return not view.proves_standing_bid
    if level == "easy":
        return bool(easy.doubts(view, rng, temperament))
    return _chance(level, view, rng) < 0.5 + SUSPICION * temperament.suspicion / 4


def _chance(level: Level, view: SeatView, rng: np.random.Generator) -> float:
    bid = view.bids[-1].move
    if level == "medium":
        return view.odds(bid)
    if level == "hard":
        return hard.odds(view, bid)
    # Master's network judges only the seat on turn, so it guesses from Expert's rolls.
    found = counting_for(view, bid, likely_cups(view, rng).sum(axis=1)) + view.held(bid)
    return float(np.mean(found >= bid.count))
