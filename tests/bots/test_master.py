from itertools import product
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from liars_dice.bots import expert, master
from liars_dice.bots.arena import winners
from liars_dice.bots.master import player
from liars_dice.bots.master.endgame import MOST_DICE, SOLVED
from liars_dice.bots.master.player import ENDGAME, WEIGHTS
from liars_dice.bots.master.position import position_of
from liars_dice.bots.master.records import ROUNDS_RECALLED, TRAITS
from liars_dice.bots.master.weights import WrongWeightsError, load_weights, save_weights
from liars_dice.engine import game as engine
from liars_dice.engine.rules import MAX_SEATS, OPTIONS, PRESETS, Rules
from tests.bots.views import called_round, moves_of, turns, view_after
from tests.support.positions import EVERY_PAIR, label

CLASSIC = PRESETS["classic"]
HONEST = called_round(CLASSIC, "12555 23346", "1x5", "2x3", "2x5")
LYING = called_round(CLASSIC, "22346 23346", "1x5", "2x3", "2x5")


@pytest.fixture(scope="module")
def views():
    """Turns of random games under every pair of options, at every size of table."""
    return [
        engine.seat_view(*turn)
        for number, rules in enumerate(EVERY_PAIR)
        for seats, dice in ((2, 3), (3 + number % (MAX_SEATS - 2), 2))
        for turn in turns(replace(rules, dice=dice), seats, number)
    ]


def trained_with(**changes):
    return WEIGHTS._replace(training=replace(WEIGHTS.training, **changes))


def test_the_shipped_data_is_under_five_megabytes():
    files = Path(master.__file__).parent.glob("*.npz")
    assert 0 < sum(file.stat().st_size for file in files) < 5_000_000


def test_master_is_trained_for_every_option_at_the_largest_table():
    for option, values in OPTIONS.items():
        assert all(master.is_trained_for(Rules(**{option: v}), MAX_SEATS) for v in values), option


def test_weights_for_other_features_are_refused_by_name(tmp_path):
    first, _, *rest = WEIGHTS.training.features
    save_weights(trained_with(features=[first, "phase of the moon", *rest]), tmp_path / "other")
    with pytest.raises(WrongWeightsError, match="'phase of the moon' where 'held 2' is given"):
        load_weights(tmp_path / "other")


def test_weights_that_do_not_say_what_they_are_for_are_refused(tmp_path):
    np.savez(tmp_path / "bare.npz", *WEIGHTS.layers[0])
    with pytest.raises(WrongWeightsError, match="does not say what it was trained for"):
        load_weights(tmp_path / "bare.npz")


@pytest.mark.parametrize(
    "training",
    [
        {"rules": {**OPTIONS, "ones": ["wild", "plain"]}},
        {"rules": {option: OPTIONS[option] for option in OPTIONS if option != "ones"}},
        {"most_seats": 2},
    ],
    ids=["a new value", "a new option", "more seats"],
)
def test_master_plays_as_expert_where_it_was_not_trained(training, monkeypatch):
    monkeypatch.setattr(player, "WEIGHTS", trained_with(**training))
    view = view_after(Rules(ones="stars"), "23456 23346 11235", "2x5")
    for seed in range(10):
        own, experts = (bot.decide(view, np.random.default_rng(seed)) for bot in (master, expert))
        assert own == experts
    assert master.is_trained_for(CLASSIC)


def test_every_move_that_master_might_make_is_legal(views):
    for view in views:
        chances = master.move_chances(view)
        assert all(view.legal.allows(move) for move in chances)
        assert sum(chances.values()) == pytest.approx(1)


def test_master_never_calls_a_bid_that_its_own_cup_proves_if_it_could_raise(views):
    small = [
        view_after(rules, f"2 {a}{b}", f"{count}x{face}")
        for rules, a, b, count, face in product(SOLVED, *[range(1, 7)] * 2, (1, 2), range(1, 7))
        if a <= b and (face > 1 or rules.ones == "plain")
    ]
    proven = [v for v in (*views, *small) if v.bids and v.held(v.bids[-1]) >= v.bids[-1].count]
    assert len(proven) > 300
    assert not [v for v in proven if v.legal.raises and "liar" in master.move_chances(v)]


def test_eight_masters_open_high_and_keep_a_round_short():
    openings, bids = [], []

    def watched(view, rng):
        move = master.decide(view, rng)
        if not view.bids:
            openings.append(move.count / (view.total_dice / 3))
        elif move == "liar":
            bids.append(len(view.bids))
        return move

    list(winners([watched] * 8, CLASSIC, 3, seed=1))
    assert np.mean(openings) >= 0.5
    assert np.mean(bids) <= 8


def test_master_plays_each_move_about_as_often_as_it_means_to():
    view = view_after(CLASSIC, "23456 23456")
    moves, chances = moves_of("master", view, 400), master.move_chances(view)
    assert len(chances) > 1
    assert {move: moves.count(move) / 400 for move in chances} == pytest.approx(chances, abs=0.08)


@pytest.mark.parametrize("rules", [*SOLVED, PRESETS["perudo"], PRESETS["party"]], ids=label)
def test_the_tables_open_every_small_duel(rules):
    for cups in ("3 5", "3 15", "36 5", "11 25"):
        assert ENDGAME.move_chances(view_after(rules, cups))
    assert not ENDGAME.move_chances(view_after(rules, "3 " + "5" * (MOST_DICE + 1)))
    assert not ENDGAME.move_chances(view_after(rules, "3 4 5"))


@pytest.mark.parametrize(
    "rules",
    [
        Rules(ones="stars"),
        Rules(ones="zhai"),
        Rules(raises="no_lower_face"),
        Rules(raises="count_or_face"),
        Rules(loss="difference"),
    ],
    ids=label,
)
def test_the_tables_are_left_shut_under_rules_that_they_were_not_solved_for(rules):
    assert not ENDGAME.move_chances(view_after(rules, "36 5"))


def test_the_network_takes_over_after_a_bid_that_the_tables_never_make():
    view = view_after(CLASSIC, "22 35", "3x6", "4x2")
    assert not ENDGAME.move_chances(view)
    assert view.legal.allows(master.decide(view, np.random.default_rng(0)))


def test_a_record_tells_an_honest_opener_from_a_liar_and_follows_a_change_of_style():
    def backing(*history):
        view = view_after(CLASSIC, "23456 23456", "1x2", history=history)
        return position_of(view).readings[0, TRAITS.index("backing of openings")]

    assert backing(LYING) < backing() == 0 < backing(HONEST) < backing(HONEST, HONEST)
    assert backing(HONEST, LYING) < backing(LYING, HONEST)


def test_master_calls_a_known_liar_more_and_follows_an_honest_player_onto_their_face():
    # Only the first has dice enough for a raise on a face that the seat lacks.
    positions = ("23456 23346", "1x5", "2x3", "3x5"), ("2345 2346", "3x5"), ("234 346", "2x5")

    def mean_chance(past, wanted, positions=positions):
        views = [view_after(CLASSIC, *position, history=(past,) * 4) for position in positions]
        chances = [master.move_chances(view).items() for view in views]
        return np.mean([sum(c for move, c in each if wanted(move)) for each in chances])

    def calls(move):
        return move == "liar"

    def follows(move):
        return not calls(move) and move.face == 5

    assert mean_chance(LYING, calls) > mean_chance(HONEST, calls) + 0.1
    roomy = positions[:1]
    assert mean_chance(HONEST, follows, roomy) > mean_chance(LYING, follows, roomy) + 0.3


def test_the_network_calls_exact_on_a_believable_bid_of_every_die():
    view = view_after(PRESETS["spot_on"], "666 6", "3x6", "4x6")
    assert master.move_chances(view)["exact"] > 0.95


def test_only_the_latest_rounds_of_a_long_game_are_read():
    latest = (HONEST,) * ROUNDS_RECALLED
    short, long = (
        master.move_chances(view_after(CLASSIC, "23456 23346", "2x5", history=history))
        for history in (latest, (LYING,) * 500 + latest)
    )
    assert short == long
