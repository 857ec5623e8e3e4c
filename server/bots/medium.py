"""Medium: exact odds from its own dice, and the move that they favour."""

from functools import partial

import numpy as np

from ..engine.bids import Move
from ..engine.view import SeatView
from .bidding import (
    BLUFF_RATE,
    SUSPICION,
    best_raise,
    disproves_standing_bid,
    highest_as_safe,
    maybe_bluff,
    sensible_calls,
)
from .characters import PLAIN, Temperament
from .stakes import Odds, being_called, calling

BLUFF_COST = 0.5


def decide(view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN) -> Move:
    return by_the_odds(view, view.odds, rng, temperament)


def by_the_odds(
    view: SeatView, odds: Odds, rng: np.random.Generator, temperament: Temperament
) -> Move:
    """A raise on the face that would fare best if called, unless a call is the better bet."""
    if disproves_standing_bid(view):
        return "liar"
    worth = partial(being_called(view).expected, odds=odds)
    raises = {counts.lowest: worth(counts.lowest) for counts in view.legal.raises}
    calls = {
        call: calling(view, call).expected(view.bids[-1].move, odds)
        + (call == "liar") * SUSPICION * temperament.suspicion
        for call in sensible_calls(view)
    }
    if not raises or (calls and max(calls.values()) > max(raises.values())):
        return max(calls, key=calls.__getitem__)
    honest = highest_as_safe(view, best_raise(view, raises, rng), odds, temperament)
    return maybe_bluff(view, honest, worth, BLUFF_RATE * temperament.bluffing, BLUFF_COST, rng)
