"""Asking for seats, and getting back those that were given away unattended."""

from copy import copy

from liars_dice.engine.bids import Raise
from liars_dice.rooms import playing
from liars_dice.rooms.claims import ask_from_outside, can_be_answered
from tests.support.positions import Table


def taken_by_a_visitor(*devices):
    table = Table(*devices).do("Ann", "add_bot", level="easy").start()
    table.do("Ann", "bid", count=1, face=2)
    for device in list(table.presence.devices):
        table.disconnect(device)
    table.connect("Zed").do("Zed", "claim_seat", seat=0)
    while table.due[0] == "bot_move":
        table.room = playing.make_move(table.room, Raise(2, 2), table.now)
    return table.fire()


def holders(table):
    return [seat.device for seat in table.room.seats if not seat.bot]


def test_a_seat_given_away_unattended_is_taken_back_unasked_with_new_dice_and_the_role():
    table = taken_by_a_visitor("Ann")
    seen = table.room.game
    assert (holders(table), table.room.host) == (["Zed"], "Zed")
    table.do("Zed", "sit_next", name="Zed").do("Zed", "set_table", locked=True)
    assert table.refusal("Zed", "remove_device", device="Ann") == "illegal"
    assert table.room.admits("Ann")
    room = table.connect("Ann").do("Ann", "claim_seat", seat=0).room
    assert (holders(table), room.host, room.loans) == (["Ann"], "Ann", ())
    assert (room.game.round, room.game.bids, room.game.to_move) == (seen.round, (), 0)
    assert room.game.cups != seen.cups
    assert "seat_recovered" in [notice.kind for notice in room.notices]


def test_neither_passing_it_on_nor_leaving_it_nor_taking_more_seats_defeats_that():
    table = taken_by_a_visitor("Ann", "Bo").connect("Yan")
    table.do("Zed", "move_seat", seat=1, device="Zed").do("Zed", "move_seat", seat=0, device="Yan")
    table.do("Yan", "leave")
    table.connect("Bo").do("Bo", "claim_seat", seat=1).connect("Ann").do(
        "Ann", "claim_seat", seat=0
    )
    assert (holders(table), table.room.host) == (["Ann", "Bo"], "Ann")


def test_a_seat_that_the_host_gave_away_must_be_asked_for_again():
    table = Table("Ann", "Bo").start().connect("Zed").do("Ann", "move_seat", seat=1, device="Zed")
    assert holders(table.do("Bo", "claim_seat", seat=1)) == ["Ann", "Zed"]


def test_a_replacement_asks_for_all_the_seats_of_a_shared_device_at_once():
    for whole_device, expected in ((True, ["Ann", "New", "New"]), (False, ["Ann", "Bo", "New"])):
        table = Table("Ann", "Bo+Cy").start().connect("New")
        table.do("New", "claim_seat", seat=2, whole_device=whole_device)
        assert holders(table.do("Ann", "move_seat", seat=2, device="New")) == expected


def test_from_outside_a_name_asks_for_all_the_seats_only_of_a_device_that_has_gone():
    table = Table("Ann", "Bo+Cy").do("Ann", "set_table", locked=True)
    assert ask_from_outside(table.room, "New", "cy", table.context).claims[0].also == ()
    table.disconnect("Bo")
    assert ask_from_outside(table.room, "New", "cy", table.context).claims[0].also == (1,)


def test_a_knock_waits_for_a_person_and_lapses_when_its_device_goes():
    table = Table("Ann").do("Ann", "set_table", locked=True).disconnect("Ann").connect("New")
    table.room = ask_from_outside(table.room, "New", "Di", table.context)
    assert (table.due, can_be_answered(table.room, table.presence)) == (None, False)
    assert table.disconnect("New").fire().room.knocks == ()


def test_a_bot_gives_its_seat_to_a_person_who_queued_at_a_full_table():
    table = Table("Ann").do("Ann", "set_table", max_seats=3)
    first = table.do("Ann", "add_bot", level="easy").room.names[1]
    table.do("Ann", "add_bot", level="hard").start().do("Bo", "sit_next", name="Bo")
    assert table.do("Ann", "end_game").room.names == ["Ann", first, "Bo"]
    table.start().do("Cy", "sit_next", name="Cy")
    assert table.refusal("Di", "sit_next", name="Di") == "room_full"


def test_a_queued_player_who_becomes_host_is_announced_by_name():
    table = Table("Ann", "Bo").start().connect("Cy").do("Cy", "sit_next", name="Cy")
    assert table.do("Ann", "pass_host", device="Cy").room.notices[-1].to == ("Cy",)


def test_the_owner_gets_the_table_back_whatever_the_visitor_has_done_with_the_seat():
    table = taken_by_a_visitor("Ann", "Bo").do("Zed", "leave", seat=0)
    table.do("Zed", "sit_next", name="Ann").do("Zed", "remove_device", device="Bo")
    replaced = copy(table).do("Zed", "end_game").do("Zed", "keep_room", name="Mine")
    for each in (table, replaced):
        room = each.connect("Ann").do("Ann", "claim_seat", seat=0).room
        assert (room.host, room.barred, room.loans) == ("Ann", (), ())
    assert (table.room.seats[0].device, "Ann" in replaced.room.organisers) == ("Ann", True)


def test_a_loan_ends_when_its_owner_declines_or_an_earlier_player_starts_a_game_with_it():
    table = taken_by_a_visitor("Ann", "Bo")
    assert copy(table).do("Ann", "leave", seat=0).room.loans == ()
    assert len(table.do("Zed", "end_game").start().room.loans) == 1
    table.connect("Bo").do("Zed", "pass_host", device="Bo").connect("Cy")
    assert len(copy(table).do("Bo", "move_seat", seat=1, device="Cy").room.loans) == 1
    assert table.do("Bo", "end_game").start().room.loans == ()
