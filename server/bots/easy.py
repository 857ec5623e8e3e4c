"""Easy: its own dice plus a rough share of the rest, with hunches."""

import numpy as np

from ..engine.bids import Move, Raise
from ..engine.odds import share
from ..engine.view import SeatView
from .bidding import BLUFF_RATE, as_bold_as, disproves_standing_bid, sensible_calls
from .characters import PLAIN, Temperament

HUNCH = 0.35
WHIM = 0.07
ROUGHNESS = 0.7
SAFE_SHARE = 0.65
"""How much of its guess it is happy to bid."""
LEAN_IN_DICE = 0.4
LEAN_IN_SHARE = 0.15


def decide(view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN) -> Move:
    raises = view.legal.raises
    if not raises or disproves_standing_bid(view):
        return "liar"

    if "liar" in sensible_calls(view) and doubts(view, rng, temperament):
        return "liar"
    best = max(raises, key=lambda counts: _expected(view, counts.lowest) - counts.min)
    content_with = SAFE_SHARE + LEAN_IN_SHARE * temperament.boldness
    happy_with = int(_expected(view, best.lowest) * content_with)
    honest = best.at(min(max(best.min, happy_with), best.max))
    if rng.random() < HUNCH + BLUFF_RATE * temperament.bluffing:
        return as_bold_as(view, honest, raises[rng.integers(len(raises))])
    return honest


def doubts(view: SeatView, rng: np.random.Generator, temperament: Temperament) -> bool:
    """Whether it takes the standing bid for a lie."""
    standing = view.bids[-1].move
    leeway = 0.5 - LEAN_IN_DICE * temperament.suspicion + rng.normal(0, ROUGHNESS)
    return standing.count > _expected(view, standing) + leeway or rng.random() < WHIM


def _expected(view: SeatView, bid: Raise) -> float:
    return view.held(bid) + view.unseen * share(bid.face, view.wild_for(bid))
