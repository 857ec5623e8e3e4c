"""The address that a host gives for invitations."""

import pytest

from liars_dice.clubs.nights import begin_night
from liars_dice.clubs.organising import replace_key
from liars_dice.rooms.address import LONGEST_ADDRESS
from liars_dice.rooms.view import table_state
from tests.support.positions import Table

TUNNEL, FUNNEL = "https://four-odd-words.trycloudflare.com", "https://laptop.tail1234.ts.net"


@pytest.mark.parametrize(
    "address", [TUNNEL, "http://192.168.1.20:8000", "https://[2001:db8::1]:8443"]
)
def test_everybody_is_shown_the_address_until_the_host_takes_it_away(address):
    table = Table("Ann", "Bo").do("Ann", "set_table", address=f" {address.upper()}/ ")
    assert table_state(table.start().room, {}, None).address == address
    assert table.do("Ann", "set_table", hints=True).room.address == address
    assert table.do("Ann", "set_table", address="").room.address is None


@pytest.mark.parametrize(
    "address",
    [
        "dice.example",
        "javascript://dice.example",
        "https://dice.example/r/KMPTR#",
        "https://dice.example@other.example",
        "https://dice.example\nhttps://other.example",
        "https://" + "x" * LONGEST_ADDRESS,
    ],
)
def test_only_a_scheme_a_host_and_a_port_are_taken(address):
    table = Table("Ann").do("Ann", "set_table", address=TUNNEL)
    assert table.refusal("Ann", "set_table", address=address) == "malformed"
    assert table.room.address == TUNNEL


def test_a_guest_cannot_set_it_even_while_standing_in_for_the_host():
    table = Table("Ann", "Bo")
    assert table.refusal("Bo", "set_table", address=TUNNEL) == "forbidden"
    assert table.disconnect("Ann").fire().room.host == "Bo"
    assert table.refusal("Bo", "set_table", address=TUNNEL) == "forbidden"
    assert table.connect("Ann").fire().do("Ann", "set_table", address=TUNNEL).room.address


def test_nor_can_a_stranger_who_was_lent_the_hosts_seat():
    table = Table("Ann").disconnect("Ann").connect("Bo").do("Bo", "claim_seat", seat=0).fire()
    assert table.room.host == "Bo"
    assert table.refusal("Bo", "set_table", address=TUNNEL) == "forbidden"


@pytest.mark.parametrize(("address", "next_night"), [(TUNNEL, None), (FUNNEL, FUNNEL)])
def test_a_clubs_is_its_organisers_and_outlasts_the_night_if_its_name_does(address, next_night):
    table = Table("Ann", "Bo").do("Ann", "keep_room", name="Fridays")
    table.do("Ann", "set_table", address=address).do("Ann", "pass_host", device="Bo")
    assert table.refusal("Bo", "set_table", address="") == "forbidden"
    assert begin_night(table.room, table.context).address == next_night


def shown(table):
    return table_state(table.room, {}, None).address


def test_it_goes_when_whoever_gave_it_is_removed():
    table = Table("Ann", "Bo").do("Ann", "set_table", address=TUNNEL)
    assert shown(table.do("Ann", "pass_host", device="Bo")) == TUNNEL
    assert shown(table.do("Bo", "remove_device", device="Ann")) is None


@pytest.mark.parametrize(("keeper", "address"), [("Ann", FUNNEL), ("Bo", None)])
def test_a_clubs_key_never_goes_to_an_earlier_hosts_address(keeper, address):
    table = Table("Ann", "Bo").do("Ann", "set_table", address=FUNNEL)
    if keeper != "Ann":
        table.do("Ann", "pass_host", device=keeper)
    assert shown(table.do(keeper, "keep_room", name="Fridays")) == address


def test_nor_to_that_of_a_stranger_who_made_the_club_and_was_then_put_out():
    table = Table("Ann").disconnect("Ann").connect("Bo").do("Bo", "claim_seat", seat=0).fire()
    table.do("Bo", "keep_room", name="Fridays").do("Bo", "set_table", address=FUNNEL)
    assert shown(table) == FUNNEL
    table.room = replace_key(table.room, "Ann", "a key's hash")
    assert shown(table) is None
