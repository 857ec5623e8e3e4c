from itertools import product

import numpy as np
from msgspec.structs import replace

from liars_dice.bots.master import is_trained_for
from liars_dice.bots.master.features import EXACT, menu_of
from liars_dice.bots.master.position import position_of
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Raise
from liars_dice.engine.rules import FACES
from tests.support.positions import EVERY_COMBINATION
from training.styles import sample
from training.tables import Tables

TRAINED = list(filter(is_trained_for, EVERY_COMBINATION))


def test_the_training_tables_play_as_the_engine_does_and_show_what_a_seat_sees():
    """Also the proof that the network is trained on no die that it will not have in play."""
    rng = np.random.default_rng(1)
    sizes = list(product((2, 3, 4, 8), (1, 2, 3)))
    rules = [replace(each, dice=sizes[n % 12][1]) for n, each in enumerate(TRAINED * 3)]
    tables = Tables(rules, np.array([sizes[n % 12][0] for n in range(len(rules))]), rng)
    games, histories, met = {}, {}, set()

    def rolls_of(row):
        cups = (np.repeat(FACES, cup).tolist() for cup in tables.rolled[row] if cup.any())
        return lambda count: next(cups)

    for _ in range(12):
        tables.deal()
        for row in range(tables.size):
            if row in games:
                histories[row] += (engine.finished_round(games[row]),)
                games[row] = engine.next_round(games[row], rolls_of(row))
            else:
                seats, opener = range(tables.seats[row]), int(tables.opener[row])
                games[row] = engine.new_game(rules[row], seats, opener, rolls_of(row))
                histories[row] = ()
        while len(rows := tables.bidding):
            at = tables.position(rows)
            menu = menu_of(at)
            choice = sample(menu.allowed * np.array([3, 0.1, 0.05, 0.05] * 6 + [2, 3]), rng)
            counts, faces = menu.bids(choice)
            for index, row in enumerate(rows):
                seen = position_of(engine.seat_view(games[row], histories[row]))
                for name, ours, theirs in zip(at._fields, at, seen, strict=True):
                    assert np.abs(1.0 * ours[index] - theirs[0]).max() < 1e-4, name
                call = "exact" if choice[index] == EXACT else "liar"
                move = Raise(int(counts[index]), int(faces[index])) if counts[index] else call
                games[row] = engine.play(games[row], move)
            tables.move(rows, at, counts, faces, choice == EXACT)
            tables.end_turn()

        over = tables.settle()
        for row, game in games.items():
            assert [p.dice for p in game.players] == tables.dice[row, : len(game.players)].tolist()
            met |= {game.palifico and "palifico", *(c.delta for c in game.reveal.changes)}
            met.add(len(game.reveal.changes) > 1 and "several lose")
        assert over.tolist() == sorted(row for row in games if games[row].winner is not None)
        for row in over:
            del games[row]
        tables.restart(over)
    assert met >= {"palifico", "several lose", 1, -1}
