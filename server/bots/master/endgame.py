"""Master's tables for the last few dice: two seats, with one or two dice each."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...engine.bids import Bid, Move, Raise
from ...engine.rules import FACES, OPTIONS, Rules
from ...engine.view import SeatView
from .batch import Ints

MOST_DICE = 2
MOVES: tuple[Move, ...] = (
    *(Raise(count, face) for count in range(1, 2 * MOST_DICE + 1) for face in FACES),
    "liar",
    "exact",
)


def bids_recalled(total_dice: int) -> int:
    """With four dice, a fourth bid would triple the size of the tables."""
    return 4 if total_dice < 4 else 3


def key_of(
    rules: Rules, hand: tuple[int, ...], rival_dice: int, bids: Sequence[Bid | Raise]
) -> int:
    """One number for all that the tables tell apart. Calza and palifico need a third seat."""
    key = OPTIONS["ones"].index(rules.ones) * 2 + (rules.exact == "spot_on")
    key = (key * MOST_DICE + rival_dice - 1) * 2 + len(bids) % 2
    key = key * 49 + hand[0] * 7 + sum(hand[1:])
    latest = bids[-bids_recalled(len(hand) + rival_dice) :]
    recalled = [(bid.count - 1) * 6 + bid.face for bid in latest]
    for number in [0] * (4 - len(recalled)) + recalled:
        key = key * len(MOVES) + number
    return key


class Endgame(NamedTuple):
    """An entry for each move that is played, sorted by key."""

    keys: Ints
    moves: Ints
    weights: Ints

    @classmethod
    def of(cls, table: Mapping[int, Mapping[Move, int]]) -> "Endgame":
        entries = [
            (key, MOVES.index(move), weight)
            for key in sorted(table)
            for move, weight in table[key].items()
        ]
        keys, moves, weights = np.array(entries).T
        return cls(keys.astype(np.int32), moves.astype(np.int8), weights.astype(np.int16))

    @classmethod
    def load(cls, path: Path) -> "Endgame":
        with np.load(path, allow_pickle=False) as stored:
            return cls(*(stored[name] for name in cls._fields))

    def move_chances(self, view: SeatView) -> dict[Move, float]:
        """Empty with more dice than the tables cover, or after bids that they never make."""
        rivals = [p.dice for p in view.players if p.dice and p.seat != view.seat]
        if len(rivals) > 1 or max(rivals[0], len(view.hand)) > MOST_DICE:
            return {}
        key = key_of(view.rules, view.hand, rivals[0], view.bids)
        # A key of another type would have numpy convert the whole table for each search.
        start, end = self.keys.searchsorted(np.array([key, key + 1], self.keys.dtype))
        moves, weights = self.moves[start:end].tolist(), self.weights[start:end].tolist()
        return {MOVES[m]: weight / sum(weights) for m, weight in zip(moves, weights, strict=True)}
