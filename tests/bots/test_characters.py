"""Each trait shows at each level, and the cast is seated without repeats."""

import numpy as np
import pytest

from liars_dice.bots.arena import winners
from liars_dice.bots.characters import CHARACTERS, TEMPERAMENTS, Temperament
from liars_dice.bots.levels import LEVELS
from liars_dice.bots.players import BOTS, decide
from liars_dice.engine.bids import Raise
from liars_dice.engine.rules import MAX_SEATS, Rules
from tests.support.positions import Table


@pytest.fixture(scope="module")
def views():
    seen = []

    def noting(view, rng):
        seen.append(view)
        return BOTS["master"](view, rng)

    list(winners([noting] * 4, Rules(), 5, seed=1))
    return seen


def shown(trait, view, move):
    """How much of the trait a move shows, or None if it says nothing of it."""
    if trait == "suspicion":
        return move == "liar"
    if not isinstance(move, Raise):
        return None
    if trait == "boldness":
        return move.count
    return view.held(move) < max(view.held(counts.lowest) for counts in view.legal.raises)


@pytest.mark.parametrize("trait", Temperament._fields)
@pytest.mark.parametrize("level", LEVELS)
def test_a_trait_shows_in_the_moves_of_every_level(level, trait, views):
    def showing(amount):
        temperament = Temperament(**{trait: amount})
        for seed, view in enumerate(views):
            yield shown(trait, view, decide(level, view, np.random.default_rng(seed), temperament))

    pairs = [pair for pair in zip(showing(-1), showing(1), strict=True) if None not in pair]
    less, more = np.mean(pairs, axis=0)
    assert more > less + 0.03


def test_there_is_a_character_with_a_temperament_of_its_own_for_every_seat():
    assert len({TEMPERAMENTS[character] for character in CHARACTERS}) == MAX_SEATS


def test_a_bot_is_any_of_the_cast_unless_the_host_names_one():
    tables = [Table("Ann", seed=seed).do("Ann", "add_bot", level="easy") for seed in range(80)]
    assert {table.room.seats[1].character for table in tables} == set(CHARACTERS)
    assert {table.room.seats[1].colour for table in tables} == set(range(1, MAX_SEATS))
    table = Table("Ann").do("Ann", "add_bot", level="easy", character="rusty")
    assert table.room.seats[1].name == "Rusty"
    assert table.refusal("Ann", "add_bot", level="hard", character="rusty") == "name_taken"
