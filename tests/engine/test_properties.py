"""Seeded random games under every combination of options."""

import random
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from liars_dice.engine import game as engine
from liars_dice.engine.bids import Bid, Raise
from liars_dice.engine.illegal import IllegalMoveError
from liars_dice.engine.raising import legal_moves
from liars_dice.engine.rules import MAX_SEATS, BadOptionError, Rules, change_rules
from liars_dice.rooms.context import Dealer
from tests.support.positions import EVERY_COMBINATION, EVERY_MOVE, any_legal_move, label

every_combination = pytest.mark.parametrize("rules", EVERY_COMBINATION, ids=label)


def steps(rules, games):
    rng = random.Random(repr(rules))
    roll = Dealer(rng).roll
    for _ in range(games):
        seats = rng.sample(range(20), rng.randint(2, MAX_SEATS))
        game = engine.new_game(replace(rules, dice=rng.randint(1, 6)), seats, seats[-1], roll)
        while game.winner is None:
            before = engine.next_round(game, roll) if game.reveal else game
            game = engine.play(before, any_legal_move(before, rng))
            yield before, game


def by_the_book(game, move):
    """The rules as docs/rules.md words them, written apart from the engine."""
    rules, last = game.rules, game.bids[-1] if game.bids else None
    if move == "liar":
        return last is not None
    if move == "exact":
        calza = rules.exact == "calza" and not game.palifico and len(game.cups) > 2
        return last is not None and (rules.exact == "spot_on" or calza)
    ones = "plain" if game.palifico else rules.ones
    if not (1 <= move.face <= 6 and 1 <= move.count <= sum(len(c.faces) for c in game.cups)):
        return False
    if move.face == 1 and (ones == "wild" or (ones == "aces" and last is None)):
        return False
    if last is None:
        return True
    if game.palifico and not (rules.palifico == "lenient" and game.dice_of(game.to_move) == 1):
        return move.face == last.face and move.count > last.count
    if ones == "aces" and move.face == 1 != last.face:
        return 2 * move.count >= last.count
    if ones == "aces" and last.face == 1 != move.face:
        return move.count > 2 * last.count
    return (move.count, move.face) > (last.count, last.face)


def accepted(game, move):
    try:
        engine.play(game, move)
    except IllegalMoveError:
        return False
    return True


@every_combination
def test_legal_is_exactly_what_the_engine_accepts_and_the_rules_say(rules):
    for index, (game, _) in enumerate(steps(rules, 3)):
        if index % 8 and not game.palifico:
            continue
        allowed = engine.legal(game)
        for move in EVERY_MOVE[: 2 + 8 * (allowed.max_count + 3)]:
            assert allowed.allows(move) == accepted(game, move) == by_the_book(game, move)


@every_combination
def test_bidding_always_ends(rules):
    """No chain of raises comes back on itself, so the longest is found without endless descent."""

    @cache
    def longest(standing, palifico):
        raises = {
            Raise(count, face)
            for own_dice in (1, 2)
            for face, lowest in legal_moves(
                rules, palifico, standing, own_dice, 12, 3
            ).min_count.items()
            for count in range(lowest, 13)
        }
        return max((1 + longest(Bid(0, r.count, r.face), palifico) for r in raises), default=0)

    assert longest(None, False) == 12 * (5 if rules.ones == "wild" else 6)
    assert longest(None, True) <= 12 * 6


@every_combination
def test_every_die_is_accounted_for(rules):
    for before, after in steps(rules, 12):
        held = {cup.seat: len(cup.faces) for cup in before.cups}
        assert held == {p.seat: p.dice for p in before.players if p.dice}
        assert after.cups == before.cups
        changes = {c.seat: c.delta for c in after.reveal.changes} if after.reveal else {}
        left = sum(p.dice > 0 for p in after.players)
        for player in after.players:
            assert player.dice == held.get(player.seat, 0) + changes.get(player.seat, 0)
            assert 0 <= player.dice <= after.rules.dice
            assert (player.place is None) == (player.dice > 0 and left > 1)
        if after.reveal is None:
            order = list(held)
            assert after.to_move == order[(order.index(before.to_move) + 1) % len(order)]
        elif after.reveal.call == "liar":
            assert list(changes.values()) == [-1]
        if after.winner is not None:
            places = sorted(player.place for player in after.players)
            assert all(place == places.index(place) + 1 for place in places)


def test_the_dealer_gives_every_pair_of_faces_alike():
    roll = Dealer(random.Random(1)).roll
    pairs = Counter(tuple(roll(6)[::5]) for _ in range(36_000))
    assert len(pairs) == 36
    assert sum((seen - 1000) ** 2 / 1000 for seen in pairs.values()) < 66.6  # Chi-squared at 0.1%.


@pytest.mark.parametrize("changes", [{"dice": 0}, {"dice": True}, {"dice": 2.0}, {"one": "wild"}])
def test_an_option_that_does_not_exist_is_refused_with_those_that_do(changes):
    with pytest.raises(BadOptionError, match=r"1, 2, 3, 4, 5, 6|dice, ones, exact, palifico"):
        change_rules(Rules(), changes)
