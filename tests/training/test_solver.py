import pytest

from liars_dice.bots.master.endgame import bids_recalled
from liars_dice.engine.bids import Raise
from liars_dice.engine.rules import Rules
from tests.bots.views import view_after
from training.duel import Duel, best_response, value_bounds
from training.endgame import PUBLISHED, master_bounds, solve_endgame, solved_bounds
from training.solver import as_policy, solve

ONE_EACH = Duel(Rules(), (1, 1))


@pytest.mark.parametrize("duel", [duel for duel in PUBLISHED if duel.dice == (1, 1)], ids=str)
@pytest.mark.thorough
def test_the_solver_finds_the_published_value(duel):
    low, high = solved_bounds(duel, steps=300)
    assert low - 1e-9 <= PUBLISHED[duel] <= high + 1e-9
    assert (low + high) / 2 == pytest.approx(PUBLISHED[duel], abs=0.0005)


@pytest.mark.parametrize("duel", PUBLISHED, ids=str)
def test_the_shipped_master_brackets_the_published_value_closely(duel):
    low, high = master_bounds(duel)
    assert low - 1e-9 <= PUBLISHED[duel] <= high + 1e-9
    assert high - low < 0.01


def test_the_shipped_master_is_sound_with_one_die_against_two():
    low, high = master_bounds(Duel(Rules(), (1, 2)))
    assert 0 <= high - low < 0.01


def test_a_best_response_wins_every_round_against_a_player_who_always_calls():
    def always_calls(bids, hand):
        return {"liar": 1.0}

    assert best_response(ONE_EACH, always_calls, 0) == pytest.approx(1)


def test_a_best_response_does_not_see_the_rivals_die():
    def bids_the_top(bids, hand):
        return {Raise(2, 6): 1.0}

    # It can only call, and loses when both dice are 1s or 6s.
    assert best_response(ONE_EACH, bids_the_top, 1) == pytest.approx(1 - 2 / 9)


def test_the_packed_tables_play_the_solution_that_they_were_made_from():
    recall = bids_recalled(2)
    endgame = solve_endgame([ONE_EACH], steps=20)

    def view_of(bids, hand):
        return view_after(Rules(), f"{hand[0]} {hand[0]}", *(f"{b.count}x{b.face}" for b in bids))

    solution = solve(ONE_EACH, recall, 20)
    solved = as_policy(solution, recall)
    compared = 0
    for (seat, bids), hand in solution:
        view = view_of(bids, hand)
        # Where its own die settles the bid, the server drops the solver's traces of other moves.
        if len(bids) % 2 == seat and (not bids or 0 < view.odds(bids[-1]) < 1):
            assert endgame.move_chances(view) == solved(bids, hand)
            compared += 1
    assert compared > 100

    # Those traces are worth less than the 10,000th in which the tables count.
    packed = value_bounds(ONE_EACH, lambda *seen: endgame.move_chances(view_of(*seen)))
    assert packed == pytest.approx(value_bounds(ONE_EACH, solved), abs=1e-4)
