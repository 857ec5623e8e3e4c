"""The rungs are what they say, and each habit is one that its rival has."""

from itertools import pairwise
from math import sqrt

import pytest

from bench.ladder import PLAYER, RIVAL, games_on, showings
from liars_dice.bots.characters import CHARACTERS, TEMPERAMENTS
from liars_dice.bots.levels import LEVELS
from liars_dice.bots.master.player import is_trained_for
from liars_dice.engine.odds import bid_odds
from liars_dice.engine.rules import PRESETS
from liars_dice.history.records import GameSummary, RecordSeat
from liars_dice.solo.ladder import RUNGS
from liars_dice.solo.tells import TRAITS, tells

LEANS = {
    "bluffs": ("bluffing", 1),
    "bids_high": ("boldness", 1),
    "bids_low": ("boldness", -1),
    "calls_soon": ("suspicion", 1),
    "calls_late": ("suspicion", -1),
}
each_rung = pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: rung.rival)


def test_the_ladder_climbs_through_every_character_level_and_preset():
    assert sorted(rung.rival for rung in RUNGS) == sorted(CHARACTERS)
    levels = [rung.level for rung in RUNGS]
    assert levels == sorted(levels, key=LEVELS.index)
    assert set(levels) == set(LEVELS)
    others = [rung.preset for rung in RUNGS if rung.preset != "classic"]
    assert sorted(others) == sorted(set(PRESETS) - {"classic"})
    assert [*dict.fromkeys(1 + len(rung.bots) for rung in RUNGS)] == [2, 3, 4]


@each_rung
def test_a_rung_is_played_by_its_own_level_and_lean_with_rivals_from_below(rung):
    assert rung.level != "master" or is_trained_for(rung.rules, 1 + len(rung.bots))
    assert all(RUNGS.index(other) < RUNGS.index(rung) for other in rung.bots[1:])
    lean, amount = LEANS[rung.habit]
    assert getattr(TEMPERAMENTS[rung.rival], lean) == amount


@each_rung
@pytest.mark.parametrize("games", [10, pytest.param(80, marks=pytest.mark.thorough)])
def test_a_habit_shows_often_and_more_than_in_a_bot_with_no_lean(rung, games):
    own, plain = map(sum, zip(*(showings(rung, e) for e in games_on(rung, games)), strict=True))
    assert own > max(plain, games / 4)


@pytest.mark.parametrize("games", [pytest.param(200, marks=pytest.mark.thorough)])
def test_following_the_hints_wins_four_in_five_at_first_and_less_on_each_rung(games):
    def share(rung, games):
        return sum(PLAYER in end.game.winners for end in games_on(rung, games)) / games

    # The first rung's games are short, so it can be measured more closely.
    shares = [share(RUNGS[0], 5 * games), *(share(rung, games) for rung in RUNGS[1:])]
    assert 0.75 <= shares[0] <= 0.85
    noise = 2 * sqrt(2 * 0.25 / games)
    assert [(a, b) for a, b in pairwise(shares) if b > a + noise] == []


def is_true_of(tell, played):
    """Checks the page's sentence against the round alone. The rules are Classic."""
    hands = {cup.seat: cup.faces for cup in played.reveal.cups}
    hand, total, bid = hands[tell.seat], sum(map(len, hands.values())), tell.bid
    made = played.bids[tell.decision] if tell.decision < len(played.bids) else None
    before = played.bids[tell.decision - 1] if tell.decision else None
    held = {face: hand.count(face) + hand.count(1) for face in range(2, 7)}
    chance = bid_odds(hand, total, bid.count + (tell.trait == "bids_low"), bid.face, True)
    assert (made.seat if made else played.reveal.caller) == tell.seat
    assert (tell.held, tell.odds) == (held[bid.face], chance)
    assert bid == (before if tell.trait.startswith("calls") else made).move
    least = (before.count, before.face) if before else (0, 6)
    return {
        "bluffs": max(held.values()) > tell.held < bid.count,
        "bids_high": (bid.count - 1, bid.face) > least and chance < 0.9,
        "bids_low": chance >= 0.9,
        "calls_soon": made is None and chance >= 0.4,
        "calls_late": made is not None and chance < 1 / 3,
    }[tell.trait]


def test_a_tell_is_true_of_the_move_that_it_points_to_and_is_never_a_persons():
    seen = set()
    for rung in (rung for rung in RUNGS if rung.preset == "classic"):
        levels = [None, *(bot.level for bot in rung.bots)]
        seats = tuple(RecordSeat(seat, "", level, seat, None) for seat, level in enumerate(levels))
        for end in games_on(rung, 4):
            found = tells(GameSummary(rung.rules, seats, (), len(end.history)), end.history).tells
            assert all(is_true_of(tell, end.history[tell.round]) for tell in found)
            assert PLAYER not in {tell.seat for tell in found}
            cases = sum(t.cases for t in found if (t.seat, t.trait) == (RIVAL, rung.habit))
            assert cases == showings(rung, end)[0]
            seen |= {tell.trait for tell in found}
    assert seen == set(TRAITS)
