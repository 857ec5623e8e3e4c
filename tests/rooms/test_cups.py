import pytest

from liars_dice.history.records import summary_of
from liars_dice.rooms.cups import emblem_of
from liars_dice.standings.results import result_of
from tests.support.positions import Table


def cups(table):
    return [(seat.colour, emblem_of(seat)) for seat in table.room.seats]


def test_choosing_one_part_of_a_cup_leaves_the_other_as_it_looks():
    table = Table("Ann", "Bo").do("Ann", "choose_cup", seat=0, colour=5)
    assert cups(table) == [(5, 0), (1, 1)]
    assert cups(table.do("Ann", "choose_cup", seat=0, emblem=11)) == [(5, 11), (1, 1)]
    assert table.do("Ann", "choose_cup", seat=0, emblem=5).room.seats[0].emblem is None


@pytest.mark.parametrize(
    ("by", "asked", "code"),
    [
        ("Ann", {"seat": 0, "colour": 1}, "illegal"),
        ("Ann", {"seat": 0, "colour": 4, "emblem": 1}, "illegal"),
        ("Ann", {"seat": 0, "colour": 12}, "malformed"),
        ("Ann", {"seat": 0, "colour": -1}, "malformed"),
        ("Ann", {"seat": 0, "emblem": 12}, "malformed"),
        ("Ann", {"seat": 1, "colour": 4}, "forbidden"),
        ("Bo", {"seat": 9, "colour": 4}, "forbidden"),
    ],
)
def test_a_cup_that_cannot_be_had_is_refused_whole(by, asked, code):
    table = Table("Ann", "Bo")
    assert table.refusal(by, "choose_cup", **asked) == code
    assert cups(table) == [(0, 0), (1, 1)]


def test_a_bot_and_a_seat_on_the_same_device_swap():
    table = Table("Ann+Bo").do("Ann", "add_bot", level="easy", character="biscuit")
    bots = cups(table)[2][0]
    table.do("Ann", "choose_cup", seat=0, colour=1, emblem=bots)
    assert cups(table) == [(1, bots), (0, 1), (bots, 0)]


def test_a_new_seat_has_its_colours_own_emblem_while_such_a_pair_is_free():
    table = Table("Ann").do("Ann", "choose_cup", seat=0, emblem=1)
    for name in "BCDEFGHIJKL":
        table.do(name, "sit", name=name)
    assert cups(table) == [(0, 1), *((n, n) for n in range(2, 12)), (1, 0)]


def test_a_record_and_a_result_keep_the_emblem():
    room = Table("Ann", "Bo").start().do("Bo", "choose_cup", seat=1, emblem=9).room
    summary = summary_of(room, room.game)
    assert [player.emblem for player in result_of(room, 1, summary, []).players] == [None, 9]
