import random
from statistics import mean
from typing import get_args

import pytest
from msgspec.structs import replace

from liars_dice.bots import master
from liars_dice.bots.arena import play_games, seated
from liars_dice.bots.players import BOTS
from liars_dice.coach.advice import advise, judge
from liars_dice.coach.grading import OFTEN, accuracy
from liars_dice.coach.moves import engine_move
from liars_dice.coach.reasons import Fault, Merit, facts_of, merit_of
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Raise
from liars_dice.engine.replay import turns_of
from liars_dice.engine.rules import PRESETS, Rules
from tests.bots.views import random_move, turns, view_after
from tests.support.positions import EVERY_PAIR


@pytest.fixture(scope="module")
def views():
    return [
        engine.seat_view(*turn)
        for seed, rules in enumerate(EVERY_PAIR)
        for turn in list(turns(replace(rules, dice=3), (2, 3, 12)[seed % 3], seed))[:25]
    ]


def is_true(view, move, reason, params):
    """Each reason as docs/protocol.md words it."""
    chance, raises = params["chance"], view.legal.raises
    safest = max((view.odds(counts.lowest) for counts in raises), default=0)
    named = any(bid.face == params["face"] and bid.seat != view.seat for bid in view.bids)
    bid, liar, unlikely = isinstance(move, Raise), move == "liar", chance < 0.4999999
    return {
        "bid_certain": bid and chance == 1,
        "bid_likely": bid and not unlikely,
        "bluff": bid and unlikely and chance > 0,
        "bluff_follows": bid and unlikely and named,
        "bluff_safest": bid and unlikely and chance == safest,
        "bluff_impossible": bid and chance == 0,
        "call_forced": liar and not raises,
        "call_impossible": liar and chance == 0,
        "call_unlikely": liar and unlikely,
        "call_no_safe_raise": liar and not unlikely and safest < 0.5,
        "call_on_a_read": liar and not unlikely,
        "exact": move == "exact",
    }[reason]


def test_every_merit_is_true_of_its_position(views):
    rng, met = random.Random(1), set()
    for view in views:
        for move in (*view.legal.calls, random_move(view.legal, rng)):
            reason = merit_of(view, move)
            assert is_true(view, move, reason, facts_of(view, move).params), (view, move, reason)
            met.add(reason)
    assert met == set(get_args(Merit))


def test_a_hint_and_whatever_master_often_does_are_good_and_the_mix_adds_up(views):
    for view in views[::3]:
        hint = engine_move(advise(view).move)
        verdict = judge(view, hint)
        chances = [option.chance for option in verdict.options]
        assert (sum(chances), chances) == (pytest.approx(1), sorted(chances, reverse=True))
        often = [engine_move(option.move) for option in verdict.options if option.chance >= OFTEN]
        for move in {hint, *often}:
            assert view.legal.allows(move)
            if not (move == "liar" and view.proves_standing_bid and view.legal.exact):
                assert judge(view, move).grade == "good"


def test_a_hint_is_a_bluff_only_when_master_often_makes_no_other_move(views):
    bluffs = [view for view in views if advise(view).reason.startswith("bluff")]
    assert 0 < len(bluffs) < len(views) / 2
    for view in bluffs:
        options = judge(view, engine_move(advise(view).move)).options
        assert all(option.bluff for option in options if option.chance >= OFTEN)


def test_any_move_has_a_cost_and_a_reason_that_fits_its_grade(views):
    rng = random.Random(2)
    for view in views[::2]:
        verdict = judge(view, random_move(view.legal, rng))
        assert 0 <= verdict.cost <= 1
        assert verdict.reason in get_args(Merit if verdict.grade == "good" else Fault)
        assert verdict.grade != "blunder" or verdict.reason not in ("underbid", "weaker_bid")


def test_calling_a_bid_that_your_own_cup_proves_is_a_blunder(views):
    proved = [view for view in views if view.proves_standing_bid and view.legal.raises]
    assert len(proved) > 10
    for view in (*proved, view_after(Rules(), "2 666", "3x6")):
        verdict = judge(view, "liar")
        assert (verdict.grade, verdict.reason) == ("blunder", "called_proved")


def test_under_rules_that_master_does_not_know_moves_are_graded_by_the_odds(monkeypatch):
    monkeypatch.setattr(master, "move_worths", lambda view: {}, raising=False)
    view = view_after(Rules(), "23456 44456", "2x3")
    assert (judge(view, Raise(3, 4)).grade, judge(view, Raise(9, 2)).grade) == ("good", "blunder")


def test_the_mean_cost_falls_from_easy_through_medium_to_master():
    def mean_cost(level):
        movers = [seated(BOTS[level]), seated(BOTS["hard"])]
        return mean(
            judge(view, move).cost
            for end in play_games(movers, PRESETS["classic"], 15, seed=1)
            for view, move, _ in turns_of(end.game.rules, (0, 1), end.history)
            if view.seat == 0
        )

    assert mean_cost("easy") > mean_cost("medium") > mean_cost("master")


def test_accuracy_runs_from_0_to_100():
    assert [accuracy(costs) for costs in ([], [0], [0.2], [0, 1], [0.4])] == [None, 100, 50, 50, 0]


def test_an_exact_call_is_graded_by_the_races_stakes():
    """A wrong one drops a point there, but gives no rival the two that a wrong Liar would."""
    point, race = (
        judge(view_after(Rules(exact="spot_on", loss=loss), "23456 44235", "3x4"), "exact")
        for loss in ("point", "race")
    )
    assert point.params == race.params
    assert race.cost < point.cost - 0.1
