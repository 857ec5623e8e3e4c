"""Master's tables for the last few dice: two seats, with one or two dice each."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from ...engine.bids import Bid, Move, Raise
from ...engine.rules import FACES, Rules
from ...engine.view import SeatView
from ..bidding import disproves_standing_bid
from .arrays import Array

SHIPPED_TABLES = Path(__file__).with_name("endgame.npz")
MOST_DICE = 2
MOVES: tuple[Move, ...] = (
    *(Raise(count, face) for count in range(1, 2 * MOST_DICE + 1) for face in FACES),
    "liar",
    "exact",
)
SOLVED = (
    Rules(ones="wild"),
    Rules(ones="wild", exact="spot_on"),
    Rules(ones="plain"),
    Rules(ones="plain", exact="spot_on"),
    Rules(ones="aces"),
    Rules(ones="aces", exact="spot_on"),
)


def solved_as(rules: Rules) -> int | None:
    """Which of `SOLVED` plays a round between two seats just as these rules do, if any.

    Calza and palifico need a third seat, a point is at stake just as a die is, and the other
    options that are set aside here matter only between rounds.
    """
    plain = Rules()
    alike = replace(
        rules,
        exact="off" if rules.exact == "calza" else rules.exact,
        loss="die" if rules.for_points else rules.loss,
        palifico="off",
        dice=plain.dice,
        points=plain.points,
        opens=plain.opens,
    )
    return SOLVED.index(alike) if alike in SOLVED else None


def bids_recalled(total_dice: Array) -> Array:
    """With four dice, a fourth bid would triple the size of the tables."""
    return 3 + (total_dice < 4)


def packed_key(
    solved: int, low: Array, high: Array, rival_dice: Array, turn: Array, latest: Sequence[Array]
) -> Array:
    """One number for all that the tables tell apart, from numbers or from arrays.

    `high` is 0 for a hand of one die. `latest` has the count and face of four bids, newest first.
    """
    key = ((solved * MOST_DICE + rival_dice - 1) * 2 + turn % 2) * 49 + low * 7 + high
    recall = bids_recalled(1 + (high > 0) + rival_dice)
    for age, (count, face) in reversed(list(enumerate(latest))):
        key = key * len(MOVES) + ((count - 1) * 6 + face) * (age < recall) * (age < turn)
    return key


def key_of(solved: int, hand: tuple[int, ...], rival_dice: int, bids: Sequence[Bid | Raise]) -> int:
    latest = [*((bid.count, bid.face) for bid in reversed(bids)), *[(0, 0)] * 4][:4]
    return int(packed_key(solved, hand[0], sum(hand[1:]), rival_dice, len(bids), latest))


class Endgame(NamedTuple):
    """An entry for each move that is played, sorted by key."""

    keys: Array
    moves: Array
    weights: Array

    @classmethod
    def of(cls, table: Mapping[int, Mapping[Move, int]]) -> "Endgame":
        entries = [
            (key, MOVES.index(move), weight)
            for key in sorted(table)
            for move, weight in table[key].items()
        ]
        keys, moves, weights = np.array(entries).T
        return cls(keys.astype(np.int32), moves.astype(np.int8), weights.astype(np.int16))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, keys=self.keys, moves=self.moves, weights=self.weights)

    @classmethod
    def load(cls, path: Path) -> "Endgame":
        with np.load(path, allow_pickle=False) as stored:
            return cls(*(stored[name] for name in cls._fields))

    def move_chances(self, view: SeatView) -> dict[Move, float]:
        """Empty beyond the dice and rules that the tables cover, or after bids they never make."""
        rivals = [p.dice for p in view.players if p.dice and p.seat != view.seat]
        if len(rivals) > 1 or max(rivals[0], len(view.hand)) > MOST_DICE:
            return {}
        if (solved := solved_as(view.rules)) is None:
            return {}
        if disproves_standing_bid(view):
            # The solver also raises here, where that would win in the end too.
            return {"liar": 1.0}
        key = key_of(solved, view.hand, rivals[0], view.bids)
        # A key of another type would have numpy convert the whole table for each search.
        start, end = self.keys.searchsorted(np.array([key, key + 1], self.keys.dtype))
        moves = [MOVES[move] for move in self.moves[start:end]]
        weights = dict(zip(moves, self.weights[start:end].tolist(), strict=True))
        if view.bids and view.legal.raises and view.held(view.bids[-1]) >= view.bids[-1].count:
            # The solver leaves a trace of this call where every raise loses too.
            weights.pop("liar", None)
        return {move: weight / sum(weights.values()) for move, weight in weights.items()}
