"""Views for the bots' tests: written as text, or met in seeded games."""

import random

import numpy as np
from msgspec.structs import astuple

from liars_dice.bots.players import decide
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Bid
from liars_dice.engine.player import Player
from liars_dice.engine.reveal import Cup
from liars_dice.engine.rules import FACES
from tests.support.positions import move, to_the_reveal


def game_after(rules, cups, *bids, palifico=False):
    """`cups` is like "12446 13455", and a bid like "3x4". Seat 0 opens."""
    held = tuple(Cup(seat, tuple(map(int, cup))) for seat, cup in enumerate(cups.split()))
    players = tuple(Player(cup.seat, len(cup.faces)) for cup in held)
    made = tuple(Bid(n % len(held), *astuple(move(bid))) for n, bid in enumerate(bids))
    return engine.Game(rules, players, 1, palifico, held, "", "", len(bids) % len(held), made)


def view_after(rules, cups, *bids, palifico=False, history=()):
    return engine.seat_view(game_after(rules, cups, *bids, palifico=palifico), history)


def called_round(rules, cups, *bids):
    return engine.finished_round(engine.play(game_after(rules, cups, *bids), "liar"))


def moves_of(level, view, times=40):
    rng = np.random.default_rng(0)
    return [decide(level, view, rng) for _ in range(times)]


def random_move(legal, rng):
    """Mostly a small raise, sometimes a leap or a call."""
    raises = [
        r.at(min(rng.choice([r.min, r.min, r.min + 1, rng.randint(r.min, r.max)]), r.max))
        for r in legal.raises
    ]
    return rng.choice([*legal.calls, *raises])


def turns(rules, seats, seed):
    """The game and its history at each turn of a game of random moves. Seat ids are not indices."""
    rng = random.Random(seed)

    def roll(count):
        return rng.choices(FACES, k=count)

    ids = rng.sample(range(40), seats)
    game, history = engine.new_game(rules, ids, rng.choice(ids), roll), ()
    while not game.winners:
        if game.to_move is None:
            history += (engine.finished_round(game),)
            game = engine.next_round(game, roll)
            continue
        yield game, history
        game = to_the_reveal(engine.play(game, random_move(engine.legal(game), rng)), rng)
