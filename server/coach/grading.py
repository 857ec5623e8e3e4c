"""What a move cost, and its grade. docs/review.md defines both."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from ..bots import master
from ..bots.stakes import being_called, calling
from ..engine.bids import Move, Raise
from ..engine.race import EXACT_CALL, SHOWDOWN_WON
from ..engine.view import SeatView
from .reasons import is_as_safe

Grade: TypeAlias = Literal["good", "doubtful", "blunder"]

DOUBTFUL = 0.08
BLUNDER = 0.25
OFTEN = 0.1
"""A move with this share of Master's mix is good, whatever the estimate of its worth."""
MOST_IF_OFTEN = 0.03
MOST_IF_AS_SAFE = 0.2
"""A bid that is about as likely as Master's may be weaker, but it is no blunder."""
NO_MARKS = 0.4
"""The cost at which a decision adds nothing to a player's accuracy."""


class Grader:
    """Master's opinion of one position."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        chances = master.move_chances(view)
        self.mix = dict(sorted(chances.items(), key=lambda item: -item[1]))
        self.advice = next(iter(self.mix))
        self._worths = master.move_worths(view) or _worths_by_the_odds(view)

    def cost(self, move: Move) -> float:
        # A move that the rules no longer allow has no worth, so it counts as the worst.
        worth = self._worths.get(move, min(self._worths.values()))
        if move == "exact" and self.view.rules.loss == "race":
            worth = _exact_in_the_race(worth, len(self.view.rivals))
        cost = min(1.0, max(0.0, max(self._worths.values()) - worth) / 2)
        if move == "liar" and self.view.proves_standing_bid and len(self._worths) > 1:
            return max(cost, BLUNDER)
        if move == self.advice or self.mix.get(move, 0) >= OFTEN:
            return min(cost, MOST_IF_OFTEN)
        return min(cost, MOST_IF_AS_SAFE) if is_as_safe(self.view, move, self.advice) else cost


def grade_of(cost: float) -> Grade:
    if cost >= BLUNDER:
        return "blunder"
    return "doubtful" if cost >= DOUBTFUL else "good"


def accuracy(costs: Sequence[float]) -> int | None:
    marks = [max(0, 1 - cost / NO_MARKS) for cost in costs]
    return round(100 * sum(marks) / len(marks)) if marks else None


def _exact_in_the_race(worth: float, rivals: int) -> float:
    """Master weighs an exact call as a whole round won or lost, but the race's is a better bet."""
    # What a showdown moves a seat against its rivals' mean, if half of the guesses are right.
    showdown = (SHOWDOWN_WON + 1) / 2 * (1 + 1 / rivals)
    chance = (worth + 1) / 2
    return (chance * EXACT_CALL - (1 - chance)) / showdown


def _worths_by_the_odds(view: SeatView) -> dict[Move, float]:
    """For rules that Master was not trained for: each move is weighed as if it ended the round."""
    stakes = being_called(view)
    bids: list[Raise] = [r.at(n) for r in view.legal.raises for n in range(r.min, r.max + 1)]
    worths: dict[Move, float] = {bid: stakes.expected(bid, view.odds) for bid in bids}
    for call in view.legal.calls:
        worths[call] = calling(view, call).expected(view.bids[-1].move, view.odds)
    return worths
