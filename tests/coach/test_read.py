from itertools import product
from math import prod

import pytest
from msgspec.structs import replace

from bench.mixed_games import any_table
from bench.read import measure
from liars_dice.bots.levels import LEVELS
from liars_dice.coach.read import PERSON, WEIGHTS, Read
from liars_dice.coach.working import read_table
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Bid, Raise
from liars_dice.engine.odds import share
from liars_dice.engine.reveal import Cup, Reveal, Round
from liars_dice.engine.rules import PRESETS, Rules
from tests.bots.views import turns, view_after


def test_it_comes_true_as_often_as_it_says_and_beats_the_dice_alone():
    own, read, as_people = measure(any_table, 6000, seed=5)
    assert max(read.off_by, as_people.off_by) < 3
    assert read.brier < 0.8 * own.brier


def test_every_level_has_a_weight_for_every_clue():
    assert {level: set(each) for level, each in WEIGHTS.items()} == {
        level: set(WEIGHTS[PERSON]) for level in (*LEVELS, PERSON)
    }


@pytest.mark.parametrize("preset", PRESETS)
def test_it_is_a_chance_that_falls_with_the_count_and_only_the_hand_makes_it_certain(preset):
    for seats in (2, 12):
        for turn in list(turns(PRESETS[preset], seats, seats))[:30]:
            view = engine.seat_view(*turn)
            for face in read_table(view, {}).faces:
                assert face.chances == sorted(face.chances, reverse=True)
                assert face.chances.count(1) == face.working.held
                assert face.chances.count(0) == len(view.hand) - face.working.held


def test_before_any_bid_it_is_the_dice_alone():
    view = view_after(Rules(), "14556 23346 11111")
    for bid in (Raise(count, 5) for count in range(1, 16)):
        assert Read(view, {}).of(bid) == pytest.approx(view.odds(bid), abs=1e-4)


def test_it_agrees_with_listing_what_each_rival_might_hold():
    view = view_after(Rules(exact="spot_on"), "145 233 266", "2x3", "3x6", "4x3")
    read, bid = Read(view, {1: "hard"}), Raise(4, 3)
    cups = [read._cup(rival.seat, rival.dice, bid, share(3, True)) for rival in view.rivals]
    ways = [
        (view.held(bid) + sum(n for n, _ in each), prod(p for _, p in each))
        for each in product(*map(enumerate, cups))
    ]
    assert read.of("exact") == pytest.approx(sum(p for n, p in ways if n == 4), abs=1e-4)
    assert read.of("liar") == pytest.approx(sum(p for n, p in ways if n < 4), abs=1e-4)


def test_a_person_is_believed_as_far_as_their_cups_have_backed_them():
    view = view_after(Rules(), "23346 24456", "3x5")

    def after_rounds_with(*faces):
        bid = Bid(0, 3, 5)
        reveal = Reveal("liar", 1, bid, 0, (Cup(0, faces), Cup(1, view.hand)), (), "")
        return Read(replace(view, history=(Round(False, "", (bid,), reveal),) * 5), {})

    honest, bluffer = after_rounds_with(1, 2, 3, 5, 5), after_rounds_with(2, 2, 3, 4, 6)
    chances = [read.of(Raise(3, 5)) for read in (bluffer, Read(view, {}), honest)]
    assert chances == sorted(chances)
    assert chances[1] > view.odds(Raise(3, 5)) + 0.1
    assert chances[2] > chances[0] + 0.2
