"""Makes Master's endgame tables with the solver, and checks both by exact best responses."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import product

from liars_dice.bots import master
from liars_dice.bots.master.endgame import MOST_DICE, SOLVED, Endgame, bids_recalled, key_of
from liars_dice.engine.bids import Bid, Move, Raise
from liars_dice.engine.player import Player
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import SeatView

from .duel import Bids, Duel, Hand, legal_after, value_bounds
from .solver import as_policy, solve

DUELS = [
    Duel(rules, (opener, other))
    for rules in SOLVED
    for opener, other in product(range(1, MOST_DICE + 1), repeat=2)
]
SOLVER_STEPS = 400
PUBLISHED = {
    Duel(Rules(ones="wild"), (1, 1)): Fraction(-7, 327),
    Duel(Rules(ones="plain"), (1, 1)): Fraction(-1, 9),
    Duel(Rules(ones="wild"), (2, 1)): Fraction(7, 27),
    Duel(Rules(ones="plain"), (2, 1)): Fraction(212027, 771552),
}
"""The worth of a round to its opener, from the README of github.com/thomasahle/snyd."""


def solve_endgame(duels: Iterable[Duel], steps: int = SOLVER_STEPS) -> Endgame:
    table: dict[int, dict[Move, int]] = {}
    for duel in duels:
        solution = solve(duel, bids_recalled(sum(duel.dice)), steps)
        for ((seat, bids), hand), weights in solution.items():
            # A key takes the seat from the number of bids, so a forgotten one is put back.
            forgotten = [Raise(1, 1)] * ((seat + len(bids)) % 2)
            key = key_of(SOLVED.index(duel.rules), hand, duel.dice[1 - seat], [*forgotten, *bids])
            table[key] = weights
    return Endgame.of(table)


def solved_bounds(duel: Duel, recall: int = 5, steps: int = 500) -> tuple[float, float]:
    return value_bounds(duel, as_policy(solve(duel, recall, steps), recall))


def master_bounds(duel: Duel) -> tuple[float, float]:
    """`value_bounds` of the Master that the server plays, asked through real views."""
    players = tuple(Player(seat, dice) for seat, dice in enumerate(duel.dice))

    def policy(bids: Bids, hand: Hand) -> dict[Move, float]:
        made = tuple(Bid(turn % 2, bid.count, bid.face) for turn, bid in enumerate(bids))
        legal = legal_after(duel, bids[-1] if bids else None)
        view = SeatView(duel.rules, len(bids) % 2, hand, players, False, made, legal, ())
        return master.move_chances(view)

    return value_bounds(duel, policy)
