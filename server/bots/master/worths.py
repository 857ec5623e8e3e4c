"""The worth of every legal move, filled in from the worths of those on Master's menu."""

from collections.abc import Mapping

import numpy as np

from ...engine.bids import Move, Raise, RaiseRange
from ...engine.odds import bid_odds
from ...engine.view import SeatView

LOST = -1.0


def every_worth(view: SeatView, on_menu: Mapping[Move, float]) -> dict[Move, float]:
    worths: dict[Move, float] = {call: on_menu[call] for call in view.legal.calls}
    for counts in view.legal.raises:
        worths.update(_of_suit(view, counts, on_menu))
    if view.bids:
        # A call that the seat's own cup shows to be wrong needs no estimate.
        needed = view.bids[-1].count - view.held(view.bids[-1])
        if needed <= 0:
            worths["liar"] = LOST
        if view.legal.exact and not 0 <= needed <= view.unseen:
            worths["exact"] = LOST
    return worths


def _of_suit(
    view: SeatView, counts: RaiseRange, on_menu: Mapping[Move, float]
) -> dict[Move, float]:
    """Counts between two on the menu lie on a line between them, and those below are worth as
    much as the least. Above the menu, the worth falls to a lost round in step with the odds."""

    def odds(bid: Raise) -> float:
        return bid_odds(view.hand, view.total_dice, bid.count, bid.face, view.wild_for(bid))

    bids = [counts.at(count) for count in range(counts.min, counts.max + 1)]
    known = [bid for bid in bids if bid in on_menu]
    line = np.interp(
        [bid.count for bid in bids], [bid.count for bid in known], [on_menu[bid] for bid in known]
    )
    worths: dict[Move, float] = dict(zip(bids, line.tolist(), strict=True))
    top, top_odds = known[-1], odds(known[-1])
    for bid in bids[bids.index(top) + 1 :]:
        worths[bid] = LOST + (on_menu[top] - LOST) * (odds(bid) / top_odds if top_odds else 0)
    return worths
