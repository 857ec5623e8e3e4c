"""Hard: Medium, but a bid on a face is evidence that the bidder holds it."""

import numpy as np

from ..engine.bids import Move, Raise
from ..engine.odds import at_least, exactly, share
from ..engine.view import SeatView
from .characters import PLAIN, Temperament
from .medium import by_the_odds

CREDIT = 0.8
"""The chance that a rival who named a face has a die for it, over and above luck."""


def decide(view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN) -> Move:
    claims = {(bid.seat, bid.face) for bid in view.bids if bid.seat != view.seat}

    def odds(bid: Raise) -> float:
        needed = bid.count - view.held(bid)
        if needed <= 0:
            return 1.0
        bidders = sum(claimed == bid.face for _, claimed in claims)
        return sum(
            exactly(honest, bidders, CREDIT)
            * at_least(needed - honest, view.unseen - honest, share(bid.face, view.wild_for(bid)))
            for honest in range(bidders + 1)
        )

    return by_the_odds(view, odds, rng, temperament)
