"""Medium: exact odds from its own dice, and the move that they favour."""

import numpy as np

from ..engine.bids import Move, Raise
from ..engine.odds import bid_odds
from ..engine.view import SeatView
from .stakes import Odds, being_called, calling


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    def odds(bid: Raise) -> float:
        return bid_odds(view.hand, view.total_dice, bid.count, bid.face, view.wild_for(bid))

    return safest_move(view, odds, rng)


def safest_move(view: SeatView, odds: Odds, rng: np.random.Generator) -> Move:
    """The raise that would fare best if it were called, unless a call is the better bet."""
    worth: dict[Move, float] = {}
    if view.legal.raises:
        stakes = being_called(view)
        lowest = {r.lowest: stakes.expected(r.lowest, odds) for r in view.legal.raises}
        best = max(lowest, key=lambda bid: (lowest[bid], view.held(bid), rng.random()))
        worth[best] = lowest[best]
    for call in view.legal.calls:
        worth[call] = calling(view, call).expected(view.bids[-1].move, odds)
    return max(worth, key=worth.__getitem__)
