import random

import pytest
from msgspec.structs import astuple, replace

from liars_dice.bots.master import best_move
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Bid, Raise
from liars_dice.engine.reveal import Change
from liars_dice.engine.rules import PRESETS, Rules
from liars_dice.history.records import Heading, RecordSeat, record
from liars_dice.history.review import BidMove, Moment, Moments, PlayerReview, decisions, review
from liars_dice.rooms.context import Dealer
from liars_dice.storage.codec import decode_round, encode
from tests.support.positions import EVERY_PAIR, any_legal_move, label, played, position


def reviewed(game, rounds):
    seats = tuple(RecordSeat(p.seat, "", None, 0, p.place) for p in game.players)
    heading = Heading(game.rules, seats, game.winners, len(rounds))
    return record(1, heading, rounds), review(heading, rounds, list(decisions(heading, rounds)))


def test_a_short_game_worked_by_hand():
    first = played(position(Rules(2, exact="spot_on"), "23 45"), "2x6", "3x2", "liar")
    cups = iter([(4, 4), (1,)])
    second = played(engine.next_round(first, lambda _: next(cups)), "1x4", "2x4", "exact")
    kept, seen = reviewed(second, [engine.finished_round(game) for game in (first, second)])

    assert [bid.odds for bid in kept.rounds[0].bids] == pytest.approx([1 / 9, 0])
    judged = [d for played_round in seen.rounds for d in played_round.decisions]
    assert [d.odds for d in judged] == pytest.approx([1 / 9, 0, 8 / 9, 1, 1, 4 / 9])
    assert [d.right for d in judged] == [False, False, True, True, True, False]
    assert seen.players == [
        PlayerReview(0, [2, 2, 2], [0, 0, 0], bids=2, bluffs=1, calls=1, calls_won=1),
        PlayerReview(1, [2, 1, 0], [0, 0, 0], bids=2, bluffs=1, calls=1, calls_won=0),
    ]
    # The bolder 3x2 was called, so it did not get through.
    assert seen.moments == Moments(Moment(0, 0), Moment(0, 2), Moment(1, 2))


@pytest.mark.parametrize("rules", EVERY_PAIR, ids=label)
def test_master_is_asked_with_just_the_view_that_the_seat_had(rules):
    rng = random.Random(repr(rules))
    roll, rounds, expected = Dealer(rng).roll, [], []
    game = engine.new_game(replace(rules, dice=3), [4, 1, 7], 1, roll)
    while game.winner is None:
        game = engine.next_round(game, roll) if game.reveal else game
        best = best_move(engine.seat_view(game, tuple(rounds)))
        expected.append(
            (game.to_move, BidMove(*astuple(best)) if isinstance(best, Raise) else best)
        )
        game = engine.play(game, any_legal_move(game, rng))
        rounds += [engine.finished_round(game)] if game.reveal else []

    _, seen = reviewed(game, rounds)
    assert expected == [
        (d.seat, d.master if isinstance(d.master, BidMove) else d.master.__struct_config__.tag)
        for played_round in seen.rounds
        for d in played_round.decisions
    ]
    assert [p.dice[-1] for p in seen.players] == [p.dice for p in game.players]
    assert [p.points[-1] for p in seen.players] == [p.points for p in game.players]


def test_a_game_that_was_played_under_a_rule_since_corrected_still_has_a_review():
    first = played(position(Rules(2), "23 45"), "3x6", "liar")
    # Neither the falling bid nor the loss of two dice is possible under these rules.
    reveal = replace(first.reveal, changes=(Change(0, -2),))
    odd = replace(engine.finished_round(first), bids=(Bid(1, 4, 6), *first.bids), reveal=reveal)
    _, seen = reviewed(first, [decode_round(encode(odd))])
    assert [decision.seat for decision in seen.rounds[0].decisions] == [1, 0, 1]
    assert seen.players[0].dice == [2, 0]


def test_a_zhai_bid_is_marked_and_judged_without_wild_ones():
    game = played(position(PRESETS["chui_niu"], "14 14"), "3x4", "3x5z", "liar")
    kept, seen = reviewed(game, [engine.finished_round(game)])
    assert [(bid.zhai, bid.odds) for bid in kept.rounds[0].bids] == [
        (False, pytest.approx(5 / 9)),
        (True, 0),
    ]
    assert seen.rounds[0].decisions[1].move == BidMove(3, 5, zhai=True)
    assert [player.points for player in seen.players] == [[0, 0], [0, 1]]
