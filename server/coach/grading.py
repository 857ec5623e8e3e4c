"""What a move cost, and its grade. docs/review.md defines both."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

from ..bots.stakes import calling, rival_share
from ..engine.bids import Move, Raise
from ..engine.odds import share
from ..engine.race import EXACT_CALL, SHOWDOWN_WON
from ..engine.view import SeatView
from .choice import SAFE
from .read import Read

Grade: TypeAlias = Literal["good", "doubtful", "blunder"]

DOUBTFUL = 0.08
BLUNDER = 0.25
MUCH_LIKELIER = 0.1
"""The gap between two reads at which the lower one is marked down."""
OFTEN = 0.1
"""The share of Master's mix from which a move is one that it often makes."""
MOST_FOR_A_SOUND_BID = 0.03
NO_MARKS = 0.4
"""The cost at which a decision adds nothing to a player's accuracy."""


def cost_of(read: Read, move: Move, advice: Move, masters_share: float) -> float:
    view = read.view
    aim = min(SAFE, read.of(advice)) if isinstance(advice, Raise) else read.of(advice)
    made = max(read.of(move), _exact_as_a_chance(read)) if move == "exact" else read.of(move)
    cost = round(max(0.0, aim - made) * DOUBTFUL / MUCH_LIKELIER, 4)
    if isinstance(move, Raise) and _is_usual_opening(view, move):
        return 0.0
    if masters_share >= OFTEN:
        # A bid also misleads, which no chance can show, so Master vouches for its own bluffs.
        passes_up_a_call = not isinstance(advice, Raise) and aim >= SAFE
        sound = isinstance(move, Raise) and not passes_up_a_call
        return min(cost, MOST_FOR_A_SOUND_BID if sound else DOUBTFUL)
    hopeless = move == "liar" and made == 0
    return max(cost, BLUNDER) if hopeless and cost >= DOUBTFUL else cost


def grade_of(cost: float) -> Grade:
    if cost >= BLUNDER:
        return "blunder"
    return "doubtful" if cost >= DOUBTFUL else "good"


def accuracy(costs: Sequence[float]) -> int | None:
    marks = [max(0, 1 - cost / NO_MARKS) for cost in costs]
    return round(100 * sum(marks) / len(marks)) if marks else None


def _is_usual_opening(view: SeatView, bid: Raise) -> bool:
    """On the strongest face, and no higher than the hand plus the hidden dice's usual share."""
    held, one_in = view.held(bid), round(1 / share(bid.face, view.wild_for(bid)))
    strongest = held == max((view.held(counts.lowest) for counts in view.legal.raises), default=0)
    return not view.bids and strongest and bid.count <= held + view.unseen // one_in


def _exact_as_a_chance(read: Read) -> float:
    """An exact call can pay more than Liar. This is the chance at which Liar would be as good."""
    view, chance = read.view, read.of("exact")
    if view.rules.loss == "race":
        # What a showdown moves a seat against its rivals' mean, if half of the guesses are right.
        showdown = (SHOWDOWN_WON + 1) / 2 * (1 + rival_share(view))
        return ((chance * EXACT_CALL - (1 - chance)) / showdown + 1) / 2
    stakes = calling(view, "exact").by_surplus
    return chance * (max(stakes) + 1) / (rival_share(view) + 1)
