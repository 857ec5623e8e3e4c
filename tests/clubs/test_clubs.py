"""A club's roles and nights."""

from copy import copy

import pytest
from msgspec.structs import replace

from liars_dice.clubs.admission import enter_club, may_read
from liars_dice.clubs.nights import begin_night, in_present_night, night_is_over
from liars_dice.clubs.organising import recover_role, replace_key
from liars_dice.refusals import Refusal
from liars_dice.rooms.claims import can_be_answered
from liars_dice.rooms.club import GAMES_RECORDED
from tests.support.positions import Table

HOUR = 3600


def club(*devices):
    table = Table(*devices, dice=1)
    return table.do(table.room.host, "keep_room", name=" Fridays ")


def next_week(table):
    for device in list(table.presence.devices):
        table.disconnect(device)
    table.step_clock(7 * 24 * HOUR)
    table.room = begin_night(table.room, table.context)
    return table


def test_only_the_host_keeps_a_room_and_only_the_organiser_runs_the_club():
    table = Table("Ann", "Bo")
    assert table.refusal("Bo", "keep_room", name="Ours") == "forbidden"
    assert table.refusal("Ann", "keep_room", name=" ") == "malformed"
    assert table.refusal("Ann", "new_season") == "illegal"
    table.do("Ann", "keep_room", name=" Fridays ").do("Ann", "pass_host", device="Bo")
    asked = {
        "keep_room": {"name": "Mine"},
        "new_season": {},
        "new_invite": {},
        "strike_night": {"night": 1},
        "mend_name": {"name": "Ann", "to": "A"},
        "strike_game": {"game": 1},
    }
    assert {table.refusal("Bo", kind, **fields) for kind, fields in asked.items()} == {"forbidden"}
    assert table.refusal("Bo", "remove_device", device="Ann") == "illegal"
    assert table.room.club.name == "Fridays"
    assert table.do("Ann", "pass_host", device="Ann").room.host == "Ann"


def test_a_replaced_link_stops_working_and_takes_the_role_from_those_who_used_it():
    room = club("Ann").room
    with pytest.raises(Refusal):
        recover_role(room, "Bo", "no key has been made")
    room = recover_role(replace_key(room, "Ann", "first"), "Bo", "first")
    assert room.organisers == ("Ann", "Bo")
    room = replace_key(room, "Ann", "second")
    assert room.organisers == ("Ann",)
    with pytest.raises(Refusal):
        recover_role(room, "Bo", "first")


def test_a_night_ends_after_six_quiet_hours_or_a_day_in_an_unfinished_game():
    def is_over(table, hours):
        return night_is_over(table.room, table.now + hours * HOUR * 1000)

    table = club("Ann", "Bo")
    assert [is_over(table, hours) for hours in (5, 6)] == [False, True]
    assert [is_over(table.start() if hours == 23 else table, hours) for hours in (23, 24)] == [0, 1]
    assert not is_over(Table("Ann"), 99)


def test_next_week_the_names_are_free_and_the_first_to_sit_runs_the_night():
    table = club("Ann", "Bo").do("Ann", "set_table", locked=True).start().lose_a_die()
    room = next_week(table).room
    assert (room.phase, room.seats, room.club.night, room.rules.dice) == ("lobby", (), 2, 1)
    assert [room.admits(device) for device in ("Ann", "Bo", "Cy")] == [True, True, False]
    table.connect("Bo").do("Bo", "sit", name="Ann")
    assert table.due == ("take_over", 0)
    assert table.fire().connect("Ann").due is None
    assert (table.room.host, table.room.organisers) == ("Bo", ("Ann",))


def test_a_visit_with_no_game_adds_no_night_and_an_empty_season_is_not_replaced():
    table = next_week(next_week(club("Ann", "Bo").start().lose_a_die()))
    table.do("Ann", "new_season").do("Ann", "new_season")
    assert (table.room.club.night, table.room.club.season) == (2, 2)


def test_between_games_nobody_waits_for_a_host_who_has_not_been_seen():
    table = club("Ann", "Bo").disconnect("Ann")
    assert table.due == ("take_over", 60)
    assert table.step_clock(0).due == ("take_over", 0)
    assert table.start().due == ("take_over", 60)


def test_a_nights_host_removes_a_member_for_the_night_and_the_organiser_for_good():
    table = club("Ann", "Bo", "Cy", "Di").do("Ann", "remove_device", device="Di")
    table.do("Ann", "pass_host", device="Bo").do("Bo", "remove_device", device="Cy")
    assert [table.room.admits(device) for device in ("Cy", "Di")] == [False, False]
    room = next_week(table).room
    assert [room.admits(device) for device in ("Cy", "Di")] == [True, False]


def test_only_the_organiser_lifts_the_organisers_lock():
    table = club("Ann", "Bo").do("Ann", "pass_host", device="Bo")
    table.do("Bo", "set_table", locked=True).do("Bo", "set_table", locked=False)
    table.do("Ann", "pass_host", device="Ann").do("Ann", "set_table", locked=True)
    table.do("Ann", "pass_host", device="Bo").do("Bo", "set_table", locked=True)
    assert table.refusal("Bo", "set_table", locked=False) == "forbidden"
    table.do("Ann", "pass_host", device="Ann").do("Ann", "set_table", locked=False)
    assert not table.room.locked


def enters(table, device, invite=None):
    try:
        table.room = enter_club(table.room, device, invite, table.context)
    except Refusal as refusal:
        return refusal.reason
    table.room = replace(table.room, changed_at=table.now)
    return table.room.admits(device)


def test_the_bare_code_admits_only_tonight_and_while_a_member_is_connected():
    table = club("Ann")
    invite = table.room.club.invite
    assert enters(table, "TV") is True
    table.connect("TV").disconnect("Ann")
    assert [enters(table, "Zed", key) for key in (None, "", "é")] == ["invite_needed"] * 3
    assert [enters(table, "TV"), enters(table, "Bo", invite), enters(table, "Ann")] == [True] * 3

    table.connect("Ann").wait(7 * 24 * HOUR)  # Her tab has stayed open at home.
    assert [enters(table, device) for device in ("Zed", "Bo")] == ["invite_needed"] * 2
    assert [may_read(table.room, d, table.now) for d in (None, "Bo", "Ann")] == [0, 0, 1]
    assert enters(table, "Cy", invite) is True
    assert [may_read(table.room, d, table.now) for d in ("Bo", "TV", "Cy")] == [0, 1, 1]


def test_a_renewed_invitation_shuts_out_the_old_link_and_no_member():
    table = club("Ann", "Bo")
    old = table.room.club.invite
    assert enters(table, "Cy", old) is True
    table.do("Ann", "new_invite").disconnect("Ann").disconnect("Bo")
    assert [enters(table, device, old) for device in ("Cy", "Bo")] == ["invite_needed", True]
    assert enters(table, "Cy", table.room.club.invite) is True


def test_a_tab_that_stayed_open_since_last_week_does_not_run_the_night():
    table = club("Ann", "Cy").wait(7 * 24 * HOUR)
    enters(table, "Bo", table.room.club.invite)
    assert enters(table, "Zed") == "invite_needed"
    assert not can_be_answered(table.room, table.presence)
    assert table.connect("Bo").due is None
    assert copy(table).do("Cy", "pass_host", device="Cy").room.host == "Cy"
    assert (
        copy(table).do("Ann", "set_rules", rules={"dice": 2}).do("Bo", "sit", name="Bo").due is None
    )
    assert table.do("Bo", "sit", name="Bo").fire().room.host == "Bo"
    assert table.disconnect("Bo").due is None


def test_a_night_begun_by_a_device_that_stayed_is_run_by_that_device():
    table = club("Ann", "Bo").wait(7 * 24 * HOUR)
    table.room = in_present_night(table.room, table.now, table.presence.devices)
    assert table.do("Bo", "sit", name="Cy").fire().room.host == "Bo"


def test_a_season_asked_for_during_a_game_starts_with_the_next():
    table = club("Ann", "Bo").start().do("Ann", "new_season").lose_a_die()
    assert table.room.club.season == 1
    after = table.do("Ann", "rematch").room.club
    assert (after.season, after.night) == (2, 1)


def test_games_that_do_not_count_push_out_no_record_of_one_that_does():
    table = club("Ann", "Bo").start().lose_a_die().do("Ann", "rematch")
    for _ in range(GAMES_RECORDED):
        table.start().do("Ann", "end_game")
    assert sorted(table.room.recorded_games) == [1, 47, 48, 49, 50, 51]


def test_two_people_in_the_game_in_play_cannot_be_merged_even_if_one_has_left_or_been_renamed():
    table = club("Ann", "Bo", "Cy").start().do("Bo", "leave").do("Cy", "rename", seat=2, name="Z")
    for name, to in (("Bo", "Ann"), ("Ann", "Bo"), ("Cy", "Ann"), ("Ann", "Cy")):
        with pytest.raises(Refusal, match="game in play"):
            table.do("Ann", "mend_name", name=name, to=to)


def test_a_mended_name_changes_at_the_table_unless_somebody_there_has_it():
    table = club("Anm", "Bo").do("Anm", "pass_host", device="Bo")
    table.do("Bo", "pass_host", device="Anm").do("Anm", "mend_name", name="ANM", to="Ann")
    assert (table.room.names, [n.to for n in table.room.notices]) == (["Ann", "Bo"], [("Bo",)])
    assert table.refusal("Anm", "mend_name", name="Ann", to="bo") == "name_taken"
