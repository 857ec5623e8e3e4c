from itertools import product

import numpy as np
import pytest

from liars_dice.bots.master import arrays
from liars_dice.engine import odds
from liars_dice.engine.counting import matching
from liars_dice.engine.rules import FACES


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
    cases = list(product(range(-2, 80, 3), range(arrays.MAX_TABLE_DICE + 1), [False, True]))
    expected = [
        odds.at_least(needed, unseen, odds.share(2, wild)) for needed, unseen, wild in cases
    ]
    assert arrays.at_least(np, *map(np.array, zip(*cases, strict=True))) == pytest.approx(
        expected, abs=1e-6
    )
