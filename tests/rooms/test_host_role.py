"""Who runs the table, and how a seat gets to a new device."""

from liars_dice.rooms.claims import MAX_CLAIMS
from tests.support.positions import Table


def claimed(table, device, seat):
    return table.connect(device).do(device, "claim_seat", seat=seat)


def alone_with_a_bot():
    return Table("Ann").do("Ann", "add_bot", level="easy").start()


def test_after_the_grace_a_claimant_gets_the_only_persons_seat_and_the_role_for_good():
    table = claimed(alone_with_a_bot().disconnect("Ann").wait(20), "New", 0)
    assert table.due == ("take_over", 40)
    room = table.fire().room
    assert (room.host, room.seats[0].device) == ("New", "New")
    assert [notice.kind for notice in room.notices] == ["seat_moved", "host"]
    assert table.connect("Ann").due is None


def test_a_claimant_runs_the_table_of_a_dead_tablet_until_the_tablet_is_back():
    table = claimed(Table("A+B+C+D+E+F+G+H").start().disconnect("A"), "New", 3).fire()
    assert (table.room.host, table.room.seats[3].device) == ("New", "New")
    assert table.connect("A").fire().room.host == "A"


def test_nobody_takes_a_seat_unasked_in_a_locked_room_or_while_a_player_can_answer():
    locked = alone_with_a_bot().connect("New").do("Ann", "set_table", locked=True)
    assert claimed(locked.disconnect("Ann"), "New", 0).due is None
    table = claimed(Table("Ann", "Bo").start().disconnect("Ann"), "New", 0).fire()
    assert (table.room.host, table.room.seats[0].device, table.due) == ("Bo", "Ann", None)


def test_the_role_follows_the_host_to_a_new_phone_and_the_old_one_has_no_power():
    table = claimed(Table("Ann", "Bo").start().disconnect("Ann").fire(), "New", 0)
    assert table.do("Bo", "move_seat", seat=0, device="New").fire().room.host == "New"
    assert claimed(table, "Ann", 0).due is None
    assert table.refusal("Ann", "move_seat", seat=0, device="Ann") == "forbidden"


def test_a_host_whose_seat_was_removed_does_not_get_the_role_back():
    table = Table("Ann", "Bo").start().disconnect("Ann").fire().do("Bo", "remove_seat", seat=0)
    assert table.connect("Ann").due[0] == "bot_move"
    assert not table.room.belongs("Ann")


def test_a_tablet_keeps_the_role_while_it_keeps_a_seat():
    table = Table("Ann+Bo").connect("New").do("Ann", "move_seat", seat=0, device="New")
    assert table.room.host == "Ann"


def test_a_host_who_left_an_empty_room_loses_it_to_the_next_player_at_once_and_for_good():
    table = Table("Ann").do("Ann", "leave").disconnect("Ann").connect("Bo")
    assert table.do("Bo", "sit", name="Bo").due == ("take_over", 0)
    assert (table.fire().room.host, table.connect("Ann").due) == ("Bo", None)


def test_a_claim_lapses_when_its_device_goes_and_cannot_be_allowed_meanwhile():
    table = claimed(Table("Ann", "Bo").start(), "New", 1).disconnect("New")
    assert table.refusal("Ann", "move_seat", seat=1, device="New") == "illegal"
    assert table.due == ("lapse_claim", 3)
    assert table.fire().room.claims == ()


def test_one_claim_too_many_is_refused_and_a_denied_one_is_announced():
    table = Table("Ann", "Bo")
    for number in range(MAX_CLAIMS):
        claimed(table, f"New {number}", 1)
    assert table.refusal("Late", "claim_seat", seat=1) == "room_full"
    notice = table.do("Ann", "deny_claim", device="New 0").room.notices[-1]
    assert (notice.kind, notice.name, notice.device) == ("claim_denied", "Bo", "New 0")
    assert len(table.room.claims) == MAX_CLAIMS - 1
