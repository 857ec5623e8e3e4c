"""Hard: Medium, but a bid on a face is evidence that the bidder holds it."""

from collections.abc import Callable

import numpy as np

from ..engine.bids import Move, matching
from ..engine.view import SeatView
from .medium import safest_move
from .odds import at_least, exactly, share

CREDIT = 0.8
"""The chance that a rival who named a face has a die for it, over and above luck."""


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    return safest_move(view, _trusting_odds(view), rng)


def _trusting_odds(view: SeatView) -> Callable[[int, int], float]:
    """The chance of a bid, by count and face, when the rivals' bids are given some credit."""
    claims = {(bid.seat, bid.face) for bid in view.bids if bid.seat != view.seat}
    unseen = view.total_dice - len(view.hand)

    def odds(count: int, face: int) -> float:
        needed = count - matching(view.hand, face, view.wild)
        if needed <= 0:
            return 1.0
        bidders = sum(claimed == face for _, claimed in claims)
        return sum(
            exactly(honest, bidders, CREDIT)
            * at_least(needed - honest, unseen - honest, share(face, view.wild))
            for honest in range(bidders + 1)
        )

    return odds
