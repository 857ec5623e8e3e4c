"""Hard: Medium, but a bid on a face is evidence that the bidder holds it."""

from functools import partial

import numpy as np

from ..engine.bids import Move, Raise
from ..engine.odds import at_least, exactly, share
from ..engine.view import SeatView
from .characters import PLAIN, Temperament
from .medium import by_the_odds

CREDIT = 0.8
"""The chance that a rival who named a face has a die for it, over and above luck."""


def decide(view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN) -> Move:
    return by_the_odds(view, partial(odds, view), rng, temperament)


def odds(view: SeatView, bid: Raise) -> float:
    needed = bid.count - view.held(bid)
    if needed <= 0:
        return 1.0
    bidders = len({b.seat for b in view.bids if b.face == bid.face and b.seat != view.seat})
    return sum(
        exactly(honest, bidders, CREDIT)
        * at_least(needed - honest, view.unseen - honest, share(bid.face, view.wild_for(bid)))
        for honest in range(bidders + 1)
    )
