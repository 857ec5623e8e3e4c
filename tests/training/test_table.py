"""Holds the training tables to the engine, and the features in training to those in the server."""

import random
from itertools import product

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from msgspec.structs import replace

from liars_dice.bots.master.arrays import suit_of
from liars_dice.bots.master.features import features
from liars_dice.bots.master.menu import menu_of
from liars_dice.bots.master.position import position_of
from liars_dice.bots.master.records import ROUNDS_RECALLED
from liars_dice.bots.stakes import as_point_game
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Raise
from liars_dice.engine.rules import FACES, MAX_SEATS, Rules
from tests.bots.views import random_move
from tests.support.positions import EVERY_PAIR
from training import table as tables
from training.rulebook import rulebook

TRAINED = list(dict.fromkeys(map(as_point_game, EVERY_PAIR)))
PLAYED = [
    *(
        (replace(rules, dice=1 + n % 6, points=1 + n % 4), 2 + n % 3)
        for n, rules in enumerate(TRAINED)
    ),
    *((replace(rules, dice=2), 3 + n % 10) for n, rules in enumerate(TRAINED[:11])),
    *((replace(rules, dice=6, points=1), MAX_SEATS) for rules in TRAINED[5:7]),
    # Random play seldom wins a die back, so it gets more chances.
    *[(Rules(dice=2, exact="calza"), 4)] * 15,
]


@jax.jit
def step(book, table, move):
    at = tables.position(book, table)
    menu = menu_of(jnp, at)
    return at, menu, features(jnp, at, menu), *tables.play(book, table, at, move)


deal = jax.jit(tables.deal)


def padded(by_seat):
    by_seat = np.array(by_seat)
    return np.pad(by_seat, [(0, MAX_SEATS - len(by_seat))] + [(0, 0)] * (by_seat.ndim - 1))


def dealt(standing, game):
    cups = [[game.hand_of(p.seat).count(face) for face in FACES] for p in game.players]
    return deal(standing, np.int32(game.to_move), padded(cups))


def as_arrays(move):
    count, suit = (move.count, suit_of(move)) if isinstance(move, Raise) else (0, 0)
    return tables.Move(np.int32(count), np.int32(suit), np.bool_(move == "exact"))


def assert_sees_the_same(view, at, menu, inputs):
    served = position_of(view)
    for name in ("dice", "readings", "named", "claimed"):
        served = served._replace(**{name: padded(getattr(served, name))})
    if len(view.history) > ROUNDS_RECALLED:
        served = served._replace(readings=at.readings)
    served_menu = menu_of(np, served)
    names = (*at._fields, *menu._fields)
    for name, trained, expected in zip(names, (*at, *menu), (*served, *served_menu), strict=True):
        assert np.abs(trained - 1.0 * expected).max() < 1e-4, (name, view)
    assert np.abs(inputs - features(np, served, served_menu)).max() < 1e-4


def play_beside_the_engine(rules, seats, rng):
    """Yields each finished round of a game of random moves, checking every step of it."""

    def roll(count):
        return rng.choices(FACES, k=count)

    book, history = rulebook(rules), ()
    game = engine.new_game(rules, range(seats), rng.randrange(seats), roll)
    table = dealt(tables.new_game(book, np.arange(MAX_SEATS) < seats), game)
    while True:
        view = engine.seat_view(game, history)
        move = random_move(view.legal, rng)
        *seen, table, outcome = jax.device_get(step(book, table, as_arrays(move)))
        assert_sees_the_same(view, *seen)
        game = engine.play(game, move)
        if game.reveal is None:
            continue
        assert outcome.game.dice[:seats].tolist() == [p.dice for p in game.players]
        lost = [p.points + rules.dice - p.dice for p in game.players]
        assert outcome.game.lost[:seats].tolist() == lost
        assert outcome.over == bool(game.winners)
        history += (engine.finished_round(game),)
        yield history[-1]
        if game.winners:
            return
        game = engine.next_round(game, roll)
        assert (outcome.opener, outcome.game.palifico) == (game.to_move, game.palifico)
        table = dealt(outcome.game, game)


def test_whole_games_go_as_in_the_engine_and_look_as_in_the_server():
    rng = random.Random(1)
    rounds = [past for rules, seats in PLAYED for past in play_beside_the_engine(rules, seats, rng)]
    changes = [c.delta for past in rounds for c in past.reveal.changes]
    points = [c.delta for past in rounds for c in past.reveal.points]
    assert {-3, -2, -1, 1} <= set(changes)
    assert 1 in points
    assert sum(past.palifico for past in rounds) > 10
    assert sum(past.reveal.bid.zhai for past in rounds) > 10


def test_every_hand_is_rolled_as_often_as_with_real_dice():
    hands = list(product(range(6), repeat=4))
    luck = (np.arange(len(hands), dtype=np.float32) + 0.5) / len(hands)
    cups = jax.jit(tables.roll)(np.full(len(hands), 4), luck)
    assert sorted(cups.tolist()) == sorted(np.bincount(h, minlength=6).tolist() for h in hands)


def test_a_round_rewards_what_rivals_lose_less_what_the_seat_loses():
    book = rulebook(EVERY_PAIR[0])
    game = tables.new_game(book, np.arange(3) < 3)
    assert tables.rewards(book, game, np.array([1, 0, 0])).tolist() == pytest.approx([-1, 0.5, 0.5])
