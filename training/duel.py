"""One round between two seats, worth +1 to its winner and -1 to its loser."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np

from liars_dice.bots.master.arrays import Array
from liars_dice.engine.bids import Bid, Call, Legal, Move, Raise
from liars_dice.engine.counting import has_wild_ones, matching
from liars_dice.engine.raising import legal_moves
from liars_dice.engine.rules import FACES, Rules

Hand: TypeAlias = tuple[int, ...]
Bids: TypeAlias = tuple[Raise, ...]
Policy: TypeAlias = Callable[[Bids, Hand], Mapping[Move, float]]


class Duel(NamedTuple):
    rules: Rules
    dice: tuple[int, int]
    """The opener, seat 0, comes first."""


@cache
def hands(dice: int) -> tuple[list[Hand], Array]:
    """Every sorted hand, and the chance of each."""
    rolls = Counter(tuple(sorted(roll)) for roll in product(FACES, repeat=dice))
    return list(rolls), np.array(list(rolls.values())) / 6**dice


@cache
def legal_after(duel: Duel, standing: Raise | None) -> Legal:
    bid = Bid(0, standing.count, standing.face) if standing else None
    return legal_moves(duel.rules, False, bid, 1, sum(duel.dice), 2)


@cache
def moves_after(duel: Duel, standing: Raise | None) -> tuple[list[Raise], list[Call]]:
    legal = legal_after(duel, standing)
    raises = [
        counts.at(count) for counts in legal.raises for count in range(counts.min, counts.max + 1)
    ]
    calls: tuple[Call, ...] = ("liar", "exact")
    return raises, [call for call in calls if legal.allows(call)]


@cache
def payoff(duel: Duel, caller: int, standing: Raise, call: Call) -> Array:
    """What the caller wins, by the caller's hand and the bidder's."""
    wild = has_wild_ones(duel.rules, False)
    own, other = (
        [matching(hand, standing.face, wild) for hand in hands(duel.dice[seat])[0]]
        for seat in (caller, 1 - caller)
    )
    found = np.add.outer(own, other)
    return np.where(found < standing.count if call == "liar" else found == standing.count, 1.0, -1)


def best_response(duel: Duel, policy: Policy, seat: int) -> float:
    """The most that `seat` can win against `policy`: exact, and recalling every bid."""
    rival_hands, rival_chances = hands(duel.dice[1 - seat])
    own_chances = hands(duel.dice[seat])[1]

    def worth(bids: Bids, reach: Array) -> Array:
        """By own hand. `reach` is the chance that the rival has each hand and made these bids."""
        if len(bids) % 2 == seat:
            raises, calls = moves_after(duel, bids[-1] if bids else None)
            options: list[Array] = [payoff(duel, seat, bids[-1], call) @ reach for call in calls]
            options += [worth((*bids, bid), reach) for bid in raises]
            return np.asarray(np.max(options, axis=0))
        branches: dict[Move, Array] = {}
        for index in reach.nonzero()[0].tolist():
            for move, chance in policy(bids, rival_hands[index]).items():
                branches.setdefault(move, np.zeros(len(reach)))[index] = reach[index] * chance
        total = np.zeros(len(own_chances))
        for move, branch in branches.items():
            if isinstance(move, Raise):
                total += worth((*bids, move), branch)
            else:
                total -= branch @ payoff(duel, 1 - seat, bids[-1], move)
        return total

    return float(own_chances @ worth((), rival_chances))


def value_bounds(duel: Duel, policy: Policy) -> tuple[float, float]:
    """What `policy` is sure of as the opener, and the most that an opener can win against it.

    The round's exact value lies between the two. Half of the gap is the policy's exploitability.
    """
    return -best_response(duel, policy, 1), best_response(duel, policy, 0)
