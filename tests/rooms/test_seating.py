import unicodedata

import pytest

from liars_dice.history.records import summary_of
from liars_dice.rooms.names import MAX_CODE_POINTS, name_key
from liars_dice.rooms.room import Waiting
from tests.support.positions import Table


def names(table):
    return [seat.name for seat in table.room.seats]


@pytest.mark.parametrize(
    "name",
    [
        "🎲",
        "👨‍👩‍👧‍👦",
        "李",
        "مريم",
        "שרה",
        "<b>Al</b> & 'co'",
        "Zoë",
        "A  B",
        "x" * 20,
        "🎲" * 20,
        "กี่" * 24,
        "कि" * 24,
        unicodedata.normalize("NFD", "Nguyễn Thị Phượng Diễm Hồng Ân"),
        "❤️👍🏽🇵🇪👨‍👩‍👧‍👦" * 5,
    ],
)
def test_a_name_is_kept_as_typed(name):
    assert names(Table("Ann").do("Bo", "sit", name=f" {name}\n")) == ["Ann", name]


@pytest.mark.parametrize(
    "name",
    [
        "zoë ray",
        "ZOËRAY",
        "Zoe\u0308 Ray",
        "Zo\u200bë\u00a0Ray",
        "Zoë Ray\u3164",
        "\uff3aoë Ray\ufe0f",
    ],
)
def test_a_name_that_only_looks_different_is_taken(name):
    table = Table("Zoë Ray", "Bo")
    assert table.refusal("Cy", "sit", name=name) == "name_taken"
    assert table.refusal("Bo", "rename", seat=1, name=name) == "name_taken"
    assert table.do("Zoë Ray", "rename", seat=0, name=name).room.seats[0].name == name


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u2800", "a\nb", "a\x00", "a\x1b[0m", "x" * 33])
def test_a_name_that_cannot_be_shown_is_malformed(name):
    assert Table("Ann").refusal("Bo", "sit", name=name) == "malformed"


def test_a_name_that_is_only_looked_up_costs_no_more_than_the_longest_real_one():
    grows = "\ufdfa"  # It normalises to eighteen characters.
    assert len(name_key(grows * 2600)) < 18 * MAX_CODE_POINTS


def test_the_thirteenth_seat_is_refused():
    table = Table("Jinx")
    for _ in range(11):
        table.do("Jinx", "add_bot", level="easy")
    assert len(set(names(table))) == len({seat.colour for seat in table.room.seats}) == 12
    assert table.refusal("Bo", "sit", name="Bo") == "room_full"
    assert table.refusal("Jinx", "add_bot", level="easy") == "room_full"


def test_a_table_that_asks_for_twelve_seats_gives_each_its_own_name_and_colour():
    table = Table("Jinx").do("Jinx", "set_table", max_seats=12)
    for _ in range(11):
        table.do("Jinx", "add_bot", level="easy")
    assert len(set(names(table))) == len({seat.colour for seat in table.room.seats}) == 12
    assert table.refusal("Bo", "sit", name="Bo") == "room_full"
    refusals = [table.refusal("Jinx", "set_table", max_seats=seats) for seats in (1, 11, 13)]
    assert refusals == ["malformed", "illegal", "malformed"]


def test_seats_keep_their_ids_and_colours_when_reordered_and_no_id_is_used_twice():
    table = Table("Ann", "Bo", "Cy").do("Ann", "reorder", seats=[2, 0, 1])
    table.do("Bo", "leave").do("Di", "sit", name="Di")
    assert [(s.id, s.name, s.colour) for s in table.room.seats] == [
        (2, "Cy", 2),
        (0, "Ann", 0),
        (3, "Di", 1),
    ]
    for order in ([2, 0], [2, 0, 0], [2, 0, 3, 3], [2, 0, 1]):
        assert table.refusal("Ann", "reorder", seats=order) == "illegal"


def test_a_late_arrival_waits_and_takes_the_place_of_one_who_left():
    table = Table("Ann", "Bo", dice=1).start()
    assert table.refusal("Cy", "sit", name="Cy") == "illegal"
    assert table.refusal("Cy", "sit_next", name="bo") == "name_taken"
    table.do("Cy", "sit_next", name="C").do("Cy", "rename", seat=2, name="Cy")
    assert table.room.waiting == (Waiting(2, "Cy", "Cy"),)
    table.lose_a_die().do("Bo", "leave").do("Ann", "rematch")
    assert (names(table), table.room.waiting) == (["Ann", "Cy"], ())


def test_somebody_who_left_can_wait_for_the_next_game_under_the_same_name():
    table = Table("Ann", "Bo").start().do("Bo", "leave").do("Bo", "sit_next", name="Bo")
    assert table.refusal("Ann", "move_seat", seat=1, device="Bo") == "name_taken"


def test_a_removed_device_cannot_slip_in_a_last_command():
    table = Table("Ann", "Bo").do("Ann", "remove_device", device="Bo")
    assert table.refusal("Bo", "sit", name="Bo") == "removed"


def test_a_stand_in_finishes_the_game_for_somebody_who_leaves():
    table = Table("Ann", "Bo").start().do("Ann", "leave")
    assert (table.room.host, table.due[0]) == ("Bo", "bot_move")
    assert [notice.kind for notice in table.room.notices] == ["left", "host"]
    assert table.refusal("Ann", "take_back", seat=0) == "forbidden"


def test_the_host_renames_a_friend_and_the_table_is_told():
    table = Table("Ann", "Bo").do("Ann", "rename", seat=1, name="Beau")
    notice = table.room.notices[-1]
    assert (notice.kind, notice.name, notice.to) == ("renamed", "Bo", ("Beau",))
    assert names(table) == ["Ann", "Beau"]
    assert table.refusal("Bo", "rename", seat=0, name="X") == "forbidden"


def test_somebody_who_is_removed_is_told_in_the_lobby_and_in_the_queue():
    table = Table("Ann", "Bo", "Cy").do("Ann", "remove_seat", seat=1).start()
    table.do("Di", "sit_next", name="Di").do("Ann", "remove_seat", seat=3)
    assert [(notice.kind, notice.device) for notice in table.room.notices] == [
        ("removed", "Bo"),
        ("queued", "Di"),
        ("removed", "Di"),
    ]


def test_somebody_who_leaves_after_the_game_played_it_themselves():
    room = Table("Ann", "Bo", dice=1).start().lose_a_die().do("Bo", "leave").room
    assert not room.seats[1].stand_in
    assert not summary_of(room, room.game).seats[1].left


def test_the_host_alone_renames_and_regrades_a_bot():
    table = Table("Ann", "Bo").do("Ann", "add_bot", level="easy")
    assert table.refusal("Bo", "rename", seat=2, name="X") == "forbidden"
    assert table.refusal("Ann", "set_level", seat=1, level="hard") == "illegal"
    table.do("Ann", "rename", seat=2, name="X").start().do("Ann", "set_level", seat=2, level="hard")
    assert (table.room.seats[2].name, table.room.seats[2].bot) == ("X", "hard")
    assert table.refusal("Ann", "remove_seat", seat=2) == "illegal"
