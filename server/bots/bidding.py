"""Habits that the levels share, so that they bid as a person would."""

from collections.abc import Mapping

import numpy as np

from ..engine.bids import Call, Raise
from ..engine.view import SeatView
from .characters import Temperament
from .stakes import Odds

RISK = 0.05
"""A higher bid is about as safe as a lower one if it gives up only this share of its chance."""
BOLDNESS = 4
"""What a bold character multiplies `RISK` by, and a cautious one divides it by."""
SUSPICION = 0.3
"""What a suspicious character adds to the worth of calling Liar."""
BLUFF_RATE = 0.3
"""How much more often a bluffer leaves its best face for one that it is short of."""


def sensible_calls(view: SeatView) -> list[Call]:
    """Nobody calls Liar on a bid that their own cup proves, unless they cannot raise."""
    pointless = view.proves_standing_bid and view.legal.raises
    return [call for call in view.legal.calls if call != "liar" or not pointless]


def highest_as_safe(view: SeatView, bid: Raise, odds: Odds, temperament: Temperament) -> Raise:
    """The most that can be bid on this face and still be about as safe as `bid`."""
    counts = view.legal.range_of(bid)
    assert counts is not None
    enough = max(0.5, odds(bid) * (1 - RISK * BOLDNESS**temperament.boldness))
    while bid.count < counts.max and odds(counts.at(bid.count + 1)) >= enough:
        bid = counts.at(bid.count + 1)
    return bid


def maybe_bluff(
    view: SeatView, worth: Mapping[Raise, float], rate: float, cost: float, rng: np.random.Generator
) -> Raise:
    """The best raise, or at `rate` one with fewer dice behind it and worth at most `cost` less."""
    best = max(worth, key=lambda bid: (worth[bid], view.held(bid), rng.random()))
    if rng.random() >= rate:
        return best
    bluffs = [b for b in worth if view.held(b) < view.held(best) and worth[b] > worth[best] - cost]
    return bluffs[rng.integers(len(bluffs))] if bluffs else best
