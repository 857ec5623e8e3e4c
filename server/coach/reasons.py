"""Why a move is worth making, or why it was not. Each reason is a fact about the position."""

from typing import Literal, TypeAlias

from ..engine.bids import Move, Raise
from .choice import safest_raise
from .grading import MUCH_LIKELIER
from .read import Read
from .working import bid_of

Merit: TypeAlias = Literal[
    "bid_certain",
    "bid_likely",
    "bid_on_a_read",
    "bluff_safest",
    "bluff",
    "bluff_impossible",
    "call_forced",
    "call_impossible",
    "call_unlikely",
    "call_on_a_read",
    "call_no_safe_raise",
    "call_close",
    "exact",
    "exact_for_the_stakes",
]
Fault: TypeAlias = Literal[
    "called_proved",
    "called_likely",
    "called_despite_the_bids",
    "called_too_soon",
    "exact_instead",
    "exact_unlikely",
    "raised_over_impossible",
    "raised_instead",
    "overbid",
]

TELLING = 0.15
"""When the bids move a chance this far, they are the reason, and not the dice in hand."""


def is_unlikely(chance: float) -> bool:
    return round(chance, 9) < 0.5


def merit_of(read: Read, move: Move) -> Merit:
    if isinstance(move, Raise):
        return _merit_of_bid(read, move)
    if move == "exact":
        likeliest = max(safest_raise(read), read.of("liar"))
        outdone = round(likeliest - read.of(move), 9) >= MUCH_LIKELIER
        return "exact_for_the_stakes" if outdone else "exact"
    if read.of(move) == 1:
        return "call_impossible"
    if not read.view.legal.raises:
        return "call_forced"
    if is_unlikely(1 - read.of(move)):
        return "call_on_a_read" if _swing(read, move) < 0 else "call_unlikely"
    return "call_no_safe_raise" if is_unlikely(safest_raise(read)) else "call_close"


def fault_of(read: Read, move: Move, better: Move) -> Fault:
    if move == "exact":
        return "exact_unlikely"
    if move == "liar" and read.of(move) == 0:
        return "called_proved"
    if better == "exact":
        return "exact_instead"
    if move == "liar":
        if is_unlikely(1 - read.of(move)):
            return "called_too_soon"
        return "called_despite_the_bids" if _swing(read, move) > 0 else "called_likely"
    if better == "liar":
        return "raised_over_impossible" if read.of(better) == 1 else "raised_instead"
    return "overbid"


def _merit_of_bid(read: Read, bid: Raise) -> Merit:
    chance = read.of(bid)
    if chance in (0, 1):
        return "bid_certain" if chance else "bluff_impossible"
    if is_unlikely(chance):
        return "bluff_safest" if chance >= safest_raise(read) else "bluff"
    return "bid_on_a_read" if _swing(read, bid) > 0 else "bid_likely"


def _swing(read: Read, move: Move) -> float:
    """How far the bids moved the chance of the move's bid, or 0 if that changed nothing much."""
    bid = bid_of(read.view, move)
    own, swing = read.view.odds(bid), read.of(bid) - read.view.odds(bid)
    return swing if abs(swing) >= TELLING or is_unlikely(own) != is_unlikely(read.of(bid)) else 0
