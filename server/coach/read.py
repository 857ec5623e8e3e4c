"""The read: the chance that a bid is true, given a seat's dice, the bids and the earlier cups.

Each rival's count of a face starts as a binomial, and their clues tilt it. The counts are then
convolved, so nothing is sampled. docs/review.md has the method and its accuracy.
"""

from collections.abc import Mapping
from itertools import accumulate
from math import exp
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec.json import decode

from ..bots.levels import Level
from ..engine.bids import Move, Raise
from ..engine.odds import exactly, share
from ..engine.view import SeatView
from .clues import clues_from
from .form import Form, forms

Levels: TypeAlias = Mapping[int, Level | None]
"""By seat. A seat that has none, or is left out, is a person's."""

PERSON = "person"
WEIGHTS_FILE = Path(__file__).with_name("read_weights.json")
WEIGHTS = decode(WEIGHTS_FILE.read_bytes(), type=dict[str, dict[str, float]])
"""For each level and for a person, each clue's weight. `scripts/fit_read.py` makes them."""
LEAST_DOUBT = 0.0001


class Hidden(NamedTuple):
    """The rivals' dice that count for one face."""

    at_least: list[float]
    """The chance of that many or more, from none to all."""
    shifts: dict[int, float]
    """By seat, how many more the rival is expected to hold because of their bids."""


class Read:
    def __init__(self, view: SeatView, levels: Levels) -> None:
        self.view = view
        self.forms = forms(view)
        self._levels = levels
        self._hidden: dict[tuple[int, bool], Hidden] = {}

    def of(self, move: Move) -> float:
        """The chance that the move is right: the bid true, or the call correct."""
        bid = move if isinstance(move, Raise) else self.view.bids[-1].move
        needed, unseen = bid.count - self.view.held(bid), self.view.unseen
        if move == "exact":
            if not 0 <= needed <= unseen:
                return 0.0
            tail = [*self.hidden(bid).at_least, 0.0]
            return _short_of_certain(tail[needed] - tail[needed + 1])
        if not 0 < needed <= unseen:
            return float((needed <= 0) != (move == "liar"))
        true = self.hidden(bid).at_least[needed]
        return _short_of_certain(1 - true if move == "liar" else true)

    def hidden(self, bid: Raise) -> Hidden:
        key = bid.face, bid.zhai
        if key not in self._hidden:
            self._hidden[key] = self._work_out(bid)
        return self._hidden[key]

    def _work_out(self, bid: Raise) -> Hidden:
        chance = share(bid.face, self.view.wild_for(bid))
        total, shifts = np.ones(1), {}
        for rival in self.view.rivals:
            cup = self._cup(rival.seat, rival.dice, bid, chance)
            shifts[rival.seat] = sum(n * p for n, p in enumerate(cup)) - rival.dice * chance
            total = np.convolve(total, cup)
        return Hidden(list(accumulate(total.tolist()[::-1]))[::-1], shifts)

    def _cup(self, seat: int, dice: int, bid: Raise, chance: float) -> list[float]:
        """The chance that the rival holds none, one, two and so on."""
        weights = WEIGHTS[self._levels.get(seat) or PERSON]
        tilts = [0.0] * (dice + 1)
        for name, strength, values in clues_from(
            self.view, seat, self.forms.get(seat, Form()), bid
        ):
            if weight := weights[name] * strength:
                tilts = [tilt + weight * value for tilt, value in zip(tilts, values, strict=True)]
        cup = [exactly(held, dice, chance) * exp(tilt) for held, tilt in enumerate(tilts)]
        whole = sum(cup)
        return [part / whole for part in cup]


def _short_of_certain(chance: float) -> float:
    """Only the seat's own dice can make a chance 0 or 1."""
    return min(max(round(chance, 4), LEAST_DOUBT), 1 - LEAST_DOUBT)
