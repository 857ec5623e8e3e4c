"""Odds for many tables at once. Each array has a row for each table."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...engine.rules import FACES, MAX_DICE, MAX_SEATS

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.signedinteger[Any]]
Flags: TypeAlias = NDArray[np.bool_]

ALL_FACES = np.array(FACES)
MAX_TABLE_DICE = MAX_SEATS * MAX_DICE
CLOSED = 99
"""The lowest count of a face that cannot be bid."""


def _tails(chance: float) -> Floats:
    tails = np.zeros((MAX_TABLE_DICE + 1, MAX_TABLE_DICE + 2))
    tails[:, 0] = 1
    for unseen in range(1, MAX_TABLE_DICE + 1):
        tails[unseen, 1:] = chance * tails[unseen - 1, :-1] + (1 - chance) * tails[unseen - 1, 1:]
    return tails


_TAILS = np.stack([_tails(1 / 6), _tails(1 / 3)]).astype(np.float32).ravel()


def at_least(needed: Ints, unseen: Ints, doubled: Flags) -> Floats:
    """Binomial odds. `doubled` marks the faces that wild 1s count for."""
    row = (doubled * (MAX_TABLE_DICE + 1) + unseen) * (MAX_TABLE_DICE + 2)
    return np.asarray(_TAILS.take(row + np.minimum(np.maximum(needed, 0), MAX_TABLE_DICE + 1)))


def doubled_faces(wild: Flags) -> Flags:
    return wild[:, None] & (ALL_FACES > 1)


def shares(doubled: Flags) -> Floats:
    """The chance that one unseen die counts for each face."""
    return np.where(doubled, np.float32(1 / 3), np.float32(1 / 6))
