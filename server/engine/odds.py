"""Binomial odds of a bid, given one hand and nothing about the other cups."""

from functools import lru_cache
from math import comb

from .counting import matching


def share(face: int, wild: bool) -> float:
    """The chance that one unseen die counts for `face`."""
    return 1 / 3 if wild and face != 1 else 1 / 6


def exactly(needed: int, unseen: int, chance: float) -> float:
    if not 0 <= needed <= unseen:
        return 0.0
    return comb(unseen, needed) * chance**needed * (1 - chance) ** (unseen - needed)


@lru_cache(maxsize=4096)
def at_least(needed: int, unseen: int, chance: float) -> float:
    if needed <= 0:
        return 1.0
    return min(1.0, sum((exactly(n, unseen, chance) for n in range(needed, unseen + 1)), 0.0))


def bid_odds(hand: tuple[int, ...], total_dice: int, count: int, face: int, wild: bool) -> float:
    """The chance that the bid is true."""
    return at_least(count - matching(hand, face, wild), total_dice - len(hand), share(face, wild))


def exact_odds(hand: tuple[int, ...], total_dice: int, count: int, face: int, wild: bool) -> float:
    """The chance that the bid is exactly right."""
    return exactly(count - matching(hand, face, wild), total_dice - len(hand), share(face, wild))
