"""Expert: plays each move against the hidden dice that best fit the bids."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray

from ..engine.bids import Call, Move, Raise
from ..engine.odds import at_least, share
from ..engine.view import SeatView
from .beliefs import counting_for, likely_cups
from .bidding import (
    BLUFF_RATE,
    SUSPICION,
    best_raise,
    disproves_standing_bid,
    maybe_bluff,
    sensible_calls,
)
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
    if disproves_standing_bid(view):
        return "liar"
    cups, stakes = likely_cups(view, rng), being_called(view)
    comes_back = COMES_BACK * rival_share(view)
    next_cup, all_cups = cups[:, 0], cups.sum(axis=1)

    def found(bid: Raise) -> NDArray[np.int64]:
        return counting_for(view, bid, all_cups) + view.held(bid)

    def worth(bid: Raise) -> float:
        called = _call_chances(view, bid)[counting_for(view, bid, next_cup)]
        at_stake = called + (1 - called) * comes_back
        return float(at_stake @ stakes.outcomes(found(bid) - bid.count)) / len(cups)

    raises = {bid: worth(bid) for bid in _worth_weighing(view, found, temperament)}
    calls: dict[Call, float] = {}
    for call in sensible_calls(view):
        standing = view.bids[-1].move
        calls[call] = float(calling(view, call).outcomes(found(standing) - standing.count).mean())
        calls[call] += (call == "liar") * SUSPICION * temperament.suspicion
    if not raises or (calls and max(calls.values()) > max(raises.values())):
        return max(calls, key=calls.__getitem__)
    rate = OWN_BLUFF_RATE + BLUFF_RATE * temperament.bluffing
    return maybe_bluff(view, best_raise(view, raises, rng), worth, rate, BLUFF_COST, rng)


def _worth_weighing(
    view: SeatView, found: Callable[[Raise], NDArray[np.int64]], temperament: Temperament
) -> Iterator[Raise]:
    """On each face, the highest count that nearly always holds on the best face, and the next.

    A lower count on a face that the seat is short of would be as safe, but a timid bluff.
    """
    doubt = DOUBT * BOLDNESS**temperament.boldness
    shares = {r: share(r.face, view.wild_for(r.lowest)) for r in view.legal.raises}
    rolls = {r: np.sort(found(r.lowest)) for r in shares}
    safe = {r: int(totals[int(len(totals) * doubt)]) for r, totals in rolls.items()}
    for counts in shares:
        best = max(safe[other] for other in shares if shares[other] == shares[counts])
        least = min(max(best, counts.min), counts.max)
        yield from map(counts.at, range(least, min(least + 1, counts.max) + 1))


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
