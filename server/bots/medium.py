"""Medium: exact odds from its own dice, and the move that they favour."""

from collections.abc import Callable

import numpy as np

from ..engine.bids import Move, Raise, matching
from ..engine.view import SeatView
from .odds import bid_odds
from .stakes import exact_worth, showdown_worth


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    def odds(count: int, face: int) -> float:
        return bid_odds(view.hand, view.total_dice, count, face, view.wild)

    return safest_move(view, odds, rng)


def safest_move(
    view: SeatView, odds: Callable[[int, int], float], rng: np.random.Generator
) -> Move:
    """The likeliest raise, unless a call is the better bet. `odds` takes a count and a face."""
    worth: dict[Move, float] = {}
    if view.legal.min_count:
        chance, _, _, count, face = max(
            (odds(count, face), matching(view.hand, face, view.wild), rng.random(), count, face)
            for face, count in view.legal.min_count.items()
        )
        worth[Raise(count, face)] = showdown_worth(view, chance)
    if view.bids:
        count, face = view.bids[-1].count, view.bids[-1].face
        chance = odds(count, face)
        worth["liar"] = showdown_worth(view, 1 - chance)
        if view.legal.exact:
            worth["exact"] = exact_worth(view, chance - odds(count + 1, face))
    return max(worth, key=worth.__getitem__)
