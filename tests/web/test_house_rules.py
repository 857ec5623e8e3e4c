"""The newer rules and tables of twelve, over real sockets."""

import asyncio
import json
import os
import sys
from pathlib import Path

import pytest
from msgspec.structs import asdict

from liars_dice.engine.rules import PRESETS

# The example bot as the first release shipped it. Never edit it.
FIRST_EXAMPLE = Path(__file__).with_name("samples") / "my_bot-1.0.0.py.txt"


@pytest.mark.parametrize(
    ("asked", "seats"), [({}, 8), ({"max_seats": 12}, 12), ({"max_seats": 2}, 2)]
)
async def test_a_room_has_eight_seats_unless_it_asks_for_others(party, url, asked, seats):
    made = (await party.http.post(f"{url}/api/rooms", json=asked)).json()
    host = await party.join(url, made["code"], made["token"])
    for _ in range(seats):
        await host.do("add_bot", level="easy")
    assert host.state["table"]["max_seats"] == seats
    assert sorted(seat["colour"] for seat in host.state["seats"])[-1] < max(8, seats)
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
    assert (end["phase"], game["winner"], game["winners"]) == ("over", 0, [0, 2])
    assert [(s["dice"], s["points"], s["place"], s["wins"]) for s in end["seats"]] == [
        (5, 0, 1, 1),
        (5, 1, 3, 0),
        (5, 0, 1, 1),
    ]
    await ann.do("rematch")
    record = (await party.http.get(f"{url}/api/rooms/{end['code']}/games/1")).json()
    assert (record["winners"], record["rounds"][0]["reveal"]) == ([0, 2], game["reveal"])
    assert [bid.get("zhai") for bid in record["rounds"][0]["bids"]] == [None, True]


@pytest.mark.parametrize("preset", ["classic", "perudo", "chui_niu"])
async def test_the_first_releases_example_bot_still_plays(party, url, preset):
    code, token = await party.room(url, **asdict(PRESETS[preset]))
    host = await party.join(url, code, token)
    for level in ("easy", "medium"):
        await host.do("add_bot", level=level)
    bot = await asyncio.create_subprocess_exec(
        *(sys.executable, FIRST_EXAMPLE, f"{url}/r/{code}"),
        stdout=asyncio.subprocess.PIPE,
        env={**os.environ, "no_proxy": "*"},
    )
    party.callback(lambda: bot.returncode is None and bot.kill())
    await host.until(lambda state: len(state["seats"]) == 3)
    await host.do("start")
    end = await host.until(lambda state: state["phase"] == "over")
    output, _ = await bot.communicate()
    assert output.decode().strip() == ("I won!" if end["game"]["winner"] == 2 else "I lost.")
    assert "stand_in" not in json.dumps(end["table"]["notices"])
