import xml.etree.ElementTree as ET

import numpy as np
import pytest

from liars_dice.bots import master
from liars_dice.bots.master.features import menu_of
from liars_dice.bots.master.network import activations, load_network
from liars_dice.engine.bids import Raise
from liars_dice.engine.rules import FACES, Rules
from tests.bots.views import called_round, view_after
from training.build import save_network
from training.chart import ladder_chart
from training.exploiter import Siege, liar, turncoat
from training.ladder import MATCHES, Score
from training.league import League
from training.optimiser import gradients, new_network


def trained(seed):
    league = League(np.random.default_rng(seed), size=24)
    list(league.train(2))
    return league.learner.player()


def test_the_gradient_matches_a_finite_difference():
    rng = np.random.default_rng(1)
    network = [array.astype(float) for array in new_network((4, 5, 3), rng)]
    inputs, slope = rng.normal(size=(6, 4)), rng.normal(size=(6, 3))

    def score():
        return (activations(network, inputs)[-1] * slope).sum()

    found = gradients(network, activations(network, inputs), slope)
    for array, gradient in zip(network, found, strict=True):
        for index in np.ndindex(array.shape):
            before = score()
            array[index] += 1e-7
            assert (score() - before) / 1e-7 == pytest.approx(gradient[index], abs=1e-4)


def test_a_seed_gives_the_same_network_and_it_has_the_shipped_shape(tmp_path):
    save_network(trained(1), tmp_path / "network.npz")
    stored = load_network(tmp_path / "network.npz")
    assert all(map(np.array_equal, stored, trained(1)))
    assert not np.array_equal(stored[0], trained(2)[0])
    assert [array.shape for array in stored] == [array.shape for array in master.NETWORK]


def test_the_exploiter_learns():
    won = list(Siege(np.random.default_rng(1), size=256).train(80))
    assert np.mean(won[-10:]) > np.mean(won[:5]) + 0.1


def test_the_exploiter_meets_the_endgame_tables_that_master_plays():
    siege = Siege(np.random.default_rng(1), size=200)
    tables = siege.tables
    tables.dice[:, :2], tables.opener[:] = (1, 2), 0
    tables.deal()
    rows, ones = tables.bidding, np.ones(200, int)
    tables.move(rows, tables.position(rows), ones, 4 * ones, ones == 0)
    tables.end_turn()
    at = tables.position(rows)
    for row, count, face in zip(rows, *siege.master_bids(rows, at, menu_of(at)), strict=True):
        hand = "".join(map(str, np.repeat(FACES, tables.rolled[row, 1])))
        planned = master.ENDGAME.move_chances(view_after(Rules(), f"2 {hand}", "1x4"))
        assert (Raise(count, face) if count else "liar") in planned


def test_a_turncoat_bids_its_best_face_and_later_its_worst():
    past, rng = called_round(Rules(), "22334 55566", "1x2"), np.random.default_rng(1)
    early, late = (view_after(Rules(), "24556 23456", history=(past,) * n) for n in (1, 2))
    assert turncoat(2, liar)(early, rng) == Raise(1, 5)
    assert turncoat(2, liar)(late, rng) == Raise(1, 3)


def test_the_chart_labels_every_match_with_its_share():
    scores = {match: Score(40 + number, 100) for number, match in enumerate(MATCHES)}
    words = [node.text for node in ET.fromstring(ladder_chart(scores))]
    for match, score in scores.items():
        label = words.index(f"{match.level.title()} v {match.against}")
        assert words[label + 4] == f"{score.wins}%"
        words = words[label + 5 :]
