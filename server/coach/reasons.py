"""Why a move is worth making, or why it was not. Each reason is a fact about the position."""

from typing import Literal, NamedTuple, TypeAlias

from ..engine.bids import Move, Raise
from ..engine.odds import exact_odds
from ..engine.view import SeatView

BLUFF_BELOW = 0.5
MUCH_LIKELIER = 0.1

Merit: TypeAlias = Literal[
    "bid_certain",
    "bid_likely",
    "bluff_safest",
    "bluff",
    "bluff_follows",
    "bluff_impossible",
    "call_forced",
    "call_impossible",
    "call_unlikely",
    "call_no_safe_raise",
    "call_on_a_read",
    "exact",
]
Fault: TypeAlias = Literal[
    "called_proved",
    "called_likely",
    "called_too_soon",
    "exact_instead",
    "exact_unlikely",
    "raised_over_impossible",
    "raised_instead",
    "overbid",
    "underbid",
    "weaker_bid",
]
Params: TypeAlias = dict[str, int | float | bool]


class Facts(NamedTuple):
    """About the bid that a move makes, or else the one that it calls."""

    bid: Raise
    held: int
    needed: int
    """How many of the unseen dice must count for the bid to be true."""
    unseen: int
    chance: float
    """That the bid is true, or for an exact call that it is exactly right."""

    @property
    def params(self) -> Params:
        bid = {"count": self.bid.count, "face": self.bid.face, "zhai": self.bid.zhai}
        dice = {"held": self.held, "needed": self.needed, "unseen": self.unseen}
        return {**bid, **dice, "chance": self.chance}


def facts_of(view: SeatView, move: Move) -> Facts:
    bid = move if isinstance(move, Raise) else view.bids[-1].move
    held, chance = view.held(bid), view.odds(bid)
    if move == "exact":
        chance = exact_odds(view.hand, view.total_dice, bid.count, bid.face, view.wild_for(bid))
    return Facts(bid, held, max(0, bid.count - held), view.unseen, chance)


def is_bluff(chance: float) -> bool:
    return round(chance, 9) < BLUFF_BELOW


def is_as_safe(view: SeatView, move: Move, other: Move) -> bool:
    """Whether both are bids, and the first is not much less likely to be true."""
    if not isinstance(move, Raise) or not isinstance(other, Raise):
        return False
    return view.odds(other) <= view.odds(move) + MUCH_LIKELIER


def merit_of(view: SeatView, move: Move) -> Merit:
    facts = facts_of(view, move)
    safest = max((view.odds(counts.lowest) for counts in view.legal.raises), default=0)
    if isinstance(move, Raise):
        return _merit_of_bid(view, facts, safest)
    if move == "exact":
        return "exact"
    if facts.needed > facts.unseen:
        return "call_impossible"
    if not view.legal.raises:
        return "call_forced"
    if is_bluff(facts.chance):
        return "call_unlikely"
    return "call_no_safe_raise" if is_bluff(safest) else "call_on_a_read"


def fault_of(view: SeatView, move: Move, better: Move) -> Fault:
    facts = facts_of(view, move)
    if move == "exact":
        return "exact_unlikely"
    if move == "liar" and facts.needed == 0:
        return "called_proved"
    if better == "exact":
        return "exact_instead"
    if move == "liar":
        return "called_too_soon" if is_bluff(facts.chance) else "called_likely"
    if not isinstance(better, Raise):
        impossible = view.odds(view.bids[-1].move) == 0
        return "raised_over_impossible" if impossible else "raised_instead"
    if not is_as_safe(view, move, better):
        return "overbid"
    return "underbid" if better.count > facts.bid.count else "weaker_bid"


def _merit_of_bid(view: SeatView, facts: Facts, safest: float) -> Merit:
    if facts.needed == 0:
        return "bid_certain"
    if not is_bluff(facts.chance):
        return "bid_likely"
    if facts.needed > facts.unseen:
        return "bluff_impossible"
    if any(bid.face == facts.bid.face and bid.seat != view.seat for bid in view.bids):
        return "bluff_follows"
    return "bluff_safest" if facts.chance >= safest else "bluff"
