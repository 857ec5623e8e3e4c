"""Guessing in the race, and the table's pace."""

import numpy as np
import pytest
from msgspec.structs import replace

from liars_dice.engine.game import legal
from liars_dice.live.bot_turns import bot_move
from liars_dice.rooms.playing import after_step_back, make_move
from liars_dice.rooms.schedule import Timing, all_due, countdowns
from liars_dice.storage.codec import decode_room, encode
from tests.support.frames import Tap
from tests.support.positions import Table


def called(*devices, bots=0):
    table = Table(*devices, loss="race", points=10)
    for _ in range(bots):
        table.do(table.room.host, "add_bot", level="easy")
    return table.start().lose_a_die()


def guess(table, device, seat, lie=True):
    return table.do(device, "guess", turn=table.room.turn, seat=seat, lie=lie)


def bots_act(table):
    event, seconds = table.due
    assert event == "bot_move"
    table.room = bot_move(table.room, (), np.random.default_rng(0), table.wait(seconds).now)
    return seconds


def test_the_cups_lift_when_all_who_are_connected_have_guessed():
    table = called("Ann", "Bo", "Cy", "Di", "Ed").disconnect("Ed")
    turn = table.room.turn
    assert (guess(table, "Cy", 2).room.phase, table.room.turn) == ("guessing", turn)
    assert table.refusal("Cy", "guess", turn=turn, seat=3, lie=True) == "forbidden"
    assert (guess(table, "Di", 3).room.phase, table.room.turn) == ("reveal", turn + 1)
    assert called("Ann", "Bo", "Cy").disconnect("Cy").due == ("lift_cups", 0)


def test_a_guess_has_six_seconds_and_three_more_for_each_further_seat_on_a_device():
    assert guess(called("Ann", "Bo", "Cy", "Di").wait(2), "Cy", 2).due == ("lift_cups", 4)
    assert called("Ann+Bo+Cy+Di+Ed").due == ("lift_cups", 12)
    table = called("Ann", "Bo", "Cy").wait(1).do("Ann", "pause").wait(60).do("Ann", "resume")
    assert (table.due, table.fire().room.game.reveal.guesses) == (("lift_cups", 5), ())


def test_bots_guess_together_and_the_countdown_is_the_peoples():
    table = called("Ann", "Bo", "Cy", bots=2)
    dues = all_due(table.room, table.presence, Timing(), table.now)
    assert countdowns(dues, table.now).play_ms == 6000
    bots_act(table)
    assert [each.seat for each in table.room.game.guesses] == [3, 4]
    assert [each.seat for each in guess(table, "Cy", 2).room.game.reveal.guesses] == [2, 3, 4]


def test_no_frame_tells_what_was_guessed_before_the_reveal():
    tables = [guess(called("Ann", "Bo", "Cy", "Di"), "Cy", 2, lie) for lie in (True, False)]
    for device in ("Ann", "Cy", "Di", "TV"):
        one, other = (Tap(device).frame(table.room, table.presence) for table in tables)
        assert one == other
        assert b'"caller":1,"guessed":[2]' in one


def test_only_a_guess_is_taken_while_the_table_guesses_and_none_in_a_pause():
    table = called("Ann", "Bo", "Cy")
    turn = table.room.turn
    for device, command in (("Cy", "liar"), ("Cy", "next")):
        assert table.refusal(device, command) == "illegal"
    assert table.refusal("Cy", "guess", turn=turn - 1, seat=2, lie=True) == "stale"
    assert table.do("Ann", "pause").due is None
    assert table.refusal("Cy", "guess", turn=turn, seat=2, lie=True) == "illegal"


@pytest.mark.parametrize(
    ("by", "command", "fields"),
    [
        ("Cy", "leave", {}),
        ("Cy", "stand_in", {"seat": 2}),
        ("Ann", "remove_seat", {"seat": 2}),
        ("Ann", "remove_device", {"device": "Cy"}),
    ],
)
def test_a_stand_in_guesses_for_a_person_who_goes(by, command, fields):
    table = called("Ann", "Bo", "Cy").do(by, command, **fields)
    assert bots_act(table) == 1.1, "as soon as the call has been seen"
    assert [each.seat for each in table.room.game.reveal.guesses] == [2]
    table = guess(called("Ann", "Bo", "Cy", "Di"), "Cy", 2, lie=False).do(by, command, **fields)
    assert [each.lie for each in guess(table, "Di", 3).room.game.reveal.guesses] == [False, True]


def test_a_guess_takes_the_seat_back_and_a_caller_who_leaves_is_still_scored():
    table = called("Ann", "Bo", "Cy").do("Cy", "stand_in", seat=2).do("Bo", "leave")
    room = guess(table, "Cy", 2).room
    assert (room.seats[2].stand_in, [p.points for p in room.game.players]) == (False, [0, 2, 1])


def test_a_seat_that_moves_has_its_whole_time_to_guess_on_the_new_device():
    table = called("Ann", "Bo", "Cy").connect("New").wait(5).do("New", "claim_seat", seat=2)
    assert table.do("Ann", "move_seat", seat=2, device="New").due == ("lift_cups", 6)
    assert table.refusal("Cy", "guess", turn=table.room.turn, seat=2, lie=True) == "forbidden"
    assert guess(table, "New", 2).room.phase == "reveal"


def test_the_first_device_back_after_a_restart_does_not_lift_the_cups_on_the_rest():
    table = guess(called("Ann", "Bo", "Cy", "Di", "Ed"), "Cy", 2).disconnect("Ed").wait(60)
    table.room = decode_room(encode(table.room))
    table.presence = replace(table.presence, awake_since=table.now)
    assert guess(table, "Di", 3).due == ("lift_cups", 6)
    assert len(guess(table.connect("Ed"), "Ed", 4).room.game.reveal.guesses) == 3


def test_a_failover_deals_afresh_and_forgets_the_call_and_its_guesses():
    table = guess(called("Ann", "Bo", "Cy", "Di"), "Cy", 2)
    game = after_step_back(table.room, "failed_over", table.context).game
    assert (game.round, game.to_move, game.bids, game.caller, game.guesses) == (1, 0, (), None, ())
    assert game.cups != table.room.game.cups


def test_the_host_can_end_the_game_while_the_table_guesses():
    table = guess(called("Ann", "Bo", "Cy", "Di"), "Cy", 2).do("Ann", "end_game")
    assert (table.room.phase, table.due) == ("lobby", None)
    assert table.start().room.game.guesses == ()


@pytest.mark.parametrize(
    ("speed", "bots", "least", "most"),
    [("normal", 1, 0.8, 1.3), ("normal", 7, 3.5, 5), ("fast", 7, 1.4, 2), ("relaxed", 7, 9, 12)],
)
@pytest.mark.parametrize("bots_open", [False, True])
def test_a_lap_of_bots_takes_its_time_whatever_they_hold(speed, bots, least, most, bots_open):
    laps = set()
    for seed in range(3):
        table = Table("Ann", seed=seed).do("Ann", "set_table", speed=speed)
        for _ in range(bots):
            table.do("Ann", "add_bot", level="easy")
        table.do("Ann", "start", opener=int(bots_open))
        if not bots_open:
            table.do("Ann", "bid", count=1, face=2)
        lap = 0
        while table.room.game.to_move != 0:
            lap += table.due[1]
            bid = legal(table.room.game).raises[-1].lowest
            table.room = make_move(table.room, bid, table.wait(table.due[1]).now)
        laps.add(lap)
    [lap] = laps
    assert least <= lap <= most


def test_at_a_fast_table_rounds_follow_one_another_without_a_tap():
    table = Table("Ann", "Bo").start().lose_a_die()
    assert table.due is None
    assert table.do("Ann", "set_table", speed="fast").fire().room.game.round == 2


def test_a_tap_never_makes_a_fast_table_wait_longer():
    table = Table("Ann", "Bo").do("Ann", "set_table", speed="fast").start().lose_a_die().wait(2.5)
    assert table.due == table.do("Ann", "next").due


@pytest.mark.parametrize(("tap", "left"), [(0, 6 + 8), (4, 2 + 8), (6, 8), (50, 8)])
def test_the_wait_for_the_rest_begins_no_sooner_than_the_verdict(tap, left):
    table = Table(*"ABCDEFGHIJKL").start().lose_a_die().wait(tap)
    assert table.do("A", "next").due == ("next_round", left)
