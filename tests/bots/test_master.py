from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from liars_dice.bots import master
from liars_dice.bots.master.endgame import MOST_DICE
from liars_dice.bots.master.habits import ROUNDS_RECALLED, TRAITS
from liars_dice.bots.master.position import position_of
from liars_dice.engine import game as engine
from liars_dice.engine.rules import PRESETS
from tests.bots.views import called_round, moves_of, turns, view_after
from tests.support.positions import EVERY_COMBINATION, EVERY_PAIR, label

CLASSIC = PRESETS["classic"]
TRAINED = list(filter(master.is_trained_for, EVERY_COMBINATION))
HONEST = called_round(CLASSIC, "12555 23346", "1x5", "2x3", "2x5")
LYING = called_round(CLASSIC, "22346 23346", "1x5", "2x3", "2x5")


def test_the_shipped_data_is_under_five_megabytes_and_holds_only_numbers():
    files = list(Path(master.__file__).parent.glob("*.npz"))
    assert 0 < sum(file.stat().st_size for file in files) < 5_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as stored:
            assert all(stored[name].dtype.kind in "if" for name in stored)


def test_every_move_that_master_might_make_is_legal_and_the_best_is_the_likeliest():
    for seed, rules in enumerate(EVERY_PAIR):
        for game, history in turns(replace(rules, dice=2), 3, seed):
            view = engine.seat_view(game, history)
            chances = master.move_chances(view)
            assert all(view.legal.allows(move) for move in chances)
            assert sum(chances.values()) == pytest.approx(1)
            assert chances[master.best_move(view)] == max(chances.values())


def test_master_plays_each_move_about_as_often_as_it_means_to():
    view = view_after(CLASSIC, "23456 23456")
    moves, chances = moves_of("master", view, 400), master.move_chances(view)
    assert len(chances) > 1
    assert {move: moves.count(move) / 400 for move in chances} == pytest.approx(chances, abs=0.08)


@pytest.mark.parametrize("rules", TRAINED[::3], ids=label)
def test_the_tables_open_every_small_duel(rules):
    for cups in ("3 5", "3 15", "36 5", "11 25"):
        assert master.ENDGAME.move_chances(view_after(rules, cups))
    assert not master.ENDGAME.move_chances(view_after(rules, "3 " + "5" * (MOST_DICE + 1)))
    assert not master.ENDGAME.move_chances(view_after(rules, "3 4 5"))


def test_the_network_takes_over_after_a_bid_that_the_tables_never_make():
    view = view_after(CLASSIC, "22 35", "3x6", "4x2")
    assert not master.ENDGAME.move_chances(view)
    assert view.legal.allows(master.best_move(view))


def test_a_record_tells_an_honest_opener_from_a_liar_and_follows_a_change_of_style():
    def backing(*history):
        view = view_after(CLASSIC, "23456 23456", "1x2", history=history)
        return position_of(view).readings[0, 1, TRAITS.index("backing of openings")]

    assert backing(LYING) < backing() == 0 < backing(HONEST) < backing(HONEST, HONEST)
    assert backing(HONEST, LYING) < backing(LYING, HONEST)


def test_master_calls_a_known_liar_more_and_follows_an_honest_player_onto_their_face():
    def mean_chance(past, wanted):
        views = [
            view_after(CLASSIC, cups, *bids, history=(past,) * 4)
            for cups, *bids in (
                ("23456 23346", "1x5", "2x3", "3x5"),
                ("2345 2346", "3x5"),
                ("234 346", "2x5"),
            )
        ]
        chances = [master.move_chances(view).items() for view in views]
        return np.mean([sum(c for move, c in each if wanted(move)) for each in chances])

    def calls(move):
        return move == "liar"

    def follows(move):
        return not calls(move) and move.face == 5

    assert mean_chance(LYING, calls) > mean_chance(HONEST, calls) + 0.1
    assert mean_chance(HONEST, follows) > mean_chance(LYING, follows) + 0.3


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
