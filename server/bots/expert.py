"""Expert: plays each move against the hidden dice that best fit the bids."""

import numpy as np
from numpy.typing import NDArray

from ..engine.bids import Call, Move, Raise, RaiseRange
from ..engine.odds import at_least, share
from ..engine.view import SeatView
from .beliefs import counting_for, likely_cups
from .bidding import BLUFF_RATE, SUSPICION, maybe_bluff, sensible_calls
from .characters import PLAIN, Temperament
from .stakes import being_called, calling, rival_share

DOUBT = 0.07
"""The share of the likely rolls in which a safe bid may fail."""
BOLDNESS = 2.5
"""What a bold character multiplies `DOUBT` by, and a cautious one divides it by."""
OWN_BLUFF_RATE = 0.1
BLUFF_COST = 0.12
"""The most that a bluff may be worth less than the best move."""
CREDIT = 0.8
"""How far the next player is thought to believe that this seat has a die for its bid."""
CALLS_BELOW = 0.45
CALL_SHARPNESS = 8.0
COMES_BACK = 0.6
"""How much of a showdown rides on a raise that is not called, with one rival."""


def decide(view: SeatView, rng: np.random.Generator, temperament: Temperament = PLAIN) -> Move:
    cups, stakes = likely_cups(view, rng), being_called(view)
    comes_back = COMES_BACK * rival_share(view)
    raises: dict[Raise, float] = {}
    for counts in view.legal.raises:
        held = counting_for(view, counts.lowest, cups)
        found = held.sum(axis=1) + view.held(counts.lowest)
        for bid in _worth_weighing(counts, found, temperament):
            called = _call_chances(view, bid)[held[:, 0]]
            at_stake = called + (1 - called) * comes_back
            raises[bid] = float(at_stake @ stakes.outcomes(found - bid.count)) / len(cups)
    calls: dict[Call, float] = {}
    for call in sensible_calls(view):
        standing = view.bids[-1].move
        found = counting_for(view, standing, cups).sum(axis=1) + view.held(standing)
        calls[call] = float(calling(view, call).outcomes(found - standing.count).mean())
        calls[call] += (call == "liar") * SUSPICION * temperament.suspicion
    if not raises or (calls and max(calls.values()) > max(raises.values())):
        return max(calls, key=calls.__getitem__)
    rate = OWN_BLUFF_RATE + BLUFF_RATE * temperament.bluffing
    return maybe_bluff(view, raises, rate, BLUFF_COST, rng)


def _worth_weighing(
    counts: RaiseRange, found: NDArray[np.int64], temperament: Temperament
) -> list[Raise]:
    """The highest bid that nearly always holds, or else the lowest, and the one above it."""
    doubtful = int(len(found) * DOUBT * BOLDNESS**temperament.boldness)
    safe = min(max(int(np.partition(found, doubtful)[doubtful]), counts.min), counts.max)
    return [counts.at(count) for count in range(safe, min(safe + 1, counts.max) + 1)]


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
