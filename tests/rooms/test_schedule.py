from msgspec.structs import replace

from tests.support.positions import Table


def timed(*devices):
    return Table(*devices).do(devices[0].split("+")[0], "set_table", turn_seconds=30).start()


def test_a_sleeping_phone_is_waited_for():
    assert Table("TV", "Ann", "Bo").start().disconnect("Ann").wait(3600).due is None


def test_a_stand_in_plays_promptly_after_a_timeout():
    table = timed("Ann", "Bo")
    assert table.due == ("time_out", 30)
    event, seconds = table.fire().due
    assert (table.room.seats[0].stand_in, table.room.notices[-1].kind) == (True, "timed_out")
    assert event == "bot_move"
    assert seconds < 4


def test_a_seat_taken_back_after_timing_out_gets_time_to_move_once_in_a_turn():
    table = timed("Ann", "Bo").wait(10).do("Ann", "stand_in", seat=0)
    assert table.do("Ann", "take_back", seat=0).due == ("time_out", 20)
    assert table.fire().do("Ann", "take_back", seat=0).due == ("time_out", 30)
    assert table.fire().do("Ann", "take_back", seat=0).due == ("time_out", 0)
    table.do("Ann", "bid", count=1, face=2)
    assert table.fire().do("Bo", "take_back", seat=1).due == ("time_out", 30)


def test_a_shared_device_gets_no_further_timer_by_peeking_after_a_timeout():
    table = timed("Ann+Bo", "TV").fire().do("Ann", "take_back", seat=0).wait(20)
    assert table.do("Ann", "peek", seat=0).due == ("time_out", 10)


def test_the_timer_runs_for_a_shared_device_whose_cover_nobody_lifts():
    assert timed("Ann+Bo").due == ("time_out", 40)
    assert timed("Ann+Bo").connect("Ann", tv=True).due == ("time_out", 40)
    assert timed("Ann+Bo", "TV").disconnect("Ann").due == ("time_out", 40)
    assert timed("Ann+Bo").wait(25).do("Ann", "peek", seat=0).due == ("time_out", 15)


def test_a_clock_that_is_set_back_delays_neither_a_timer_nor_a_bot():
    table = timed("Ann", "Bo").wait(3600).do("Ann", "bid", count=1, face=2).step_clock(-3600)
    assert table.fire().due == ("time_out", 30)
    event, seconds = table.wait(3600).fire().step_clock(-3600).fire().due
    assert (event, seconds < 4) == ("bot_move", True)


def test_making_a_move_takes_the_seat_back():
    table = timed("Ann", "Bo").fire().do("Ann", "bid", count=1, face=2)
    assert not table.room.seats[0].stand_in


def test_lifting_the_cover_ends_the_hand_over_and_a_second_peek_wins_no_time():
    table = timed("Ann+Bo").wait(4)
    assert table.do("Ann", "peek", seat=1).due == ("time_out", 36)
    assert table.do("Ann", "peek", seat=0).due == ("time_out", 30)
    assert table.wait(10).do("Ann", "peek", seat=0).due == ("time_out", 20)
    assert table.do("Ann", "bid", count=1, face=2).due == ("time_out", 40)


def test_a_pause_stops_the_timer_and_the_moves():
    table = timed("Ann", "Bo").wait(10).do("Ann", "pause").wait(500)
    assert table.due is None
    assert table.refusal("Ann", "bid", count=1, face=2) == "illegal"
    assert table.do("Ann", "resume").due == ("time_out", 20)


def test_time_for_which_the_server_was_down_counts_against_nobody():
    table = timed("Ann", "Bo").wait(600)
    table.presence = replace(table.presence, awake_since=table.now)
    assert table.due == ("time_out", 30)


def test_the_next_round_waits_for_one_seat_then_eight_seconds_for_the_rest():
    table = Table("Ann", "Bo", "Cy").start().lose_a_die().wait(100)
    assert table.due is None
    assert table.do("Bo", "next").due == ("next_round", 8)
    assert table.wait(5).do("Ann", "next").due == ("next_round", 3)
    assert table.disconnect("Cy").due == ("next_round", 0)
    assert table.connect("Cy").do("Cy", "next").room.phase == "bidding"


def test_a_reveal_moves_on_by_itself_for_stand_ins_or_with_a_timer():
    assert timed("Ann", "Bo").lose_a_die().due == ("next_round", 3 + 38)
    table = Table("Ann", "Bo").start().lose_a_die()
    table.do("Ann", "stand_in", seat=0).do("Ann", "stand_in", seat=1)
    assert table.due == ("next_round", 5)


def test_an_absent_hosts_role_is_lent_and_comes_back_with_no_tap():
    table = Table("Ann", "Bo", "Cy").start().disconnect("Ann")
    assert table.due == ("take_over", 60)
    assert table.fire().room.host == "Bo"
    assert table.refusal("Bo", "remove_device", device="Ann") == "illegal"
    assert table.disconnect("Bo").fire().room.host == "Cy"
    assert table.wait(180).connect("Ann").due == ("take_over", 0)
    assert (table.fire().room.host, table.due) == ("Ann", None)


def test_the_role_is_never_lent_to_a_watcher():
    assert Table("Ann").connect("Watcher").disconnect("Ann").due is None


def test_somebody_waiting_for_the_next_game_can_be_lent_the_role():
    table = Table("Ann+Bo").start().connect("Cy").do("Cy", "sit_next", name="Cy")
    assert table.disconnect("Ann").fire().room.host == "Cy"
