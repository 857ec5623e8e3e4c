"""The daily five keep their promises, and are the same wherever they are worked out."""

import hashlib
import math
import os
import subprocess
import sys
from datetime import date, timedelta
from fractions import Fraction

import pytest
from msgspec.structs import replace

from liars_dice.bots import hard
from liars_dice.coach import clues, read
from liars_dice.coach.read import Read
from liars_dice.engine import odds
from liars_dice.engine.bids import Raise
from liars_dice.engine.game import new_game, play, seat_view
from liars_dice.engine.rules import Rules
from liars_dice.refusals import Refusal
from liars_dice.solo.daily import daily, daily_json, read_date

PINNED = {"2027-03-01": "a913db540c7776fa", "2031-12-31": "71971a17fd5beb8d"}
"""A change to the bots or the read changes the days, and then this is renewed on purpose."""


def digest(day):
    return hashlib.sha256(daily_json(date.fromisoformat(day))).hexdigest()[:16]


def counting(faces, face):
    return sum(each in (face, 1) for each in faces)


def replayed(puzzle):
    """The engine refuses any bid that is not legal."""
    cups = iter(puzzle.cups)
    ids = [seat.id for seat in puzzle.seats]
    game = new_game(Rules(), ids, puzzle.bids[0].seat, lambda _: next(cups).faces)
    players = tuple(replace(p, dice=len(game.hand_of(p.seat))) for p in game.players)
    game = replace(game, players=players)
    for bid in puzzle.bids:
        assert game.to_move == bid.seat
        game = play(game, Raise(bid.count, bid.face))
    return game


def check(puzzle):
    game, bid = replayed(puzzle), puzzle.bids[-1]
    assert game.to_move == puzzle.seat
    assert puzzle.lie == (sum(counting(cup.faces, bid.face) for cup in puzzle.cups) < bid.count)
    view = seat_view(game, ())
    levels = {seat.id: seat.bot for seat in puzzle.seats}
    assert puzzle.read == Read(view, levels).of(Raise(bid.count, bid.face))
    assert (1 - puzzle.read if puzzle.lie else puzzle.read) >= 0.7
    needed, unseen = bid.count - counting(view.hand, bid.face), view.unseen
    assert 0 < needed <= unseen
    ways = sum(math.comb(unseen, n) * 2 ** (unseen - n) for n in range(needed, unseen + 1))
    assert puzzle.odds == float(Fraction(ways, 3**unseen))
    # Dice that doubt a bid must not say whether they mislead, and the page says they doubted a lie.
    assert 0.1 < puzzle.odds < 0.25 or (puzzle.odds > 0.5 and not puzzle.lie)


@pytest.mark.parametrize(
    "days", [10, pytest.param(365, marks=[pytest.mark.thorough, pytest.mark.timeout(900)])]
)
def test_each_day_has_five_fair_positions_about_half_lies_and_one_that_misleads(days):
    fives = [daily(date(2027, 1, 1) + timedelta(day)).puzzles for day in range(days)]
    for five in fives:
        assert len(five) == 5
        for puzzle in five:
            check(puzzle)
        assert sum(puzzle.lie for puzzle in five) in (2, 3)
        assert any((puzzle.odds > 0.5) == puzzle.lie for puzzle in five)
    assert len({repr(puzzle) for five in fives for puzzle in five}) == 5 * days
    for place in range(5):
        assert 0.15 < sum(five[place].lie for five in fives) / days < 0.85


def test_a_day_is_the_same_in_a_process_with_another_hash_order():
    code = "from tests.solo.test_daily import *; print(*map(digest, PINNED))"
    environment = os.environ | {"PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", code], env=environment, text=True)
    assert printed.split() == [*map(digest, PINNED)] == [*PINNED.values()]


@pytest.mark.parametrize("error", [1 - 1e-14, 1 + 1e-14])
def test_a_day_does_not_turn_on_the_last_bits_of_a_float(monkeypatch, error):
    def inexact(function):
        return lambda *args: function(*args) * error

    for module, name in [
        (odds, "at_least"),
        (hard, "exactly"),
        (read, "exp"),
        (read, "exactly"),
        (clues, "log"),
    ]:
        monkeypatch.setattr(module, name, inexact(getattr(module, name)))
    assert [*map(digest, PINNED)] == [*PINNED.values()]


@pytest.mark.parametrize(
    "typed",
    [
        *("", "today", "2027-3-1", "20270301", "2027-W09-1", "2027-02-29", "2027-03-01\n"),
        *("2027-03-01T00:00", "2027-03-2٢", "0001-01-01", "2019-12-31", "2100-01-01", "9" * 5000),
    ],
    ids=lambda typed: typed[:20],
)
def test_a_bad_or_absurd_date_is_refused(typed):
    with pytest.raises(Refusal) as refused:
        read_date(typed)
    assert refused.value.reason == "bad_date"
