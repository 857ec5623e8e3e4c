"""The newer rules and tables of twelve, over real sockets."""

import pytest
from msgspec.structs import asdict

from liars_dice.engine.rules import PRESETS


@pytest.mark.parametrize(("asked", "seats"), [({}, 12), ({"max_seats": 2}, 2)])
async def test_a_room_has_twelve_seats_unless_it_asks_for_others(party, url, asked, seats):
    made = (await party.http.post(f"{url}/api/rooms", json=asked)).json()
    host = await party.join(url, made["code"], made["token"])
    for _ in range(seats):
        await host.do("add_bot", level="easy")
    assert host.state["table"]["max_seats"] == seats
    assert await host.refusal("sit", name="Ann") == "room_full"


@pytest.mark.parametrize("seats", [1, 13, "8", True])
async def test_an_impossible_number_of_seats_is_refused(party, url, seats):
    refused = await party.http.post(f"{url}/api/rooms", json={"max_seats": seats})
    assert (refused.status_code, refused.json()["code"]) == (400, "malformed")
    assert "max_seats" in refused.json()["message"]


async def test_a_zhai_bid_is_marked_everywhere_and_points_decide_the_places(party, url):
    ann, bo, cy = await party.table(url, url, url, **asdict(PRESETS["chui_niu"]) | {"points": 1})
    await ann.do("bid", turn=1, count=4, face=5)
    state = await bo.do("bid", turn=2, count=15, face=1, zhai=True)
    zhai = {"seat": 1, "count": 15, "face": 1, "zhai": True}
    assert state["game"]["bids"] == [{"seat": 0, "count": 4, "face": 5}, zhai]
    assert state["game"]["legal"]["raises"] == []
    end = await cy.do("liar", turn=3)
    game = end["game"]
    assert (game["reveal"]["bid"], game["reveal"]["changes"]) == (zhai, [])
    assert game["reveal"]["points"] == [{"seat": 1, "delta": 1}]
    assert (end["phase"], game["winners"]) == ("over", [0, 2])
    assert [(s["dice"], s["points"], s["place"], s["wins"]) for s in end["seats"]] == [
        (5, 0, 1, 1),
        (5, 1, 3, 0),
        (5, 0, 1, 1),
    ]
    await ann.do("rematch")
    record = (await party.http.get(f"{url}/api/rooms/{end['code']}/games/1")).json()
    assert (record["winners"], record["rounds"][0]["reveal"]) == ([0, 2], game["reveal"])
    assert [bid.get("zhai") for bid in record["rounds"][0]["bids"]] == [None, True]
