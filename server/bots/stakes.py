"""What a call is worth to a seat, by the engine's own account of who pays.

Losing one is worth -1 to the seat. A rival's loss is a gain that all the other seats share.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from ..engine.bids import Call, Raise
from ..engine.player import Player
from ..engine.rules import MAX_DICE, Rules
from ..engine.settlement import losses
from ..engine.view import SeatView

Odds: TypeAlias = Callable[[Raise], float]
"""The chance that a bid is true."""

# Nobody can lose more than a cupful, so a wider miss changes nothing.
SURPLUSES = range(-MAX_DICE, MAX_DICE + 1)


class Stakes(NamedTuple):
    by_surplus: tuple[float, ...]
    """The worth for each of `SURPLUSES`: the dice found, less the count that was bid."""

    def expected(self, bid: Raise, odds: Odds) -> float:
        worth = self.by_surplus[0]
        for surplus, (below, at) in zip(SURPLUSES[1:], pairwise(self.by_surplus), strict=True):
            if at != below:
                worth += (at - below) * odds(replace(bid, count=bid.count + surplus))
        return worth

    def outcomes(self, surpluses: NDArray[np.int64]) -> NDArray[np.float64]:
        return np.take(np.array(self.by_surplus), surpluses + MAX_DICE, mode="clip")


def as_point_game(rules: Rules) -> Rules:
    """A round of the race is played as one for a point, in which a right exact call always pays."""
    if rules.loss != "race":
        return rules
    return replace(rules, loss="point", exact="off" if rules.exact == "off" else "spot_on")


def calling(view: SeatView, call: Call) -> Stakes:
    """The stakes if this seat calls the standing bid."""
    return _stakes(view.rules, view.players, view.seat, view.bids[-1].seat, view.seat, call)


def being_called(view: SeatView) -> Stakes:
    """The stakes if this seat raises, and the next seat calls Liar."""
    return _stakes(view.rules, view.players, view.seat, view.seat, view.rivals[0].seat, "liar")


def rival_share(view: SeatView) -> float:
    return 1 / len(view.rivals)


@lru_cache(maxsize=1024)
def _stakes(
    rules: Rules, players: tuple[Player, ...], seat: int, bidder: int, caller: int, call: Call
) -> Stakes:
    rivals = sum(player.dice > 0 for player in players) - 1

    def worth(surplus: int) -> float:
        lost = losses(as_point_game(rules), players, bidder, caller, call, surplus)
        own = lost.pop(seat, 0)
        return sum(lost.values()) / rivals - own

    return Stakes(tuple(map(worth, SURPLUSES)))
