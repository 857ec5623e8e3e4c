import random

import pytest
from msgspec.structs import astuple, replace

from liars_dice.bots.arena import play_games, seated
from liars_dice.bots.master import move_chances
from liars_dice.bots.players import BOTS
from liars_dice.coach.moves import BidMove
from liars_dice.engine import game as engine
from liars_dice.engine.bids import Bid, Raise
from liars_dice.engine.reveal import Change, Cup
from liars_dice.engine.rules import PRESETS, Rules
from liars_dice.history.decisions import decisions
from liars_dice.history.habits import Habit
from liars_dice.history.records import GameSummary, RecordSeat, record
from liars_dice.history.review import Luck, Moment, review
from liars_dice.rooms.context import Dealer
from liars_dice.storage.codec import decode_round, encode
from tests.support.positions import (
    EVERY_PAIR,
    any_legal_move,
    label,
    played,
    position,
    to_the_reveal,
)


def reviewed(game, rounds):
    seats = tuple(RecordSeat(p.seat, "", None, 0, p.place) for p in game.players)
    summary = GameSummary(game.rules, seats, game.winners, len(rounds))
    return record(1, summary, rounds), review(summary, rounds, list(decisions(summary, rounds)))


def test_a_short_game_worked_by_hand():
    first = played(position(Rules(2, exact="spot_on"), "23 45"), "2x6", "3x2", "liar")
    cups = iter([(4, 4), (1,)])
    second = played(engine.next_round(first, lambda _: next(cups)), "1x4", "2x4", "exact")
    kept, seen = reviewed(second, [engine.finished_round(game) for game in (first, second)])

    assert [bid.odds for bid in kept.rounds[0].bids] == pytest.approx([1 / 9, 0])
    judged = [d for played_round in seen.rounds for d in played_round.decisions]
    assert [d.odds for d in judged] == pytest.approx([1 / 9, 0, 8 / 9, 1, 1, 4 / 9])
    assert [d.right for d in judged] == [False, False, True, True, True, False]
    assert [astuple(player)[:7] for player in seen.players] == [
        (0, [2, 2, 2], [0, 0, 0], 2, 1, 1, 1),
        (1, [2, 1, 0], [0, 0, 0], 2, 1, 1, 0),
    ]
    assert [(p.luck.showdowns, p.luck.won) for p in seen.players] == [(2, 2), (2, 0)]


@pytest.mark.parametrize("rules", EVERY_PAIR, ids=label)
def test_master_is_asked_with_just_the_view_that_the_seat_had(rules):
    rng = random.Random(repr(rules))
    roll, rounds, expected = Dealer(rng).roll, [], []
    game = engine.new_game(replace(rules, dice=3), [4, 1, 7], 1, roll)
    while not game.winners:
        game = engine.next_round(game, roll) if game.reveal else game
        mix = move_chances(engine.seat_view(game, tuple(rounds)))
        best = max(mix, key=mix.get)
        expected.append(
            (game.to_move, BidMove(*astuple(best)) if isinstance(best, Raise) else best)
        )
        game = to_the_reveal(engine.play(game, any_legal_move(game, rng)), rng)
        rounds += [engine.finished_round(game)] if game.reveal else []

    _, seen = reviewed(game, rounds)
    assert expected == [
        (d.seat, d.master if isinstance(d.master, BidMove) else d.master.__struct_config__.tag)
        for played_round in seen.rounds
        for d in played_round.decisions
    ]
    assert [p.dice[-1] for p in seen.players] == [p.dice for p in game.players]
    assert [p.points[-1] for p in seen.players] == [p.points for p in game.players]


def test_a_race_is_summed_up_with_its_points_guesses_and_showdowns():
    def showdown(game, bid, lie):
        game = played(game, bid, "liar")
        return engine.lift_cups(engine.guess(game, *game.yet_to_guess, lie))

    first = showdown(position(PRESETS["party"], "12446 13455 22366"), "5x4", lie=False)
    second = showdown(engine.next_round(first, lambda dice: [2] * dice), "1x6", lie=False)
    _, seen = reviewed(second, [engine.finished_round(game) for game in (first, second)])
    assert [(p.points, p.guesses, p.right_guesses) for p in seen.players] == [
        ([0, 2, 2], 1, 0),
        ([0, 0, 0], 0, 0),
        ([0, 1, 3], 1, 1),
    ]
    assert [(p.luck.showdowns, p.luck.won) for p in seen.players] == [(1, 1), (2, 0), (1, 1)]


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


def test_a_verdict_does_not_move_when_the_other_cups_of_its_round_do():
    rights = set()
    for seed, rules in enumerate(EVERY_PAIR):
        [end] = play_games([seated(BOTS["easy"])] * 3, replace(rules, dice=2), 1, seed)
        *earlier, last = end.history
        seat = last.reveal.caller
        cups = tuple(
            cup if cup.seat == seat else Cup(cup.seat, tuple(face % 6 + 1 for face in cup.faces))
            for cup in last.reveal.cups
        )
        one, other = (
            [
                d
                for d in reviewed(end.game, [*earlier, each])[1].rounds[-1].decisions
                if d.seat == seat
            ]
            for each in (last, replace(last, reveal=replace(last.reveal, cups=cups)))
        )
        assert [replace(d, right=None) for d in one] == [replace(d, right=None) for d in other]
        rights.add(one[-1].right == other[-1].right)
    assert rights == {True, False}


def test_highlights_and_luck_go_by_the_decision_and_not_by_the_dice():
    # Bo's call is far likelier to be right than not, and it loses.
    unlucky = played(position(Rules(), "66666 22334"), "5x6", "liar")
    _, seen = reviewed(unlucky, [engine.finished_round(unlucky)])
    assert seen.highlights.sharpest_call == Moment(0, 1)
    assert seen.highlights.costliest_move != Moment(0, 1)
    assert seen.players[1].luck == Luck(showdowns=1, won=0, lucky=0, unlucky=1)


@pytest.mark.parametrize(("rounds", "habits"), [(2, []), (3, [Habit("calls_too_soon", 3, 3)])])
def test_a_habit_is_named_only_from_enough_cases(rounds, habits):
    game = played(position(Rules(), "23456 44456"), "2x4", "liar")
    _, seen = reviewed(game, [engine.finished_round(game)] * rounds)
    assert seen.players[1].habits == habits
    assert seen.players[1].accuracy < 40


@pytest.mark.parametrize(
    ("bids", "named"), [("3x4 " * 9, False), ("3x4 " * 10, True), ("3x4 " * 12 + "2x2", False)]
)
def test_only_a_long_run_of_bids_with_dice_behind_them_is_a_habit(bids, named):
    games = [played(position(Rules(), "44456 23356"), bid, "liar") for bid in bids.split()]
    _, seen = reviewed(games[0], list(map(engine.finished_round, games)))
    assert ("never_bluffs" in [habit.kind for habit in seen.players[0].habits]) == named
