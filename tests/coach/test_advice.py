from itertools import combinations_with_replacement
from statistics import mean

import pytest

from bench.coach import hints_win, verdicts_on
from liars_dice.coach.advice import advise, judge
from liars_dice.coach.grading import accuracy
from liars_dice.coach.moves import BidMove
from liars_dice.engine.bids import Raise
from liars_dice.engine.rules import PRESETS, Rules
from tests.bots.views import view_after


def test_the_first_hint_with_three_5s_is_on_5s():
    assert advise(view_after(Rules(), "45556 23346"), {}).move == BidMove(4, 5)


@pytest.mark.parametrize("seats", [2, 3, 6, 12])
def test_the_usual_opening_is_good(seats):
    for hand in list(combinations_with_replacement("123456", 5))[seats % 7 :: 7]:
        view = view_after(Rules(), " ".join(["".join(hand)] * seats))
        held = {face: hand.count("1") + hand.count(str(face)) for face in range(2, 7)}
        for face in (face for face in held if held[face] == max(held.values())):
            for count in (held[face], held[face] + 5 * (seats - 1) // 3):
                assert judge(view, Raise(count, face), {}).grade == "good"


def test_without_wilds_the_usual_opening_adds_a_sixth():
    view = view_after(PRESETS["no_wilds"], " ".join(["23455"] * 6))
    assert [judge(view, Raise(2 + 25 // part, 5), {}).grade for part in (6, 3)] == [
        "good",
        "blunder",
    ]


@pytest.mark.parametrize(("level", "least"), [("medium", 0.65), ("hard", 0.45)])
def test_following_hints_wins(level, least):
    assert hints_win(level, 100) >= least


def test_calling_a_bid_that_your_own_cup_proves_is_a_blunder():
    verdict = judge(view_after(Rules(), "23456 44456", "2x4"), "liar", {})
    assert (verdict.grade, verdict.reason, verdict.read) == ("blunder", "called_proved", 0)


def test_the_mean_cost_falls_from_easy_through_medium_to_master():
    easy, medium, master = (
        mean(verdict.cost for verdict in verdicts_on(level, 15))
        for level in ("easy", "medium", "master")
    )
    assert easy > medium > master


def test_accuracy_runs_from_0_to_100():
    assert [accuracy(costs) for costs in ([], [0], [0.2], [0, 1], [0.4])] == [None, 100, 50, 50, 0]


def test_an_exact_call_is_graded_by_the_races_stakes():
    """A wrong one drops a point there, but gives no rival the two that a wrong Liar would."""
    point, race = (
        judge(view_after(Rules(exact="spot_on", loss=loss), "23456 44235", "3x4"), "exact", {})
        for loss in ("point", "race")
    )
    assert point.params == race.params
    assert race.cost < point.cost - 0.1
