"""A seat's view as arrays: the form in which Master plays, and in which it is trained."""

from typing import NamedTuple

import numpy as np

from ...engine.rules import FACES, Rules
from ...engine.settlement import losses
from ...engine.view import SeatView
from ..stakes import as_point_game
from .arrays import SUITS, Array, count_ranges, suit_of
from .records import ROUNDS_RECALLED, read_rounds

BIDS_RECALLED = 4
RULE_FLAGS = (
    ("ones", "aces"),
    ("ones", "stars"),
    ("ones", "zhai"),
    ("exact", "spot_on"),
    ("raises", "no_lower_face"),
    ("raises", "count_or_face"),
    ("loss", "difference"),
)
"""The rules that change how a round is best played, beyond what the legal moves show."""


class Position(NamedTuple):
    rule_flags: Array
    palifico: Array
    may_call_exact: Array
    exact_pays: Array
    """Whether a right exact call would change anybody's dice or points."""
    held: Array
    """The seat's own dice that count. This and the next three are by suit."""
    wild: Array
    lowest: Array
    highest: Array
    seat: Array
    """This and the next two are indexes into the arrays that are by seat."""
    next_seat: Array
    previous_seat: Array
    dice: Array
    """By seat."""
    readings: Array
    """By seat and trait."""
    named: Array
    """By seat and face, the number of bids made in this round."""
    claimed: Array
    """By seat and face, the count of the latest such bid."""
    counts: Array
    """Of the latest bids, newest first, padded with zeros."""
    suits: Array
    opening_suit: Array
    turn: Array
    """The number of bids so far."""


def rule_flags(rules: Rules) -> list[bool]:
    return [getattr(rules, option) == value for option, value in RULE_FLAGS]


def position_of(view: SeatView) -> Position:
    seats, rivals = tuple(player.seat for player in view.players), view.rivals
    named, claimed = np.zeros((2, len(seats), len(FACES)), int)
    for bid in view.bids:
        named[seats.index(bid.seat), bid.face - 1] += 1
        claimed[seats.index(bid.seat), bid.face - 1] = bid.count
    latest = view.bids[::-1][:BIDS_RECALLED]
    padding = [0] * (BIDS_RECALLED - len(latest))
    lowest, highest = count_ranges(view.legal)
    exact_pays = view.legal.exact and bool(
        losses(as_point_game(view.rules), view.players, view.bids[-1].seat, view.seat, "exact", 0)
    )
    position = Position(
        rule_flags=rule_flags(view.rules),
        palifico=view.palifico,
        may_call_exact=view.legal.exact,
        exact_pays=exact_pays,
        held=[view.held(suit) for suit in SUITS],
        wild=[view.wild_for(suit) for suit in SUITS],
        lowest=lowest,
        highest=highest,
        seat=seats.index(view.seat),
        next_seat=seats.index(rivals[0].seat),
        previous_seat=seats.index(rivals[-1].seat),
        dice=[player.dice for player in view.players],
        readings=read_rounds(view.rules, seats, view.history[-ROUNDS_RECALLED:]),
        named=named,
        claimed=claimed,
        counts=[bid.count for bid in latest] + padding,
        suits=[suit_of(bid) for bid in latest] + padding,
        opening_suit=suit_of(view.bids[0]) if view.bids else 0,
        turn=len(view.bids),
    )
    return Position._make(map(np.asarray, position))
