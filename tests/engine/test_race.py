"""The race, with the worked cases of docs/rules.md. Ann, Bo and Cy are seats 0, 1 and 2."""

import random

import pytest
from msgspec.structs import replace

from liars_dice.engine import game as engine
from liars_dice.engine.illegal import IllegalMoveError
from liars_dice.engine.rules import Rules
from liars_dice.engine.soundness import game_is_sound
from tests.support.positions import any_legal_move, played, position

CUPS = "12446 13455 22366"


def after_a_call(bid, call, points, exact="spot_on", cups=CUPS):
    rules = Rules(loss="race", points=10, exact=exact)
    return played(position(rules, cups, after=bid, to_move=1, points=points), call)


@pytest.mark.parametrize(
    ("before", "bid", "after", "places", "opener"),
    [
        ((0, 0, 0), "5x4", [2, 0, 1], None, 1),
        ((3, 3, 3), "6x4", [2, 5, 3], None, 0),
        ((8, 4, 9), "5x4", [10, 3, 10], None, 1),
        ((9, 4, 9), "5x4", [11, 3, 10], [1, 3, 2], None),
    ],
)
def test_bo_calls_liar_and_cy_guesses_true(before, bid, after, places, opener):
    game = engine.lift_cups(engine.guess(after_a_call(bid, "liar", before), 2, False))
    assert [player.points for player in game.players] == after
    changes = {change.seat: change.delta for change in game.reveal.points}
    assert changes == {
        s: now - was for s, (was, now) in enumerate(zip(before, after, strict=True)) if now != was
    }
    assert [player.place for player in game.players] == (places or [None] * 3)
    if not places:
        assert engine.next_round(game, lambda dice: [2] * dice).to_move == opener


@pytest.mark.parametrize("exact", ["spot_on", "calza"])
@pytest.mark.parametrize(("bid", "after"), [("5x4", [3, 6, 3]), ("4x4", [3, 2, 3])])
def test_an_exact_call_has_no_guesses(exact, bid, after):
    game = after_a_call(bid, "exact", (3, 3, 3), exact)
    assert ([player.points for player in game.players], game.reveal.guesses) == (after, ())


def test_two_seats_have_nobody_to_guess():
    assert after_a_call("5x4", "liar", (0, 0), cups="12446 13455").reveal.found == 5


def test_a_seat_guesses_once_and_not_in_its_own_showdown():
    game = engine.guess(after_a_call("5x4", "liar", (0, 0, 0)), 2, True)
    assert engine.guess(game, 2, True) is game
    for seat, reason in ((0, "do not guess"), (1, "do not guess"), (2, "already")):
        with pytest.raises(IllegalMoveError, match=reason):
            engine.guess(game, seat, False)
    with pytest.raises(IllegalMoveError, match="no call"):
        engine.guess(engine.lift_cups(game), 2, True)


@pytest.mark.parametrize("seats", range(2, 13))
def test_any_race_is_sound_throughout_and_has_one_winner(seats):
    rng = random.Random(seats)

    def roll(dice):
        return rng.choices(range(1, 7), k=dice)

    game = engine.new_game(Rules(loss="race", points=6, exact="calza"), range(seats), 0, roll)
    while not game.winners:
        if game.reveal:
            game = engine.next_round(game, roll)
        elif game.yet_to_guess and rng.random() < 0.9:
            game = engine.guess(game, rng.choice(game.yet_to_guess), rng.random() < 0.5)
        elif game.caller is not None:
            game = engine.lift_cups(game)
        else:
            game = engine.play(game, any_legal_move(game, rng))
        assert game_is_sound(game)
    first, second, *_ = sorted((player.points for player in game.players), reverse=True)
    assert (len(game.winners), first > second, first >= 6) == (1, True, True)


def test_a_guess_or_a_lifting_of_the_cups_out_of_its_time_is_refused():
    bidding = position(Rules(loss="race"), CUPS, after="5x4", to_move=1)
    for step, reason in (
        (lambda: engine.lift_cups(bidding), "nothing_to_guess"),
        (lambda: engine.stop(bidding), "round_not_over"),
        (lambda: engine.next_round(bidding, lambda dice: [1] * dice), "round_not_over"),
    ):
        with pytest.raises(IllegalMoveError) as refused:
            step()
        assert refused.value.reason == reason


def test_a_stored_game_that_guesses_outside_a_race_is_unsound():
    guessing = played(position(Rules(loss="race"), CUPS, after="5x4", to_move=1), "liar")
    assert game_is_sound(guessing)
    assert not game_is_sound(replace(guessing, rules=Rules()))
