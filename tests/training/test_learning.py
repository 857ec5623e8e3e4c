import jax
import numpy as np
import pytest
from typer.testing import CliRunner

from liars_dice.bots import master
from liars_dice.bots.master.arrays import raise_of
from liars_dice.bots.master.features import features
from liars_dice.bots.master.menu import LIAR, menu_of
from liars_dice.bots.master.network import scores_and_worths, softmax
from liars_dice.bots.master.player import WEIGHTS
from liars_dice.bots.master.position import position_of
from liars_dice.bots.master.weights import load_weights
from liars_dice.engine import game as engine
from liars_dice.engine.rules import Rules
from tests.bots.views import turns, view_after
from tests.support.positions import EVERY_PAIR
from training import league
from training.commands import app
from training.exploiter import masters_move
from training.league import LEAGUE
from training.learner import learn, new_learner
from training.rollout import BY_THE_ODDS, WITH_A_TELL, Turn
from training.run import Run
from training.styles import LUCK, Habits, draw_habits

# These tests share one shape of table, so that it is compiled once.
DUELS = LEAGUE._replace(groups={2: 1})
TABLES = 12


def moves_of(rival, view, kinds, luck):
    """What a rival in training plays in the server's view, for each row of luck."""
    at = position_of(view)
    menu = menu_of(np, at)
    inputs = features(np, at, menu)
    scores, _ = scores_and_worths(np, WEIGHTS.layers, inputs, menu.odds)
    habits = Habits(*draw_habits((len(luck),), np.random.default_rng(0)).T)
    made = rival(Turn(kinds, habits, at, menu, inputs, scores, luck))
    return [
        raise_of(count, suit) if count else "exact" if exact else "liar"
        for count, suit, exact in zip(*(field.tolist() for field in made), strict=True)
    ]


def for_many(rival):
    return jax.jit(jax.vmap(rival, (Turn(0, 0, None, None, None, None, 0),)))


@pytest.mark.thorough
def test_the_players_with_habits_make_only_legal_moves():
    rival, rng = for_many(LEAGUE.rival), np.random.default_rng(1)
    kinds = np.repeat([BY_THE_ODDS, WITH_A_TELL], 32)
    for seed, rules in enumerate(EVERY_PAIR):
        for turn in list(turns(rules, 3, seed))[::8]:
            view = engine.seat_view(*turn)
            moves = moves_of(rival, view, kinds, rng.random((len(kinds), LUCK)))
            assert all(view.legal.allows(move) for move in moves), view


@pytest.mark.thorough
def test_the_exploiter_trains_against_master_as_the_server_plays_it():
    rival, size = for_many(masters_move), 500
    luck = np.tile((np.arange(size)[:, None] + 0.5) / size, LUCK)
    for position in (
        ["23456 23346"],
        ["234 46", "1x5", "2x3"],
        ["3 5"],
        ["3 25", "1x3"],
        ["44 16", "1x2", "1x4", "1x6", "2x4", "2x5"],
        ["22 35", "3x6", "4x2"],
    ):
        view = view_after(Rules(), *position)
        moves = moves_of(rival, view, np.zeros(size), luck)
        shares = {move: moves.count(move) / size for move in moves}
        chances = master.move_chances(view)
        assert {move: shares.get(move, 0) for move in chances} == pytest.approx(chances, abs=0.005)


@pytest.fixture(scope="module")
def batches():
    return jax.device_get(Run(DUELS, seed=1, tables=TABLES).play())


@pytest.mark.thorough
def test_a_move_that_ends_a_round_or_is_called_has_the_result_of_that_round(batches):
    calls = batches.usable & (batches.choice == LIAR)
    called = batches.usable & batches.called & (batches.choice < LIAR)
    assert min(calls.sum(), called.sum()) > 20
    assert {-1, 1} <= set(batches.result[calls]) & set(batches.result[called])
    assert batches.result[calls] == pytest.approx(batches.worths[calls, LIAR])
    assert batches.result[called] == pytest.approx(batches.if_called[called])


@pytest.mark.thorough
def test_the_actor_learns_to_prefer_what_is_worth_most_and_to_say_so(batches):
    favoured = 7
    worths = np.full_like(batches.worths, -0.5)
    worths[..., favoured] = 0.5
    batches = batches._replace(worths=worths, result=worths[0, 0, batches.choice])
    learner = new_learner(np.random.default_rng(0))
    for _ in range(10):
        learner, _ = learn(learner, batches, DUELS.first_pace, DUELS.anchoring)

    seen = jax.tree.map(lambda field: field[batches.usable], batches)
    layers = jax.device_get(learner.player())
    scores, estimates = scores_and_worths(np, layers, seen.inputs[:, :-1], seen.odds)
    assert softmax(np, scores, seen.allowed)[seen.allowed[:, favoured], favoured].mean() > 0.8
    assert np.abs(estimates - seen.worths)[seen.legal].mean() < 0.2


@pytest.mark.thorough
def test_a_run_made_in_pieces_gives_the_weights_of_one_made_whole(tmp_path, monkeypatch):
    monkeypatch.setattr(league, "LEAGUE", DUELS)

    def train(name, *flags):
        files = "--checkpoint", str(tmp_path / name), "--out", str(tmp_path / f"{name}.npz")
        return CliRunner().invoke(
            app, ["master", "--millions", "0.001", "--tables", str(TABLES), *files, *flags]
        )

    assert "Wrote" in train("whole").output
    for _ in range(2):
        assert "Stopped at a checkpoint" in train("pieces", "--minutes", "0").output
        assert not (tmp_path / "pieces.npz").exists()
    assert "Wrote" in train("pieces").output

    whole, pieces = (load_weights(tmp_path / f"{name}.npz") for name in ("whole", "pieces"))
    assert whole.training == pieces.training
    assert whole.training.rules == WEIGHTS.training.rules
    assert jax.tree.all(jax.tree.map(np.array_equal, whole.layers, pieces.layers))
    untrained = new_learner(np.random.default_rng(1)).player()
    assert not np.array_equal(whole.layers[-1][0], untrained[-1][0])

    (tmp_path / "notes").write_text("Not a checkpoint.")
    for refused in train("pieces", "--seed", "2"), train("notes"):
        assert refused.exit_code == 2
        assert "Invalid value" in refused.output
    assert (tmp_path / "notes").read_text() == "Not a checkpoint."
