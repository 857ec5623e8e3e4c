"""Odds and legal raises for many tables at once. Each array has a row for each table."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..engine.rules import FACES, MAX_SEATS

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.signedinteger[Any]]
Flags: TypeAlias = NDArray[np.bool_]

ALL_FACES = np.array(FACES)
MOST_DICE = MAX_SEATS * 6
CLOSED = 99
"""The lowest count of a face that cannot be bid."""


def _tails(chance: float) -> Floats:
    tails = np.zeros((MOST_DICE + 1, MOST_DICE + 2))
    tails[:, 0] = 1
    for unseen in range(1, MOST_DICE + 1):
        tails[unseen, 1:] = chance * tails[unseen - 1, :-1] + (1 - chance) * tails[unseen - 1, 1:]
    return tails


_TAILS = np.stack([_tails(1 / 6), _tails(1 / 3)]).astype(np.float32).ravel()


def at_least(needed: Ints, unseen: Ints, doubled: Flags) -> Floats:
    """Binomial odds. `doubled` marks the faces that wild 1s count for."""
    row = (doubled * (MOST_DICE + 1) + unseen) * (MOST_DICE + 2)
    return np.asarray(_TAILS.take(row + np.minimum(np.maximum(needed, 0), MOST_DICE + 1)))


def doubled_faces(wild: Flags) -> Flags:
    return wild[:, None] & (ALL_FACES > 1)


def shares(doubled: Flags) -> Floats:
    """The chance that one unseen die counts for each face."""
    return np.where(doubled, np.float32(1 / 3), np.float32(1 / 6))


def lowest_counts(
    count: Ints, face: Ints, total: Ints, wild: Flags, aces: Flags, locked: Flags
) -> Ints:
    """The lowest legal count of each face after a standing bid, which is 0, 0 if there is none.

    `wild` and `aces` hold for this round, so neither does under palifico. `locked` marks a seat
    that must keep to the face.
    """
    opening = count == 0
    lowest = count[:, None] + ((face[:, None] >= ALL_FACES) | opening[:, None])
    on_ones = aces & (face == 1)
    lowest[:, 1:] += (on_ones * (count + 1))[:, None]
    lowest[:, 0] = np.where(aces & ~on_ones, (count + 1) // 2, lowest[:, 0])
    closed = (locked & ~opening)[:, None] & (face[:, None] != ALL_FACES)
    closed[:, 0] |= wild & (opening | ~aces)
    return np.where(closed | (lowest > total[:, None]), CLOSED, lowest)
