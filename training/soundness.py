"""Exact checks: the solver against published values, and Master against a best response."""

from fractions import Fraction

from liars_dice.bots import master
from liars_dice.engine.bids import Bid, Move
from liars_dice.engine.player import Player
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import SeatView

from .duel import Bids, Duel, Hand, legal_after, value_bounds
from .solver import as_policy, solve

PUBLISHED = {
    Duel(Rules(ones="wild"), (1, 1)): Fraction(-7, 327),
    Duel(Rules(ones="plain"), (1, 1)): Fraction(-1, 9),
    Duel(Rules(ones="wild"), (2, 1)): Fraction(7, 27),
    Duel(Rules(ones="plain"), (2, 1)): Fraction(212027, 771552),
}
"""The worth of a round to its opener, from the README of github.com/thomasahle/snyd."""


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
