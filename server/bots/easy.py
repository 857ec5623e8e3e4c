"""Easy: its own dice plus a rough share of the rest, with hunches."""

import numpy as np

from ..engine.bids import Move, Raise
from ..engine.odds import share
from ..engine.view import SeatView

HUNCH = 0.35
WHIM = 0.07
ROUGHNESS = 0.7


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    raises = view.legal.raises
    if not raises:
        return "liar"

    def guess(bid: Raise) -> float:
        return view.held(bid) + view.unseen * share(bid.face, view.wild_for(bid))

    if view.bids:
        standing = view.bids[-1].move
        too_high = standing.count > guess(standing) + 0.5 + rng.normal(0, ROUGHNESS)
        if too_high or rng.random() < WHIM:
            return "liar"
    if rng.random() < HUNCH:
        counts = raises[rng.integers(len(raises))]
    else:
        counts = max(raises, key=lambda counts: guess(counts.lowest) - counts.min)
    opening = max(counts.min, int(guess(counts.lowest) * 0.6))
    return counts.lowest if view.bids else counts.at(opening)
