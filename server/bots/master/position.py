"""A seat's view as arrays: the form in which Master plays, and in which it was trained."""

from typing import NamedTuple

import numpy as np

from ...engine.counting import matching
from ...engine.rules import FACES, MAX_SEATS
from ...engine.view import SeatView
from ..stakes import calling
from .batch import CLOSED, Flags, Floats, Ints
from .habits import ROUNDS_RECALLED, TRAITS, read_rounds

BIDS_RECALLED = 4


class Position(NamedTuple):
    """A row for each table. Seats are those with dice, in playing order from the seat on turn."""

    wild: Flags
    aces: Flags
    palifico: Flags
    spot_on: Flags
    may_call_exact: Flags
    exact_pays: Flags
    held: Ints
    """The dice of the seat on turn that count for each face."""
    dice: Ints
    """By seat, padded with zeros."""
    readings: Floats
    """By seat and trait."""
    named: Floats
    """By seat and face, the number of bids made in this round."""
    lowest: Ints
    counts: Ints
    """Of the latest bids, newest first, padded with zeros."""
    faces: Ints
    opening_face: Ints
    turn: Ints
    """The number of bids so far."""


def position_of(view: SeatView) -> Position:
    rules, rivals = view.rules, view.rivals
    seats = [view.seat, *(rival.seat for rival in rivals)]
    dice = np.zeros((1, MAX_SEATS), np.int64)
    dice[0, : len(seats)] = [len(view.hand), *(rival.dice for rival in rivals)]
    known = read_rounds(rules, view.history[-ROUNDS_RECALLED:])
    readings = np.zeros((1, MAX_SEATS, len(TRAITS)), np.float32)
    for place, seat in enumerate(seats):
        readings[0, place] = known.get(seat, 0)
    named = np.zeros((1, MAX_SEATS, 6), np.float32)
    for bid in view.bids:
        named[0, seats.index(bid.seat), bid.face - 1] += 1
    latest = view.bids[::-1][:BIDS_RECALLED]
    padding = [0] * (BIDS_RECALLED - len(latest))
    spot_on = rules.exact == "spot_on"
    return Position(
        wild=np.array([view.wild]),
        aces=np.array([view.wild and rules.ones == "aces"]),
        palifico=np.array([view.palifico]),
        spot_on=np.array([spot_on]),
        may_call_exact=np.array([view.legal.exact]),
        exact_pays=np.array([view.legal.exact and max(calling(view, "exact").by_surplus) > 0]),
        held=np.array([[matching(view.hand, face, view.wild) for face in FACES]]),
        dice=dice,
        readings=readings,
        named=named,
        lowest=np.array([[view.legal.min_count.get(face, CLOSED) for face in FACES]]),
        counts=np.array([[bid.count for bid in latest] + padding]),
        faces=np.array([[bid.face for bid in latest] + padding]),
        opening_face=np.array([view.bids[0].face if view.bids else 0]),
        turn=np.array([len(view.bids)]),
    )
