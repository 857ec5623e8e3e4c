import random
from collections import Counter
from itertools import combinations

import pytest
from msgspec.json import encode
from msgspec.structs import fields, replace

from liars_dice.backups.access import restored_tournament
from liars_dice.refusals import Refusal
from liars_dice.tournaments import formats, heats, tournament
from liars_dice.tournaments.organisers import recover_role, replace_key
from liars_dice.tournaments.scores import ranking, score_of
from liars_dice.tournaments.seating import seat
from liars_dice.tournaments.spreadsheet import results_csv
from liars_dice.tournaments.tournament import Finish
from liars_dice.tournaments.view import Views
from tests.support.tournaments import Hall


def refused(hall, *command, **fields):
    before = hall.tournament
    with pytest.raises(Refusal) as caught:
        hall.do(*command, **fields)
    assert hall.tournament is before
    return caught.value.reason


def ids(hall):
    return [entrant.id for entrant in hall.board.entrants]


def seated(hall):
    return sorted(entrant for table in hall.board.tables for entrant in table.entrants)


@pytest.mark.parametrize(
    ("places", "scores"),
    [
        ([1, 2, 3, 4, 5], [100, 75, 50, 25, 0]),
        ([1, 2, 3, 4], [100, 67, 33, 0]),
        ([1, 1, 3, 4, 4], [88, 88, 50, 13, 13]),
        ([1, 1], [50, 50]),
    ],
)
def test_a_game_is_worth_the_share_of_rivals_beaten(places, scores):
    table = [Finish(place) for place in places]
    assert [score_of(finish, table) for finish in table] == scores


@pytest.mark.parametrize("entrants", [*range(25, 37), 61, 200])
def test_with_the_defaults_and_25_or_more_no_two_meet_twice(entrants):
    for seed in range(60 if entrants < 27 else 5):
        chance, tables = random.Random(seed), []
        for _ in range(3):
            tables += seat(range(entrants), 5, list(tables), chance)
        met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
        assert max(met.values()) == 1, seed


@pytest.mark.parametrize("most", range(3, 9))
def test_a_heat_has_as_few_tables_as_will_do_and_even_ones(most):
    for entrants in (*range(2, 40), 199, 200):
        tables = seat(range(entrants), most, [], random.Random(entrants))
        sizes = [len(table) for table in tables]
        assert sorted(each for table in tables for each in table) == list(range(entrants))
        assert (len(tables) - 1) * most < entrants
        assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= most


@pytest.mark.parametrize(
    ("setting", "outside"),
    [("heats", (0, 7)), ("table_size", (2, 9)), ("minutes", (-1, 61)), ("turn_seconds", (4, 601))],
)
def test_a_setting_out_of_range_is_named(setting, outside):
    for value in outside:
        with pytest.raises(Refusal, match=f"^{setting} must be from"):
            Hall(**{setting: value})


def test_options_that_are_given_replace_partys():
    rules = Hall(rules={"dice": 3}).tournament.rules
    assert (rules.dice, rules.loss, rules.points) == (3, "race", 10)


def test_entry_has_one_name_each_and_200_places():
    hall = Hall(199).do("Zoë", "enter", name=" Zoë ")
    assert refused(hall, "late", "enter", name="ZOE\u0308") == "name_entered"
    assert refused(hall, "late", "enter", name="Late") == "tournament_full"
    assert refused(hall, "organiser", "add_bot", level="easy") == "tournament_full"
    assert refused(hall, "Zoë", "enter", name="Another") == "already_entered"
    before = hall.tournament
    assert hall.do("Zoë", "enter", name="zoë").tournament is before


def test_only_the_organiser_runs_it_and_not_with_three():
    hall = Hall(3)
    for command in ("start", "pause", "resume", "next_heat"):
        assert refused(hall, "P0", command) == "tournament_organiser_only"
    assert refused(hall, "P0", "remove_entrant", entrant=2) == "tournament_organiser_only"
    assert refused(hall, "organiser", "start") == "too_few_entrants"
    hall.do("organiser", "enter", name="Host").do("organiser", "start")
    assert refused(hall, "organiser", "start") == "already_started"
    assert refused(hall, "organiser", "next_heat") == "no_break"


def test_bots_take_free_names_however_many_there_are():
    hall = Hall().do("person", "enter", name="pepper")
    for _ in range(30):
        hall.do("organiser", "add_bot", level="easy")
    assert len({entrant.name.lower() for entrant in hall.tournament.entrants}) == 31


def test_anyone_may_enter_until_the_last_heat_is_seated_and_plays_from_the_next():
    hall = Hall(4, heats=2).do("organiser", "start").do("late", "enter", name="Late")
    assert hall.you("late").table is None
    hall.finish().do("organiser", "set_entry", open=False)
    assert refused(hall, "later", "enter", name="Later") == "entry_closed"
    hall.do("organiser", "set_entry", open=True).do("later", "enter", name="Later")
    assert seated(hall.advance(heats.BREAK_MS)) == [1, 2, 3, 4, 5, 6]
    assert refused(hall, "last", "enter", name="Last") == "entry_closed"
    assert refused(hall, "organiser", "set_entry", open=True) == "entry_closed"


def test_an_absentee_scores_nothing_and_is_seated_again_only_once_back():
    hall = Hall(5).do("organiser", "start").finish(absent=[1])
    assert [(e.id, e.score) for e in hall.board.entrants[:3]] == [(2, 75), (3, 50), (4, 25)]
    assert (hall.you("P0").standing.score, hall.you("P0").standing.status) == (0, "away")
    assert seated(hall.do("organiser", "next_heat")) == [2, 3, 4, 5]
    hall.finish().do("P0", "enter", name="P0").do("organiser", "next_heat")
    assert seated(hall) == [1, 2, 3, 4, 5]


def test_whoever_withdraws_keeps_their_score_and_is_passed_over_for_the_final():
    hall = Hall(4, heats=1, table_size=4).do("organiser", "start").finish().do("P0", "withdraw")
    assert seated(hall.do("organiser", "next_heat")) == [2, 3, 4]
    board = hall.finish(lambda entrant: -entrant).board
    assert [(e.id, e.score) for e in board.entrants] == [(4, 0), (3, 33), (2, 67), (1, 100)]
    assert (board.phase, board.heat, board.champion) == ("over", 2, 4)


def test_a_shared_place_in_the_final_goes_to_the_better_rank():
    hall = Hall(4, heats=1).do("organiser", "start").finish().do("organiser", "next_heat")
    assert ids(hall.finish(lambda entrant: entrant in (1, 2))) == [3, 4, 1, 2]


def test_a_stand_in_cannot_win_the_final_for_somebody_who_has_left():
    hall = Hall(4, heats=1).do("organiser", "start").finish().do("organiser", "next_heat")
    assert hall.do("P0", "withdraw").finish().board.champion == 2


def test_equal_scores_go_by_games_won_and_then_by_showdowns():
    hall = Hall(5, heats=2).do("organiser", "start").finish().do("organiser", "next_heat")
    [table] = hall.tournament.playing
    finishes = tuple(Finish(6 - each, showdowns=each) for each in table.entrants)
    hall.advance(finished={table.code: finishes})
    assert {total.score for total in ranking(hall.tournament)} == {100}
    assert ids(hall) == [5, 1, 4, 3, 2]
    assert [e.rank_before for e in hall.board.entrants] == [5, 1, 4, 3, 2]


def test_it_ends_with_a_champion_even_if_everybody_walks_away():
    hall = Hall(4).do("organiser", "start").finish(absent=[1, 2, 3, 4])
    assert hall.advance(4 * heats.BREAK_MS).board.champion in (1, 2, 3, 4)


def test_the_clock_stands_still_in_a_pause_and_while_no_server_runs():
    hall = Hall(4, minutes=1).do("organiser", "start").advance(20_000).do("organiser", "pause")
    hall.advance(600_000).do("organiser", "resume")
    for jump in (3_600_000, -7_200_000 // 10):
        hall.now += jump
        assert heats.time_left(hall.advance().tournament, hall.now) == 40_000
    assert not hall.advance(39_999).tournament.time_is_up
    assert hall.advance(1).tournament.time_is_up
    assert not hall.finish().tournament.time_is_up


def test_a_break_lasts_45_seconds_unless_it_is_paused():
    hall = Hall(4).do("organiser", "start").do("organiser", "pause").finish().advance(99_000)
    assert hall.do("organiser", "resume").advance(44_999).board.phase == "break"
    assert (hall.advance(1).board.phase, hall.board.heat) == ("heat", 2)


def test_an_entry_moves_to_a_new_phone_only_if_the_organiser_allows_it():
    hall = Hall(4).do("organiser", "start")
    old = hall.you("P1").table
    for phone in ("new", "thief"):
        hall.do(phone, "claim_entry", name="p1")
    assert [len(hall.you(d).claims) for d in ("organiser", "new", "P1")] == [2, 1, 0]
    assert refused(hall, "new", "answer_claim", device="new", allow=True).endswith("_only")
    new = hall.do("organiser", "answer_claim", device="new", allow=True).you("new").table
    assert (new.code, hall.you("P1").entrant, hall.you("thief").claims) == (old.code, None, [])
    assert new.token != old.token


def test_a_restore_keeps_todays_phones_and_removals_and_gives_nobody_anothers_entry():
    hall = Hall(4)
    earlier, later = hall.tournament, hall.do("eve", "enter", name="Eve").tournament
    hall.do("new", "claim_entry", name="P0").do("organiser", "remove_entrant", entrant=2)
    hall.do("organiser", "answer_claim", device="new", allow=True)
    hall.tournament = restored_tournament(earlier, hall.tournament)
    restored = restored_tournament(later, hall.do("mal", "enter", name="Mal").tournament)
    phones = {entrant.name: entrant.device for entrant in restored.entrants}
    assert phones == {"P0": "new", "P2": "P2", "P3": "P3", "Eve": "eve"}


def test_a_removed_name_is_nowhere_and_its_phone_stays_out():
    hall = Hall(4).do("troll", "enter", name="Rude").do("organiser", "start")
    hall.do("organiser", "remove_entrant", entrant=5).finish()
    assert b"Rude" not in encode([hall.board, hall.you("P0")]) + formats.encode(hall.tournament)
    assert refused(hall, "troll", "enter", name="Polite") == "entry_removed"


def test_a_tv_gets_no_seats_token_and_no_frame_grows_with_the_entrants():
    assert Hall(4).do("organiser", "start").you("P0", tv=True).table is None
    sizes = []
    for entrants in (10, 200):
        hall = Hall(entrants).do("organiser", "start").finish().do("organiser", "next_heat")
        frame = encode(Views(hall.tournament).frame("P0", False, hall.now, 1, True))
        assert b"secret" not in frame + encode(hall.board)
        sizes.append(len(frame))
    assert sizes[1] < sizes[0] + 50


def test_the_spreadsheet_has_a_column_for_each_heat_and_keeps_names_as_text():
    hall = Hall(3, heats=2).do("x", "enter", name='=1+1,"李"').do("organiser", "start").finish()
    assert results_csv(hall.tournament).decode("utf-8-sig").splitlines() == [
        "rank,name,score,heat_1,heat_2",
        "1,P0,100,100,",
        "2,P1,67,67,",
        "3,P2,33,33,",
        '4,"\'=1+1,""李""",0,0,',
    ]


@pytest.mark.parametrize("name", ["Tournament", "Entrant", "EntryClaim", "Table", "Finish"])
def test_every_field_has_a_place_in_the_stored_format(name):
    kind, twin = getattr(tournament, name), getattr(formats, name)
    assert {field.name for field in fields(kind)} == {field.name for field in fields(twin)}


def test_a_new_organisers_link_never_holds_an_address_from_somebody_who_lost_the_role():
    given = replace(Hall(2).tournament, address="https://dice.example")
    (organiser,) = given.organisers
    alone = replace_key(given, organiser, "first")
    assert alone.address == given.address
    assert replace_key(recover_role(alone, "another", "first"), organiser, "second").address is None


@pytest.mark.parametrize(
    ("device", "command", "fields", "reason"),
    [
        ("stranger", "withdraw", {}, "not_entered"),
        ("P0", "claim_entry", {"name": "P1"}, "already_entered"),
        ("stranger", "claim_entry", {"name": "Nobody"}, "no_such_entrant"),
        ("organiser", "answer_claim", {"device": "stranger", "allow": True}, "no_such_claim"),
        ("organiser", "rename_entrant", {"entrant": 1, "name": "p1"}, "name_entered"),
        ("organiser", "remove_entrant", {"entrant": 99}, "no_such_entrant"),
        ("organiser", "set_address", {"address": "javascript:1"}, "bad_address"),
        ("organiser", "pause", {}, "not_under_way"),
        ("organiser", "resume", {}, "not_paused"),
    ],
)
def test_a_command_that_cannot_be_done_says_why(device, command, fields, reason):
    assert refused(Hall(4), device, command, **fields) == reason


def test_a_claim_that_is_denied_or_given_up_moves_nothing():
    hall = Hall(4).do("one", "claim_entry", name="P0").do("two", "claim_entry", name="P0")
    hall.do("organiser", "answer_claim", device="one", allow=False).do("two", "claim_entry")
    assert (hall.you("organiser").claims, hall.you("P0").entrant) == ([], 1)


@pytest.mark.parametrize(
    ("old", "new"),
    [(b'"heats":3', b'"heats":0'), (b'"id":2', b'"id":1'), (b'"phase":"heat"', b'"phase":"x"')],
)
def test_a_damaged_tournament_is_refused_clearly(old, new):
    stored = formats.encode(Hall(4).do("organiser", "start").tournament)
    with pytest.raises(Refusal, match="damaged"):
        formats.decode("KMPTR", stored.replace(old, new))
