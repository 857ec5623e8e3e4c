"""Medium: exact odds from its own dice, and the move that they favour."""

import numpy as np

from ..engine.bids import Move
from ..engine.view import SeatView
from .bidding import BLUFF_RATE, SUSPICION, highest_as_safe, maybe_bluff, sensible_calls
from .characters import PLAIN, Temperament
from .stakes import Odds, being_called, calling

BLUFF_COST = 0.5


def decide(view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN) -> Move:
    return by_the_odds(view, view.odds, rng, temperament)


def by_the_odds(
    view: SeatView, odds: Odds, rng: np.random.Generator, temperament: Temperament
) -> Move:
    """A raise on the face that would fare best if called, unless a call is the better bet."""
    stakes = being_called(view)
    raises = {counts.lowest: stakes.expected(counts.lowest, odds) for counts in view.legal.raises}
    calls = {
        call: calling(view, call).expected(view.bids[-1].move, odds)
        + (call == "liar") * SUSPICION * temperament.suspicion
        for call in sensible_calls(view)
    }
    if not raises or (calls and max(calls.values()) > max(raises.values())):
        return max(calls, key=calls.__getitem__)
    bid = maybe_bluff(view, raises, BLUFF_RATE * temperament.bluffing, BLUFF_COST, rng)
    return highest_as_safe(view, bid, odds, temperament)
