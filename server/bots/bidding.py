"""Habits that the levels share, so that they bid as a person would."""

from collections.abc import Callable, Mapping
from math import ceil

import numpy as np

from ..engine.bids import Call, Raise, RaiseRange
from ..engine.odds import share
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


def disproves_standing_bid(view: SeatView) -> bool:
    """Whether the bid is false whatever the other cups hold, so that Liar cannot lose."""
    return bool(view.bids) and view.bids[-1].count > view.held(view.bids[-1]) + view.unseen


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


def best_raise(view: SeatView, worth: Mapping[Raise, float], rng: np.random.Generator) -> Raise:
    return max(worth, key=lambda bid: (worth[bid], view.held(bid), rng.random()))


def as_bold_as(view: SeatView, honest: Raise, counts: RaiseRange) -> Raise:
    """The bid in `counts` that claims as much as `honest`, allowing for how common each face is."""
    own, other = (share(bid.face, view.wild_for(bid)) for bid in (honest, counts.lowest))
    return counts.at(min(max(counts.min, ceil(honest.count * (other / own))), counts.max))


def maybe_bluff(
    view: SeatView,
    honest: Raise,
    worth: Callable[[Raise], float],
    rate: float,
    cost: float,
    rng: np.random.Generator,
) -> Raise:
    """`honest`, or at `rate` as bold a bid with fewer dice behind it, worth at most `cost` less."""
    if rng.random() >= rate:
        return honest
    least = worth(honest) - cost
    bids = [as_bold_as(view, honest, counts) for counts in view.legal.raises]
    bluffs = [bid for bid in bids if view.held(bid) < view.held(honest) and worth(bid) > least]
    return bluffs[rng.integers(len(bluffs))] if bluffs else honest
