"""Expert: plays each move against the hidden dice that best fit the bids."""

import numpy as np

from ..engine.bids import Move, Raise
from ..engine.odds import at_least, share
from ..engine.view import SeatView
from .beliefs import counting_for, likely_cups
from .stakes import being_called, calling, rival_share

BLUFF_RATE = 0.1
BLUFF_COST = 0.12
"""The most that a bluff may be worth less than the best move."""
CREDIT = 0.8
"""How far the next player is thought to believe that this seat has a die for its bid."""
CALLS_BELOW = 0.45
CALL_SHARPNESS = 8.0
COMES_BACK = 0.6
"""How much of a showdown rides on a raise that is not called, with one rival."""


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    cups, stakes = likely_cups(view, rng), being_called(view)
    comes_back = COMES_BACK * rival_share(view)
    worth: dict[Move, float] = {}
    for counts in view.legal.raises:
        held = counting_for(view, counts.lowest, cups)
        found = held.sum(axis=1) + view.held(counts.lowest)
        for bid in map(counts.at, range(counts.min, min(counts.min + 1, counts.max) + 1)):
            called = _call_chances(view, bid)[held[:, 0]]
            at_stake = called + (1 - called) * comes_back
            worth[bid] = float(at_stake @ stakes.outcomes(found - bid.count)) / len(cups)
    for call in view.legal.calls:
        standing = view.bids[-1].move
        found = counting_for(view, standing, cups).sum(axis=1) + view.held(standing)
        worth[call] = float(calling(view, call).outcomes(found - standing.count).mean())

    best = max(worth, key=worth.__getitem__)
    if isinstance(best, Raise) and rng.random() < BLUFF_RATE:
        bluffs = [
            move
            for move in worth
            if isinstance(move, Raise)
            and view.held(move) < view.held(best)
            and worth[move] > worth[best] - BLUFF_COST
        ]
        if bluffs:
            return bluffs[rng.integers(len(bluffs))]
    return best


def _call_chances(view: SeatView, bid: Raise) -> np.ndarray:
    """The chance that the next player calls this bid, by how many of the face they hold."""
    dice = view.rivals[0].dice
    unseen, chance = view.total_dice - dice, share(bid.face, view.wild_for(bid))
    odds = np.array(
        [
            (1 - CREDIT) * at_least(bid.count - held, unseen, chance)
            + CREDIT * at_least(bid.count - held - 1, unseen - 1, chance)
            for held in range(dice + 1)
        ]
    )
    return np.asarray(1 / (1 + np.exp(CALL_SHARPNESS * (odds - CALLS_BELOW))))
