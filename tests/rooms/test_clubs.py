"""A club's roles and nights."""

import pytest

from liars_dice.refusals import Refusal
from liars_dice.rooms.nights import begin_night, night_is_over
from liars_dice.rooms.organising import recover_role, replace_key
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


def test_a_removed_member_is_kept_out_for_the_night_and_is_no_longer_a_member():
    table = club("Ann", "Bo").do("Ann", "remove_device", device="Bo")
    assert not table.room.admits("Bo")
    room = next_week(table).room
    assert (room.admits("Bo"), room.belongs("Bo")) == (True, False)


def test_a_mended_name_changes_at_the_table_unless_somebody_there_has_it():
    table = club("Anm", "Bo").do("Anm", "pass_host", device="Bo")
    table.do("Bo", "pass_host", device="Anm").do("Anm", "mend_name", name="ANM", to="Ann")
    assert (table.room.names, [n.to for n in table.room.notices]) == (["Ann", "Bo"], [("Bo",)])
    assert table.refusal("Anm", "mend_name", name="Ann", to="bo") == "name_taken"
