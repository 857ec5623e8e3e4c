"""Results, their running totals, and the spreadsheet."""

import csv
import io
import random

import pytest
from msgspec.structs import replace

from liars_dice.engine.game import finished_round, lift_cups, next_round
from liars_dice.engine.rules import Rules
from liars_dice.history.records import GameSummary, RecordSeat, summary_of
from liars_dice.refusals import Refusal
from liars_dice.rooms.names import name_key
from liars_dice.standings import spreadsheet, tally
from liars_dice.standings.formats import decode_tally, encode
from liars_dice.standings.results import Finisher, Result, result_of, with_person_renamed
from liars_dice.standings.table import night, standings
from liars_dice.standings.tally import Period, Tally, add_results
from tests.support.positions import Table, played, position

ROOM = Table("Ann").room


def result(order, game=1):
    """Names from first to last. `Ann=Bo` share a place, `Ann!` left, and `Jinx*` is a bot."""
    players = []
    for shared in order.split():
        place = len(players) + 1
        for name in shared.split("="):
            bot, left = "easy" if "*" in name else None, "!" in name
            person = {"name": name.rstrip("*!"), "bot": bot, "character": None, "colour": 0}
            person["person"] = name_key(person["name"])
            players.append(Finisher(**person, place=place, left=left))
    return Result(game=game, at=1000 * game, season=1, night=1, players=tuple(players))


def shown(*orders):
    total = Tally()
    add_results(total, [result(order, game) for game, order in enumerate(orders, 1)])
    return standings(ROOM, Period("all"), total)


def scores(*orders):
    return [(p.name, p.games, p.wins, p.above_par) for p in shown(*orders).players]


def test_a_win_at_a_big_table_is_further_above_par():
    assert scores("Ann Bo", "Cy Di Ed Flo")[:3] == [
        ("Cy", 1, 1, 0.75),
        ("Ann", 1, 1, 0.5),
        ("Di", 1, 0, -0.25),
    ]


def test_everyone_in_a_shared_first_place_has_a_win():
    assert scores("Ann=Bo Cy") == [("Ann", 1, 1, 0.33), ("Bo", 1, 1, 0.33), ("Cy", 1, 0, -0.67)]


def test_a_stand_ins_win_for_somebody_who_left_is_nobodys():
    table = shown("Bo! Ann")
    assert [(p.games, p.wins, p.rivals) for p in table.players] == [(1, 0, [])] * 2


def test_any_spelling_of_a_name_is_one_line_and_a_bot_of_that_name_is_another():
    players = shown("jinx Bo", "Jinx* Bo", "JINX Bo").players
    assert [(p.name, p.bot, p.wins) for p in players[:2]] == [
        ("JINX", None, 2),
        ("Jinx", "easy", 1),
    ]


def test_a_name_taken_over_from_somebody_who_left_plays_that_game_once():
    assert [row[:3] for row in scores("Ann Bo Ann!")] == [("Ann", 1, 1), ("Bo", 1, 0)]


def test_head_to_head_counts_who_finished_above_whom():
    ann, bo, _ = shown("Ann Bo Cy", "Ann Cy Bo", "Bo Ann", "Ann=Bo").players
    assert [(r.player, r.ahead, r.behind) for r in ann.rivals] == [(1, 2, 1), (2, 2, 0)]
    assert [(r.player, r.ahead, r.behind) for r in bo.rivals] == [(0, 1, 2), (2, 1, 1)]


def test_a_streak_is_of_a_persons_own_games_and_no_bot_holds_a_title():
    table = shown("Ann Bo", *["Jinx* Bo"] * 3, "Ann Bo", "Bo Ann", "Ann Bo")
    [title] = table.titles
    assert (title.kind, title.count) == ("streak", 2)
    assert [table.players[index].name for index in title.players] == ["Ann"]


def test_a_result_counts_the_calls_and_bluffs_that_came_off():
    rules, ones = Rules(dice=2), lambda dice: [2] * dice
    first = played(position(rules, "23 45"), "1x6", "2x6", "liar")
    second = played(next_round(first, ones, ""), "3x2", "liar")
    third = played(next_round(second, ones, ""), "2x3", "liar")
    rounds = [finished_round(game) for game in (first, second, third)]
    seats = tuple(RecordSeat(p.seat, f"P{p.seat}", None, 0, p.place) for p in third.players)
    loser, winner = result_of(ROOM, 1, GameSummary(rules, seats, third.winners, 3), rounds).players
    assert (loser.right_calls, loser.bluffs, loser.won, loser.comeback) == (1, 1, False, False)
    assert (winner.right_calls, winner.bluffs, winner.flawless, winner.comeback) == (1, 0, 0, 1)


@pytest.mark.parametrize(
    ("goal", "bids", "flawless"),
    [(4, "1x2 1x6", True), (4, "1x6 1x2 1x6", False), (2, "1x2", False)],
)
def test_a_race_is_flawless_if_no_showdown_was_lost_even_one_that_cost_no_point(
    goal, bids, flawless
):
    """Every die is a 2, and Ann is in every showdown."""
    rules, rounds = Rules(dice=1, loss="race", points=goal), []
    game = position(rules, "2 2 2")
    for bid in bids.split():
        game = next_round(game, lambda dice: [2]) if game.reveal else game
        game = lift_cups(
            played(replace(game, to_move=0 if bid == "1x2" or not rounds else 2), bid, "liar")
        )
        rounds.append(finished_round(game))
    seats = tuple(RecordSeat(p.seat, f"P{p.seat}", None, 0, p.place) for p in game.players)
    ann, *rest = result_of(
        ROOM, 1, GameSummary(rules, seats, game.winners, len(rounds)), rounds
    ).players
    assert (ann.won, ann.flawless, ann.comeback) == (True, flawless, False)
    assert ann.right_calls == bids.endswith("1x6")
    assert not any(player.won for player in rest)


def test_two_people_who_played_each_other_cannot_be_merged():
    assert with_person_renamed(result("Anm Bo"), "anm", "Ann").players[0].name == "Ann"
    assert with_person_renamed(result("Jinx* Bo"), "jinx", "Bo") == result("Jinx* Bo")
    with pytest.raises(Refusal, match="game 7"):
        with_person_renamed(result("Ann Bo", 7), "ann", "BO")


def test_two_people_who_met_only_in_a_struck_game_keep_their_names_in_it():
    struck = replace(result("Ann Bo"), struck=True)
    assert with_person_renamed(struck, "ann", "Bo") == struck


def test_the_order_of_the_games_changes_no_row():
    rng = random.Random(1)
    games = [" ".join(rng.sample("ABCDEFGH", rng.randint(2, 8))) for _ in range(12)]
    games += ["Ann Bo", "Bo Ann"]
    assert all(scores(*rng.sample(games, len(games))) == scores(*games) for _ in range(50))


def test_a_nights_leaders_are_those_who_are_level_at_the_top():
    add_results(total := Tally(), [result("Ann Cy Di Ed"), result("Bo Flo Di Ed Cy", 2)])
    assert night(1, total).leaders == ["Bo"]
    add_results(total := Tally(), [result("Bo Cy"), result("Ann Cy", 2)])
    assert night(1, total).leaders == ["Ann", "Bo"]


def test_a_night_is_dated_by_its_start_and_not_by_the_end_of_its_first_game():
    table = Table("Ann", "Bo", dice=1).do("Ann", "keep_room", name="Fridays")
    began = table.now
    room = replace(table.wait(600).start().lose_a_die().room, changed_at=table.wait(900).now)
    add_results(total := Tally(), [result_of(room, 1, summary_of(room, room.game), ())])
    assert (total.started_at, total.ended_at) == (began, table.now)


@pytest.mark.parametrize("seed", range(10))
def test_totals_kept_game_by_game_equal_a_count_from_the_start(seed, monkeypatch):
    monkeypatch.setattr(tally, "MAX_PLAYERS", 8)
    rng, running, results = random.Random(seed), Tally(), []
    for game in range(1, 60):
        names = rng.sample("ABCDEFGHIJKL"[: 7 + seed % 2 * 5], rng.randint(2, 6))
        results.append(replace(result(" ".join(names), game), struck=rng.random() < 0.1))
        running = decode_tally(encode(running))
        add_results(running, results[-1:])
    add_results(whole := Tally(), results)
    assert running == whole
    assert whole.games == sum(not each.struck for each in results)
    ids = {line.id for line in whole.players}
    assert len(ids) == len(whole.players) <= 8
    assert all(ids.issuperset(line.ahead) for line in whole.players)
    if seed % 2 == 0:
        assert sum(line.wins * tally.PARTS_OF_A_WIN - line.par for line in whole.players) == 0


@pytest.mark.parametrize("separator", [",", ";"])
@pytest.mark.parametrize(
    "name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1+1", "a;=1+1", 'a;"=1+1', 'a,"=1']
)
def test_no_cell_of_the_spreadsheet_is_a_formula(name, separator):
    game = result("Ann")
    game = replace(game, players=(replace(game.players[0], name=name),))
    text = spreadsheet.csv_rows([game])
    [cells] = csv.reader(io.StringIO(text), delimiter=separator)
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@\uff1d"))]
    assert next(csv.reader(io.StringIO(text)))[4].replace("'", "") == name
