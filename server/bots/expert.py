"""Expert: plays each move against the hidden dice that best fit the bids."""

import numpy as np

from ..engine.bids import Move, Raise, matching
from ..engine.rules import FACES
from ..engine.view import SeatView
from .beliefs import likely_cups, rivals_of
from .odds import at_least, share
from .stakes import exact_worth, rival_loss, showdown_worth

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
    cups = likely_cups(view, rng)
    found = cups.sum(axis=1) + [matching(view.hand, face, view.wild) for face in FACES]
    worth: dict[Move, float] = {}
    for face, lowest in view.legal.min_count.items():
        for count in range(lowest, min(lowest + 1, view.total_dice) + 1):
            holds = found[:, face - 1] >= count
            called = _call_chances(view, count, face)[cups[:, 0, face - 1]]
            at_stake = called + (1 - called) * COMES_BACK * rival_loss(view)
            outcome = np.where(holds, rival_loss(view), -1.0)
            worth[Raise(count, face)] = float(at_stake @ outcome) / len(cups)
    if view.bids:
        over = found[:, view.bids[-1].face - 1] - view.bids[-1].count
        worth["liar"] = showdown_worth(view, np.count_nonzero(over < 0) / len(cups))
        if view.legal.exact:
            worth["exact"] = exact_worth(view, np.count_nonzero(over == 0) / len(cups))

    best = max(worth, key=worth.__getitem__)
    if isinstance(best, Raise) and rng.random() < BLUFF_RATE:
        bluffs = [
            move
            for move in worth
            if isinstance(move, Raise)
            and matching(view.hand, move.face, view.wild)
            < matching(view.hand, best.face, view.wild)
            and worth[move] > worth[best] - BLUFF_COST
        ]
        if bluffs:
            return bluffs[rng.integers(len(bluffs))]
    return best


def _call_chances(view: SeatView, count: int, face: int) -> np.ndarray:
    """The chance that the next player calls this bid, by how many of the face they hold."""
    dice = rivals_of(view)[0].dice
    unseen, chance = view.total_dice - dice, share(face, view.wild)
    odds = np.array(
        [
            (1 - CREDIT) * at_least(count - held, unseen, chance)
            + CREDIT * at_least(count - held - 1, unseen - 1, chance)
            for held in range(dice + 1)
        ]
    )
    return np.asarray(1 / (1 + np.exp(CALL_SHARPNESS * (odds - CALLS_BELOW))))
