from itertools import product

import numpy as np
import pytest

from liars_dice.bots import batch, odds
from liars_dice.engine.bids import Bid, legal_moves, matching
from liars_dice.engine.rules import FACES, ones_are_wild
from tests.support.positions import EVERY_COMBINATION


@pytest.mark.parametrize("wild", [True, False])
def test_odds_match_a_count_of_every_roll(wild):
    hand = (1, 4)
    for face in FACES:
        found = np.array([matching(hand + roll, face, wild) for roll in product(FACES, repeat=3)])
        for count in range(1, 6):
            assert odds.bid_odds(hand, 5, count, face, wild) == pytest.approx(
                np.mean(found >= count)
            )
            assert odds.exact_odds(hand, 5, count, face, wild) == pytest.approx(
                np.mean(found == count)
            )


def test_a_bid_that_the_hand_settles_has_odds_of_exactly_one_or_zero():
    settled = [odds.bid_odds((2, 2), 3, 2, 2, True), odds.bid_odds((2, 2), 3, 2, 3, True)]
    assert [repr(chance) for chance in settled] == ["1.0", "0.0"]


def test_the_odds_for_many_tables_match_the_odds_for_one():
    cases = list(product(range(-2, 52, 3), range(49), [False, True]))
    expected = [
        odds.at_least(needed, unseen, odds.share(2, wild)) for needed, unseen, wild in cases
    ]
    assert batch.at_least(*map(np.array, zip(*cases, strict=True))) == pytest.approx(
        expected, abs=1e-6
    )


def test_the_lowest_counts_for_many_tables_are_the_engines():
    standing_bids = [None, *(Bid(0, count, face) for count in (1, 2, 3, 7) for face in FACES)]
    cases, expected = [], []
    for rules, palifico, bid, dice in product(EVERY_COMBINATION, (0, 1), standing_bids, (1, 2)):
        if palifico and rules.palifico == "off":
            continue
        wild = ones_are_wild(rules, palifico)
        locked = bool(palifico) and (rules.palifico == "strict" or dice > 1)
        count, face = (bid.count, bid.face) if bid else (0, 0)
        cases.append((count, face, 7, wild, wild and rules.ones == "aces", locked))
        lowest = legal_moves(rules, palifico, bid, dice, 7, 3).min_count
        expected.append([lowest.get(face, batch.CLOSED) for face in FACES])
    assert batch.lowest_counts(*map(np.array, zip(*cases, strict=True))).tolist() == expected
