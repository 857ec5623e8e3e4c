"""The examples in docs/rules.md. Ann, Bo and Cy are seats 0, 1 and 2."""

import random

import pytest
from msgspec.structs import replace

from liars_dice.engine import game as engine
from liars_dice.engine.bids import Raise
from liars_dice.engine.illegal import IllegalMoveError
from liars_dice.engine.reveal import Change
from liars_dice.engine.rules import PRESETS, Rules
from liars_dice.rooms.context import Dealer
from tests.support.positions import EVERY_MOVE, any_legal_move, move, played, position

CLASSIC, NO_WILDS, SPOT_ON, PERUDO, _, BLUFF, CHUI_NIU = PRESETS.values()
POINT = Rules(loss="point")
NO_LOWER, COUNT_OR_FACE = Rules(raises="no_lower_face"), Rules(raises="count_or_face")
STRICT = replace(PERUDO, palifico="strict")
T = "12446 13455 22366"
FIVE_DICE, TEN_DICE = "123 45", "12345 23456"


def next_round(game):
    return engine.next_round(game, lambda dice: [2] * dice)


def dice(game):
    return [player.dice for player in game.players]


@pytest.mark.parametrize(
    ("game", "legal", "illegal"),
    [
        (position(CLASSIC, T, "3x4"), "3x5 3x6 4x2 5x3", "3x4 3x3 2x6"),
        (position(CLASSIC, TEN_DICE), "10x2", "4x1 11x2 liar exact"),
        (position(NO_WILDS, T, "3x1"), "3x2 4x1", "3x1 2x6"),
        (position(PERUDO, T), "2x2", "2x1"),
        (position(PERUDO, T, "7x5"), "4x1", "3x1"),
        (position(PERUDO, T, "4x1"), "9x2 5x1", "8x6 4x1"),
        (position(PERUDO, "3 1135 246", "2x3", 1, True), "3x3 liar", "2x4 3x5 exact"),
        (position(PERUDO, "3 1135 2", "2x3", 2, True), "2x5 3x1", "2x2 1x1"),
        (position(STRICT, "3 1135 2", "2x3", 2, True), "3x3", "2x5 3x5"),
        (position(PERUDO, TEN_DICE, "2x3"), "liar", "exact"),
        (position(SPOT_ON, TEN_DICE, "2x3"), "exact", ""),
        (position(NO_LOWER, T, "3x4"), "3x5 4x4 6x6", "4x3"),
        (position(COUNT_OR_FACE, T, "3x4"), "3x5 3x6 4x4 9x4", "4x5 4x3"),
        (position(replace(COUNT_OR_FACE, ones="aces"), T, "7x5"), "4x1", "3x1"),
        (position(replace(COUNT_OR_FACE, ones="aces"), T, "4x1"), "9x2 11x6", "8x6"),
        (position(BLUFF, T), "1x1", ""),
        (position(BLUFF, T, "3x6"), "2x1", "1x1"),
        (position(BLUFF, T, "4x2"), "3x1", "2x1"),
        (position(BLUFF, T, "2x1"), "4x2 3x1", "3x6"),
        (position(CHUI_NIU, T), "4x2 3x2z", "3x6 2x1z"),
        (position(CHUI_NIU, T, "4x5"), "4x6 4x6z 4x1z 5x2z", "4x5z 4x1"),
        (position(CHUI_NIU, T, "4x5z"), "4x6z 8x2", "7x6"),
        (position(CHUI_NIU, "1 2 3"), "3x2 3x1z", "2x6 2x6z"),
        (
            position(Rules(ones="zhai", palifico="strict"), "3 1135 246", None, 0, True),
            "1x1",
            "3x2z",
        ),
        (position(CLASSIC, T), "3x4", "3x4z"),
    ],
)
def test_what_may_follow_a_bid(game, legal, illegal):
    for text in legal.split():
        assert engine.play(game, move(text)) != game
    for text in illegal.split():
        with pytest.raises(IllegalMoveError):
            engine.play(game, move(text))


@pytest.mark.parametrize(
    ("rules", "left"), [(CLASSIC, ["liar"]), (PERUDO, ["liar", "3x1", "4x1", "5x1"])]
)
def test_what_is_left_after_every_die_is_bid_as_sixes(rules, left):
    allowed = engine.legal(position(rules, FIVE_DICE, "5x6"))
    assert [m for m in EVERY_MOVE if allowed.allows(m)] == [move(text) for text in left]


@pytest.mark.parametrize(
    ("rules", "bid", "call", "found", "left", "opener"),
    [
        (CLASSIC, "5x4", "liar", 5, [5, 4, 5], 1),
        (CLASSIC, "6x4", "liar", 5, [4, 5, 5], 0),
        (NO_WILDS, "5x4", "liar", 3, [4, 5, 5], 0),
        (PERUDO, "3x1", "liar", 2, [4, 5, 5], 0),
        (PERUDO, "5x4", "exact", 5, [5, 5, 5], 1),
        (PERUDO, "6x4", "exact", 5, [5, 4, 5], 1),
        (SPOT_ON, "5x4", "exact", 5, [4, 5, 4], 1),
        (SPOT_ON, "4x4", "exact", 5, [5, 4, 5], 1),
    ],
)
def test_ann_bids_and_bo_calls(rules, bid, call, found, left, opener):
    game = played(position(rules, T, bid, to_move=1), call)
    assert (game.reveal.found, dice(game), next_round(game).to_move) == (found, left, opener)
    assert len(game.reveal.changes) == sum(count != 5 for count in left)


@pytest.mark.parametrize(
    ("bid", "left", "opener"),
    [("8x4", [2, 5, 5], 1), ("3x4", [5, 3, 5], 0), ("5x4", [5, 4, 4], 0), ("12x4", [0, 5, 5], 1)],
)
def test_in_bluff_the_difference_is_lost_and_the_winner_opens(bid, left, opener):
    game = played(position(BLUFF, T, bid, to_move=1), "liar")
    assert (game.reveal.found, dice(game), next_round(game).to_move) == (5, left, opener)
    assert game.players[0].place == (None if left[0] else 3)


def test_a_zhai_bid_is_counted_without_ones_and_costs_a_point():
    game = played(position(CHUI_NIU, T, "4x4z", to_move=1), "liar")
    assert (game.reveal.found, game.reveal.points, game.reveal.changes) == (3, (Change(0, 1),), ())
    assert (dice(game), next_round(game).to_move) == ([5, 5, 5], 0)


@pytest.mark.parametrize(
    ("rules", "before", "bid", "call", "after", "places"),
    [
        (POINT, (2, 0, 0), "9x4", "liar", [3, 0, 0], [3, 1, 1]),
        (replace(POINT, points=1), (0, 0, 0), "5x4", "liar", [0, 1, 0], [1, 3, 1]),
        (replace(POINT, exact="spot_on"), (2, 1, 2), "5x4", "exact", [3, 1, 3], [2, 1, 2]),
        (replace(POINT, exact="calza"), (2, 1, 2), "5x4", "exact", [2, 0, 2], [None] * 3),
        (replace(POINT, exact="calza"), (2, 0, 2), "5x4", "exact", [2, 0, 2], [None] * 3),
    ],
)
def test_playing_for_points(rules, before, bid, call, after, places):
    game = played(position(rules, T, bid, to_move=1, points=before), call)
    assert [(p.points, p.place) for p in game.players] == list(zip(after, places, strict=True))
    assert game.winners == tuple(seat for seat, place in enumerate(places) if place == 1)


def test_a_fall_of_several_dice_to_one_brings_a_palifico_round():
    rules = Rules(loss="difference", palifico="strict")
    game = next_round(played(position(rules, T, "9x4", to_move=1), "liar"))
    assert (dice(game), game.palifico) == ([1, 5, 5], True)


def test_cy_opens_when_bo_loses_his_last_die():
    game = played(position(CLASSIC, "12446 4 22366"), "2x4", "liar")
    assert (game.players[1].place, next_round(game).to_move) == (3, 2)


def test_two_seats_of_five_dice_play_five_to_nine_rounds():
    rng, lengths = random.Random(1), set()
    roll = Dealer(rng).roll
    for _ in range(200):
        game = engine.new_game(CLASSIC, [0, 1], 0, roll)
        while not game.winners:
            game = engine.next_round(game, roll) if game.reveal else game
            game = engine.play(game, any_legal_move(game, rng))
        lengths.add(game.round)
    assert lengths == {5, 6, 7, 8, 9}


def test_falling_to_one_die_brings_a_palifico_round_that_may_open_on_ones():
    game = next_round(played(position(PERUDO, "23 345 456"), "8x6", "liar"))
    assert (game.palifico, game.to_move) == (True, 0)
    assert engine.legal(game).allows(Raise(1, 1))


def test_there_is_no_palifico_round_for_two_seats():
    assert not next_round(played(position(PERUDO, "23 345"), "5x6", "liar")).palifico


def test_ones_are_not_wild_in_a_palifico_round():
    game = played(position(PERUDO, "3 1135 246", "3x3", 2, True), "liar")
    assert (game.reveal.found, dice(game)) == (2, [1, 3, 3])


def test_later_seats_keep_to_the_face_that_a_seat_with_one_die_chose():
    game = played(position(PERUDO, "3 2 1135", "2x3", 1, True), "2x5")
    assert [counts.lowest for counts in engine.legal(game).raises] == [move("3x5")]


def test_only_the_first_fall_to_one_die_brings_a_palifico_round():
    game = next_round(played(position(PERUDO, "23 345 456"), "8x6", "liar"))
    assert game.palifico
    game = next_round(played(game, "1x2", "liar"))
    game = next_round(played(game, "1x2", "6x2", "exact"))
    assert (dice(game), game.palifico) == ([2, 2, 3], False)
    game = next_round(played(game, "1x3", "liar"))
    assert (dice(game), game.to_move, game.palifico) == ([1, 2, 3], 0, False)


def test_a_fall_caused_by_anothers_exact_call_brings_an_ordinary_round():
    rules = Rules(exact="spot_on", palifico="lenient")
    game = next_round(played(position(rules, "234 345 46"), "3x4", "exact"))
    assert (dice(game), game.to_move, game.palifico) == ([2, 3, 1], 1, False)


def test_seats_that_go_out_together_share_a_place():
    game = played(position(SPOT_ON, "4 45 6"), "2x4", "exact")
    assert (game.winners, [player.place for player in game.players]) == ((1,), [2, 1, 2])
