"""Seeded random games under every combination of options."""

import random
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from liars_dice.engine import game as engine
from liars_dice.engine.illegal import IllegalMoveError
from liars_dice.engine.raising import legal_moves
from liars_dice.engine.rules import MAX_SEATS, OPTIONS, BadOptionError, Rules, change_rules
from liars_dice.engine.soundness import game_is_sound
from liars_dice.rooms.context import Dealer
from tests.support.positions import EVERY_COMBINATION, EVERY_MOVE, any_legal_move, to_the_reveal

# Each test takes every combination, in groups, as hundreds of tiny tests would be slow to run.
every_combination = pytest.mark.parametrize(
    "combinations",
    [[rules for rules in EVERY_COMBINATION if rules.ones == ones] for ones in OPTIONS["ones"]],
    ids=OPTIONS["ones"],
)


def steps(combinations, games):
    for rules in combinations:
        rng = random.Random(repr(rules))
        roll = Dealer(rng).roll
        for _ in range(games):
            seats = rng.sample(range(20), rng.choice([2, 3, 4, rng.randint(2, MAX_SEATS)]))
            sizes = {option: rng.choice(OPTIONS[option]) for option in ("dice", "points")}
            game = engine.new_game(replace(rules, **sizes), seats, seats[-1], roll)
            while not game.winners:
                before = engine.next_round(game, roll) if game.reveal else game
                game = to_the_reveal(engine.play(before, any_legal_move(before, rng)), rng)
                yield before, game


def by_the_book(game, move):
    """The rules as docs/rules.md words them, written apart from the engine."""
    rules, last = game.rules, game.bids[-1] if game.bids else None
    if move == "liar":
        return last is not None
    if move == "exact":
        calza = rules.exact == "calza" and not game.palifico and len(game.cups) > 2
        return last is not None and (rules.exact == "spot_on" or calza)
    ones, raises = ("plain", "any_face") if game.palifico else (rules.ones, rules.raises)
    total = sum(len(cup.faces) for cup in game.cups)
    if not (1 <= move.face <= 6 and 1 <= move.count <= total) or (move.zhai and ones != "zhai"):
        return False
    if (
        move.face == 1
        and not move.zhai
        and (ones in ("wild", "zhai") or (ones, last) == ("aces", None))
    ):
        return False
    if last is None:
        return ones != "zhai" or move.count >= min(total, len(game.cups) + (0 if move.zhai else 1))
    if game.palifico and not (rules.palifico == "lenient" and game.dice_of(game.to_move) == 1):
        return move.face == last.face and move.count > last.count
    if ones == "aces" and move.face == 1 != last.face:
        return 2 * move.count >= last.count
    if ones == "aces" and last.face == 1 != move.face:
        return move.count > 2 * last.count
    if ones == "stars" and 1 in (move.face, last.face):
        old, new = (2 * bid.count - 0.5 if bid.face == 1 else bid.count for bid in (last, move))
        return new > old
    if last.zhai and not move.zhai:
        return move.count >= 2 * last.count
    was, now = (7 if ones == "zhai" and bid.face == 1 else bid.face for bid in (last, move))
    return (move.count, now) > (last.count, was) and {
        "any_face": True,
        "no_lower_face": now >= was,
        "count_or_face": now == was or move.count == last.count,
    }[raises]


def accepted(game, move):
    try:
        engine.play(game, move)
    except IllegalMoveError:
        return False
    return True


@every_combination
def test_legal_is_exactly_what_the_engine_accepts_and_the_rules_say(combinations):
    for index, (game, _) in enumerate(steps(combinations, 1)):
        if index % (4 if game.palifico else 11):
            continue
        allowed = engine.legal(game)
        for move in EVERY_MOVE[: 2 + 16 * (allowed.max_count + 3)]:
            assert allowed.allows(move) == accepted(game, move) == by_the_book(game, move), game


@every_combination
def test_bidding_always_starts_and_ends(combinations):
    """No chain of raises comes back on itself, so the longest is found without endless descent."""

    @cache
    def longest(rules, standing, palifico):
        raises = {
            counts.at(count)
            for own_dice in (1, 2)
            for counts in legal_moves(rules, palifico, standing, own_dice, 7, 3).raises
            for count in range(counts.min, counts.max + 1)
        }
        return max((1 + longest(rules, bid, palifico) for bid in raises), default=0)

    for rules in combinations:
        assert 0 < longest(rules, None, False) <= 7 * 11
        assert 0 < longest(rules, None, True) <= 7 * 6
        if rules.raises == "any_face" and rules.ones != "zhai":
            assert longest(rules, None, False) == 7 * (5 if rules.ones == "wild" else 6)


@every_combination
def test_every_die_and_point_is_accounted_for(combinations):
    """test_race.py does the same for the race."""
    for before, after in steps([rules for rules in combinations if rules.loss != "race"], 4):
        rules, reveal = after.rules, after.reveal
        held = {cup.seat: len(cup.faces) for cup in before.cups}
        assert held == {p.seat: p.dice for p in before.players if p.dice}
        assert after.cups == before.cups
        assert game_is_sound(after)
        dice = {c.seat: c.delta for c in reveal.changes} if reveal else {}
        points = {c.seat: c.delta for c in reveal.points} if reveal else {}
        assert not (dice if rules.loss == "point" else points)
        assert 0 not in (dice | points).values()
        left = sum(p.dice > 0 for p in after.players)
        over = left == 1 or any(p.points == rules.points for p in after.players)
        for was, player in zip(before.players, after.players, strict=True):
            assert player.dice == held.get(player.seat, 0) + dice.get(player.seat, 0)
            assert player.points == was.points + points.get(player.seat, 0)
            assert 0 <= player.dice <= rules.dice
            assert 0 <= player.points <= rules.points
            assert (player.place is None) == (player.dice > 0 and not over)
        assert bool(after.winners) == over
        if reveal is None:
            order = list(held)
            assert after.to_move == order[(order.index(before.to_move) + 1) % len(order)]
        elif reveal.call == "liar" and rules.loss != "difference":
            assert [*dice.values(), *points.values()] == [1 if rules.loss == "point" else -1]
        elif reveal.call == "liar" and (gap := abs(reveal.found - reveal.bid.count)):
            wrong = reveal.bid.seat if reveal.caller_was_right else reveal.caller
            assert dice == {wrong: -min(gap, held[wrong])}
        if over:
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
