"""The array forms that the server and the training code share.

A function that takes `xp` runs on numpy in the server and on jax.numpy in training.
"""

from types import ModuleType
from typing import Any, TypeAlias

import numpy as np

from ...engine import odds
from ...engine.bids import Bid, Legal, Raise
from ...engine.rules import FACES, MAX_DICE, MAX_SEATS

Array: TypeAlias = Any
"""From either library. The two have no type in common."""
Namespace: TypeAlias = ModuleType

SUITS = tuple(Raise(1, face, zhai) for zhai in (False, True) for face in FACES)
"""A suit is a face, bid either ordinarily or as zhai. In arrays a bid is a count and a suit."""
MAX_TABLE_DICE = MAX_SEATS * MAX_DICE
CLOSED = 99
"""The lowest count of a suit that cannot be bid."""

_SHARES = np.array([odds.share(2, wild) for wild in (False, True)], np.float32)


def suit_of(bid: Bid | Raise) -> int:
    return len(FACES) * bid.zhai + bid.face - 1


def raise_of(count: int, suit: int) -> Raise:
    return Raise(count, SUITS[suit].face, SUITS[suit].zhai)


def count_ranges(legal: Legal) -> tuple[list[int], list[int]]:
    """The lowest and the highest legal count of each suit."""
    lowest, highest = [CLOSED] * len(SUITS), [0] * len(SUITS)
    for counts in legal.raises:
        suit = suit_of(counts.lowest)
        lowest[suit], highest[suit] = counts.min, counts.max
    return lowest, highest


def _tails(chance: float) -> Array:
    tails = np.zeros((MAX_TABLE_DICE + 1, MAX_TABLE_DICE + 2))
    tails[:, 0] = 1
    for unseen in range(1, MAX_TABLE_DICE + 1):
        tails[unseen, 1:] = chance * tails[unseen - 1, :-1] + (1 - chance) * tails[unseen - 1, 1:]
    return tails


_TAILS = np.stack([_tails(chance) for chance in _SHARES.tolist()]).astype(np.float32).ravel()


def at_least(xp: Namespace, needed: Array, unseen: Array, wild: Array) -> Array:
    """Binomial odds. `wild` marks the bids that 1s count for."""
    row = (wild * (MAX_TABLE_DICE + 1) + unseen) * (MAX_TABLE_DICE + 2)
    return xp.take(_TAILS, row + within(xp, needed, 0, MAX_TABLE_DICE + 1), mode="clip")


def shares(xp: Namespace, wild: Array) -> Array:
    """The chance that one unseen die counts."""
    return xp.where(wild, _SHARES[1], _SHARES[0])


def within(xp: Namespace, values: Array, low: float, high: float) -> Array:
    """Like `clip`, which numpy is slow to start on arrays this small."""
    return xp.minimum(xp.maximum(values, low), high)
