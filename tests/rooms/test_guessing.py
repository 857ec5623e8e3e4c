"""Guessing in the race, and the table's pace."""

import numpy as np
import pytest

from liars_dice.engine.game import legal
from liars_dice.live.bot_turns import bot_move
from liars_dice.rooms.playing import make_move
from liars_dice.rooms.schedule import Timing, countdowns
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
    assert countdowns(table.room, table.presence, Timing(), table.now).play_ms == 6000
    bots_act(table)
    assert [each.seat for each in table.room.game.guesses] == [3, 4]
    assert [each.seat for each in guess(table, "Cy", 2).room.game.reveal.guesses] == [2, 3, 4]


def test_no_frame_tells_what_was_guessed_before_the_reveal():
    tables = [guess(called("Ann", "Bo", "Cy", "Di"), "Cy", 2, lie) for lie in (True, False)]
    for device in ("Ann", "Cy", "Di", "TV"):
        one, other = (Tap(device).frame(table.room, table.presence) for table in tables)
        assert one == other
        assert b'"caller":1,"guessed":[2]' in one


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
