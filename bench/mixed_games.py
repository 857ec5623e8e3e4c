"""Arena games among the characters, for fitting the read and for measuring it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from liars_dice.bots.arena import play_games, seated
from liars_dice.bots.characters import CHARACTERS, TEMPERAMENTS
from liars_dice.bots.levels import LEVELS, Level
from liars_dice.bots.players import BOTS
from liars_dice.engine.bids import Move
from liars_dice.engine.replay import turns_of
from liars_dice.engine.reveal import Round
from liars_dice.engine.rules import PRESETS, Rules
from liars_dice.engine.view import SeatView

SEATS = (2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4, 5, 6, 8, 12)


class Played(NamedTuple):
    rules: Rules
    levels: dict[int, Level]
    rounds: tuple[Round, ...]

    def turns(self) -> Iterator[tuple[SeatView, Move, Round]]:
        return turns_of(self.rules, list(self.levels), self.rounds)


def play(rules: Rules, levels: Sequence[Level], rng: np.random.Generator) -> Played:
    """One game, with a character drawn for each seat."""
    cast = [TEMPERAMENTS[CHARACTERS[index]] for index in rng.permutation(len(CHARACTERS))]
    movers = [seated(partial(BOTS[level], temperament=cast.pop())) for level in levels]
    end = next(play_games(movers, rules, 1, int(rng.integers(2**32))))
    return Played(rules, dict(enumerate(levels)), end.history)


def any_table(rng: np.random.Generator) -> Played:
    """Half are Classic, and half seat one level only, as a solo game does."""
    presets = list(PRESETS.values())
    rules = Rules() if rng.random() < 0.5 else presets[rng.integers(len(presets))]
    seats = SEATS[rng.integers(len(SEATS))]
    drawn = [LEVELS[index] for index in rng.integers(len(LEVELS), size=seats)]
    return play(rules, drawn if rng.random() < 0.5 else drawn[:1] * seats, rng)
