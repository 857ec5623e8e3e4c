import json
from typing import get_args

import pytest
from msgspec.structs import fields, replace

from liars_dice.refusals import Refusal
from liars_dice.rooms import playing
from liars_dice.rooms.checks import require_admitted
from liars_dice.rooms.commands import HostCommand
from tests.support.frames import Tap
from tests.support.positions import Table

EXAMPLES = {"level": "easy", "rules": {}, "seat": 1, "seats": [1, 0], "device": "Bo"}


@pytest.mark.parametrize("kind", get_args(HostCommand))
def test_only_the_host_may_give_a_hosts_command(kind):
    needed = {field.name: EXAMPLES[field.name] for field in fields(kind) if field.required}
    assert Table("Ann", "Bo").refusal("Bo", kind.__struct_config__.tag, **needed) == "forbidden"


@pytest.mark.parametrize(
    ("device", "type", "given", "code"),
    [
        ("Bo", "bid", {"turn": 0, "count": 0, "face": 7}, "stale"),
        ("Bo", "peek", {"turn": 2, "seat": 0}, "stale"),
        ("Bo", "bid", {"count": 0, "face": 7}, "not_your_turn"),
        ("Watcher", "liar", {}, "not_your_turn"),
        ("Bo", "peek", {"seat": 0}, "forbidden"),
        ("Watcher", "next", {}, "forbidden"),
        ("Bo", "stand_in", {"seat": 0}, "forbidden"),
        ("Ann", "bid", {"count": 1, "face": 7}, "illegal"),
        ("Ann", "bid", {"count": 0, "face": 2}, "illegal"),
        ("Ann", "bid", {"count": 10**30, "face": 2}, "illegal"),
        ("Ann", "liar", {}, "illegal"),
        ("Ann", "next", {}, "illegal"),
        ("Ann", "start", {}, "illegal"),
        ("Ann", "rematch", {}, "illegal"),
        ("Ann", "set_rules", {"rules": {"dice": 2}}, "illegal"),
        ("Ann", "set_table", {"turn_seconds": 2}, "malformed"),
    ],
)
def test_a_command_during_bidding_gets_the_first_refusal_that_fits(device, type, given, code):
    assert Table("Ann", "Bo").start().refusal(device, type, **given) == code


def test_a_game_needs_two_seats_and_an_opener_who_is_one_of_them():
    assert Table("Ann").refusal("Ann", "start") == "illegal"
    assert Table("Ann", "Bo").refusal("Ann", "start", opener=5) == "illegal"
    tables = [Table("Ann", "Bo", "Cy", seed=seed).do("Ann", "start") for seed in range(20)]
    assert {table.room.game.to_move for table in tables} == {0, 1, 2}


def test_moves_and_peeks_are_illegal_at_the_reveal_and_next_can_be_repeated():
    table = Table("Ann", "Bo").start().lose_a_die()
    assert table.refusal("Bo", "liar") == table.refusal("Bo", "peek", seat=1) == "illegal"
    once = table.do("Bo", "next").room
    assert table.wait(3).do("Bo", "next").room is once


def test_a_game_is_skipped_only_when_no_person_has_dice():
    table = Table("Ann", "Bo").do("Ann", "add_bot", level="easy").start()
    table.do("Ann", "stand_in", seat=0).do("Bo", "leave")
    with pytest.raises(Refusal, match="no person"):
        playing.require_skippable(table.room, "Ann")
    table.do("Ann", "leave", seat=0)
    playing.require_skippable(table.room, "Ann")
    with pytest.raises(Refusal, match="Only the host or a player"):
        playing.require_skippable(table.room, "Bo")


def test_a_room_that_has_recorded_its_fill_has_no_rematch():
    table = Table("Ann", "Bo", dice=1).start().lose_a_die()
    table.room = replace(table.room, past_rounds=playing.MAX_ROUNDS_IN_ROOM - 1)
    assert table.refusal("Ann", "rematch") == "room_full"


def test_a_host_who_takes_a_seat_cannot_bury_the_fact_under_other_notices():
    table = Table("Ann", "Bo").start().do("Ann", "move_seat", seat=1, device="Ann")
    notice = table.room.notices[-1]
    assert (notice.kind, notice.name, notice.to) == ("seat_moved_to_host", "Bo", ("Ann",))
    table.do("Ann", "move_seat", seat=1, device="Bo")
    for _ in range(10):
        table.do("Ann", "stand_in", seat=0).do("Ann", "take_back", seat=0)
    assert table.room.seats[1].moved


def test_a_claim_gets_nothing_until_the_host_grants_it():
    table = Table("Ann", "Bo").start().do("New", "claim_seat", seat=1)
    assert table.refusal("New", "peek", seat=1) == "forbidden"
    assert table.do("Ann", "deny_claim", device="New").room.claims == ()
    assert table.refusal("Ann", "move_seat", seat=1, device="New") == "illegal"
    assert table.do("New", "claim_seat", seat=1).do("New", "leave", seat=1).room.claims == ()
    table.connect("New").do("New", "claim_seat", seat=1).do(
        "Ann", "move_seat", seat=1, device="New"
    )
    assert (table.room.seats[1].device, table.room.claims) == ("New", ())


def test_a_seat_cannot_move_to_a_tv():
    table = Table("Ann", "Bo").connect("TV", tv=True).start()
    assert table.refusal("Ann", "move_seat", seat=1, device="TV") == "illegal"


def test_a_tv_runs_the_room_or_passes_the_role_on():
    table = Table("TV", "Ann", "Bo").start().do("TV", "pass_host", device="Bo")
    assert table.refusal("TV", "pause") == "forbidden"
    assert table.refusal("Bo", "pass_host", device="Nobody") == "illegal"
    assert table.room.notices[-1].to == ("Bo",)


def test_a_locked_room_still_admits_a_seated_phone_that_was_asleep():
    table = Table("Ann", "Bo").disconnect("Bo").do("Ann", "set_table", locked=True)
    require_admitted(table.room, "Bo")
    with pytest.raises(Refusal, match="locked"):
        require_admitted(table.room, "Stranger")
    require_admitted(table.do("Ann", "set_table", locked=False).room, "Stranger")


def test_the_named_opener_is_kept_for_every_game_until_that_seat_goes():
    table = Table("Ann", "Bo", "Cy").do("Ann", "set_table", opener=2)
    assert table.refusal("Ann", "set_table", opener=7) == "illegal"
    for _ in range(10):
        assert (
            table.do("Ann", "set_table", show_odds=True).do("Ann", "start").room.game.to_move == 2
        )
        table.do("Ann", "end_game")
    assert table.do("Ann", "start", opener=1).room.game.to_move == 1
    assert table.do("Ann", "set_table", opener=None).room.opener is None
    table.do("Ann", "set_table", opener=2).do("Cy", "leave").do("Ann", "end_game")
    assert json.loads(Tap("Ann").frame(table.room, table.presence))["table"]["opener"] is None
    assert table.do("Ann", "start").room.game.to_move in (0, 1)


def test_the_host_ends_a_paused_game_and_starts_another():
    table = Table("TV", "Ann", "Bo").start().do("TV", "pause").do("TV", "end_game")
    assert (table.room.phase, table.room.notices[-1].kind) == ("lobby", "game_ended")
    assert table.refusal("TV", "end_game") == "illegal"
    assert table.start().do("Ann", "bid", count=1, face=2).room.games == 2


def test_zhai_odds_count_no_ones_and_come_only_with_zhai_bids():
    def you(table):
        return json.loads(Tap("Ann").frame(table.room, table.presence))["you"]

    assert (
        you(Table("Ann", "Bo").do("Ann", "set_table", show_odds=True).start())["zhai_odds"] is None
    )
    table = Table("Ann", "Bo", dice=1, ones="zhai").do("Ann", "set_table", show_odds=True).start()
    seen = you(table)
    [face] = seen["hand"]["faces"]
    assert seen["zhai_odds"][str(face)] == [1, 0.1667]
    assert seen["odds"][str(max(face, 2))] == [1, 0.3333]
    assert you(table.do("Ann", "bid", count=2, face=face, zhai=True))["exact_odds"] == 0.1667


def test_live_odds_are_0_or_1_only_for_a_certainty():
    table = Table(*"ABCDEFGH", dice=6).do("A", "set_table", show_odds=True).start()
    you = json.loads(Tap("B").frame(table.do("A", "bid", count=40, face=2).room, table.presence))[
        "you"
    ]
    for face in range(2, 7):
        held = sum(die in (1, face) for die in you["hand"]["faces"])
        odds = you["odds"][str(face)]
        assert (odds.count(1), odds.count(0)) == (held, 6 - held)
    assert you["exact_odds"] == 0.0001
