import random
from itertools import cycle, product

import numpy as np
import pytest
from msgspec.structs import replace

from liars_dice.bots.arena import play_games, seated, winners
from liars_dice.bots.beliefs import trust_in
from liars_dice.bots.characters import PLAIN, TEMPERAMENTS
from liars_dice.bots.guessing import guesses_lie
from liars_dice.bots.levels import LEVELS
from liars_dice.bots.master import is_trained_for
from liars_dice.bots.players import BOTS, decide
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Raise
from liars_dice.engine.reveal import Cup, commit_to
from liars_dice.engine.rules import MAX_SEATS, PRESETS
from tests.bots.views import called_round, game_after, moves_of, turns, view_after
from tests.support.positions import EVERY_PAIR

CLASSIC, SPOT_ON, PERUDO = PRESETS["classic"], PRESETS["spot_on"], PRESETS["perudo"]
THINKERS = LEVELS[1:]


@pytest.fixture(scope="module")
def situations():
    """Turns under every pair of options, and from every number of seats with every of dice."""
    rng = random.Random(1)
    sizes = list(product(range(2, MAX_SEATS + 1), range(1, 7)))
    met = []
    for number, rules in enumerate(EVERY_PAIR * 6):
        seats, dice = sizes[number % len(sizes)]
        game = list(turns(replace(rules, dice=dice), seats, number))
        met += rng.sample(game, min(len(game), 8)) + game[-2:]
        met += [turn for turn in game if turn[0].palifico][:4]
    return met


@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_legal_under_any_rules_at_any_table(level, situations):
    rng, temperaments = np.random.default_rng(1), cycle([PLAIN, *TEMPERAMENTS.values()])
    for game, history in situations:
        view = engine.seat_view(game, history)
        move = decide(level, view, rng, next(temperaments))
        assert view.legal.allows(move), (view, move)
        assert isinstance(move, str) or type(move.count) is type(move.face) is int


def test_a_seats_view_changes_with_its_own_dice_and_with_no_others(situations):
    def rerolled(game, seats):
        cups = tuple(
            Cup(cup.seat, tuple(face % 6 + 1 for face in cup.faces)) if cup.seat in seats else cup
            for cup in game.cups
        )
        return replace(game, cups=cups, salt="other", commitment=commit_to(cups, "other"))

    for game, history in situations:
        view, others = engine.seat_view(game, history), {c.seat for c in game.cups} - {game.to_move}
        assert engine.seat_view(rerolled(game, others), history) == view
        assert engine.seat_view(rerolled(game, {game.to_move}), history) != view


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_follows_from_the_view_and_the_seed_whatever_was_decided_before(level, situations):
    views = list(enumerate(engine.seat_view(*each) for each in situations[::5]))

    def moves(order):
        return {seed: decide(level, view, np.random.default_rng(seed)) for seed, view in order}

    assert moves(views) == moves(reversed(views))


@pytest.mark.parametrize("level", LEVELS)
def test_no_level_calls_a_bid_that_its_own_cup_proves_while_it_can_raise(level, situations):
    views = [engine.seat_view(*each) for each in situations]
    views += [view_after(rules, "2 666", "3x6") for rules in (CLASSIC, PRESETS["bluff"])]
    proved = [
        v for v in views if v.bids and v.held(v.bids[-1]) >= v.bids[-1].count and v.legal.raises
    ]
    assert len(proved) > 5
    rng = np.random.default_rng(1)
    for view, character in product(proved, ("rusty", "waffles", "comet")):
        assert decide(level, view, rng, TEMPERAMENTS[character]) != "liar"


@pytest.mark.parametrize("level", LEVELS)
def test_at_eight_seats_a_round_opens_high_and_takes_few_bids(level):
    games = play_games([seated(BOTS[level])] * 8, CLASSIC, 2, seed=1)
    rounds = [played for end in games for played in end.history]
    expected = [sum(len(cup.faces) for cup in played.reveal.cups) / 3 for played in rounds]
    assert np.mean([r.bids[0].count / e for r, e in zip(rounds, expected, strict=True)]) >= 0.6
    assert np.mean([len(played.bids) for played in rounds]) <= 8


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_calls_a_bid_that_cannot_be_true(level):
    assert set(moves_of(level, view_after(CLASSIC, "22334 22335", "8x6"))) == {"liar"}


@pytest.mark.parametrize("level", LEVELS)
def test_every_character_calls_a_bid_that_its_own_cup_disproves(level, situations):
    views = [engine.seat_view(*each) for each in situations]
    views = [v for v in views if v.bids and v.odds(v.bids[-1].move) == 0 and v.legal.raises][::4]
    assert len(views) > 5
    views += [view_after(rules, "4 33556", "2x4") for rules in PRESETS.values()]
    views += [view_after(CLASSIC, f"2 {cup}", "2x2") for cup in ("3", "55", "66", "56")]
    rng = np.random.default_rng(1)
    for view, temperament in product(views, [PLAIN, *TEMPERAMENTS.values()]):
        assert decide(level, view, rng, temperament) == "liar", (view, temperament)


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_a_bluff_is_as_bold_as_an_honest_bid(level):
    """Master is left out, as it mixes its counts on every face."""
    view, rng = view_after(CLASSIC, "24556 22346 23346"), np.random.default_rng(1)
    bids = [decide(level, view, rng, TEMPERAMENTS["pickle"]) for _ in range(100)]
    bluffs = [bid.count for bid in bids if bid.face not in (1, 5)]
    assert len(bluffs) > 5
    assert min(bluffs) >= 3
    assert np.mean(bluffs) > np.mean([bid.count for bid in bids if bid.face == 5]) - 0.25


@pytest.mark.parametrize("level", THINKERS)
def test_a_bid_on_ones_is_judged_at_one_in_six(level):
    assert set(moves_of(level, view_after(PERUDO, "23456 23456 23456", "2x2", "5x1"))) == {"liar"}


@pytest.mark.parametrize("level", THINKERS)
def test_ones_are_not_counted_in_a_palifico_round(level):
    view = view_after(PERUDO, "3 1111 246", "4x3", palifico=True)
    assert set(moves_of(level, view)) == {"liar"}


def test_medium_calls_exact_when_its_own_dice_make_the_bid():
    view = view_after(replace(SPOT_ON, ones="plain"), "2 666", "3x6")
    assert set(moves_of("medium", view)) == {"exact"}


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_a_believable_bid_of_every_die_is_called_exact(level):
    view = view_after(SPOT_ON, "666 6", "3x6", "4x6")
    assert set(moves_of(level, view)) == {"exact"}


def test_hard_believes_a_bid_that_medium_calls():
    view = view_after(CLASSIC, "44455 23446", "4x4")
    assert set(moves_of("medium", view)) == {"liar"}
    assert "liar" not in moves_of("hard", view)


def test_expert_trusts_a_seat_less_for_each_bid_that_its_cup_did_not_back():
    past = called_round(CLASSIC, "22334 55566", "1x6", "2x5")
    trust = [trust_in(view_after(CLASSIC, "23 45", history=(past,) * n)) for n in range(3)]
    assert trust[0][0] > trust[1][0] > trust[2][0]
    assert trust[0][1] < trust[1][1] < trust[2][1]


def test_expert_sometimes_bluffs_but_mostly_bids_what_it_holds():
    moves = moves_of("expert", view_after(CLASSIC, "23455 22346"), 200)
    bluffs = sum(isinstance(move, Raise) and move.face != 5 for move in moves)
    assert 0 < bluffs < 50


@pytest.mark.parametrize(
    ("level", "below", "preset"),
    [
        pytest.param(level, below, preset, marks=pytest.mark.thorough if rules != CLASSIC else [])
        for level, below in zip(THINKERS, LEVELS, strict=False)
        for preset, rules in PRESETS.items()
        if level != "master" or is_trained_for(rules)
    ],
)
def test_each_level_beats_the_one_below(level, below, preset):
    # A game to three points is too short for a hundred of them to show a small edge.
    rules = replace(PRESETS[preset], points=7)
    results = list(winners([BOTS[level], BOTS[below]], rules, 100, seed=3))
    assert results.count((0,)) > results.count((1,))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_guesses_what_its_own_cup_shows_and_mostly_guesses_right(level):
    rng, party = np.random.default_rng(1), PRESETS["party"]
    for cup, lie in (("66666", False), ("22334", True)):
        game = engine.play(game_after(party, f"2 3 {cup}", "3x6"), "liar")
        for temperament in TEMPERAMENTS.values():
            assert guesses_lie(level, engine.seat_view(game, (), 2), rng, temperament) is lie
    ends = list(play_games([seated(BOTS[level]), *[seated(BOTS["easy"])] * 4], party, 15, seed=1))
    reveals = [played.reveal for end in ends for played in end.history]
    assert all(len(reveal.guesses) == 3 for reveal in reveals)
    right = [g.lie == r.caller_was_right for r in reveals for g in r.guesses if g.seat == 0]
    assert np.mean(right) > 0.55
