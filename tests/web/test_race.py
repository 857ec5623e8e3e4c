"""The race, over real sockets."""

import asyncio
import csv
import runpy

import pytest

from liars_dice.bots.levels import LEVELS
from tests.support.processes import ROOT, GameServer
from tests.web.test_public_interface import validator

RACE = {"loss": "race", "points": 10}


async def call_liar(bidder, caller):
    await bidder.do("bid", turn=1, count=6, face=6)
    return await caller.do("liar", turn=2)


async def test_a_shared_device_a_phone_and_every_level_race_to_one_champion(party, url):
    tablet = await party.join(url, *await party.room(url, **RACE))
    code = tablet.state["code"]
    phone, tv = await party.join(url, code), await party.join(url, code, tv=True)
    for device, name in ((phone, "Ann"), (tablet, "Bo"), (tablet, "Cy"), (tablet, "Di")):
        await device.do("sit", name=name)
    for level in LEVELS:
        await tablet.do("add_bot", level=level)
    await tablet.do("start", opener=0)
    assert (await call_liar(phone, tablet))["phase"] == "guessing"
    assert (await tablet.do("peek", turn=3, seat=2))["you"]["hand"]["seat"] == 2
    assert (await tablet.do("guess", turn=3, seat=2, lie=False))["you"]["hand"] is None
    assert (await phone.ask("guess", turn=3, seat=0, lie=True))["reason"] == "in_the_showdown"
    assert (await tablet.ask("guess", turn=3, seat=2, lie=True))["reason"] == "already_guessed"
    end, _ = await asyncio.gather(tablet.play(), phone.play())

    guessing = [frame for frame in tv.frames if frame.get("phase") == "guessing"]
    assert not any("faces" in str(frame) or "'lie'" in str(frame) for frame in guessing)
    for frame in (guessing[-1], end):
        validator("ServerMessage").validate(frame)

    address = f"{url}/api/rooms/{code}"
    reveals = [each["reveal"] for each in (await party.get(f"{address}/games/1")).json()["rounds"]]
    assert [guess["seat"] for guess in reveals[0]["guesses"]] == list(range(2, 9))
    assert reveals[0]["guesses"][0] == {"seat": 2, "lie": False}
    points = [seat["points"] for seat in end["seats"]]
    first, second, *_ = sorted(points, reverse=True)
    assert (end["game"]["winners"], first > second) == ([points.index(first)], True)
    assert first >= 10

    review = (await party.get(f"{address}/games/1/review")).json()
    assert [player["points"][-1] for player in review["players"]] == points
    rows = csv.DictReader((await party.get(f"{address}/results.csv")).text.splitlines())
    assert {row["name"]: (int(row["place"]), int(row["won"])) for row in rows} == {
        seat["name"]: (1 + sum(p > seat["points"] for p in points), seat["points"] == first)
        for seat in end["seats"]
    }
    champion = (await party.get(f"{address}/standings")).json()["players"][0]
    assert (champion["name"], champion["wins"]) == (end["seats"][points.index(first)]["name"], 1)


async def test_a_guess_outlasts_a_crash_and_a_skip_plays_on_from_the_guessing(party):
    # So slow that no stand-in guesses before the skip.
    with GameServer("--pace", "10", "--no-rate-limits") as server:
        ann, bo, cy, di = await party.table(*[server.url] * 4, **RACE)
        code = (await call_liar(ann, bo))["code"]
        await cy.do("guess", turn=3, seat=2, lie=False)
        await ann.do("pause")
        server.kill()
        server.start()
        ann, bo, cy, di = [await party.join(server.url, code, d.token) for d in (ann, bo, cy, di)]
        assert (di.state["phase"], di.state["game"]["guessed"]) == ("guessing", [2])
        for seat in range(4):
            await ann.do("remove_seat", seat=seat)
        await ann.do("resume")
        end = await ann.do("skip")
        record = (await party.get(f"{server.url}/api/rooms/{code}/games/1")).json()
    assert (len(end["game"]["winners"]), len(record["rounds"])) == (1, end["game"]["round"])
    assert record["rounds"][0]["reveal"]["guesses"][0] == {"seat": 2, "lie": False}


@pytest.mark.parametrize("guesses", [True, False], ids=["the example", "a bot that only moves"])
async def test_a_program_sits_at_a_race_whether_or_not_it_guesses(party, url, guesses):
    ann, bo, bot = await party.table(url, url, url, **RACE)
    await call_liar(ann, bo)
    state = await bot.until(lambda state: state["phase"] == "guessing")
    assert (state["game"]["to_move"], state["game"]["legal"]) == (None, None)
    if guesses:
        await bot.do(**runpy.run_path(ROOT / "examples/my_bot.py")["next_command"](state), turn=3)
    reveal = (await bot.until(lambda state: state["phase"] == "reveal"))["game"]["reveal"]
    record = (await party.get(f"{url}/api/rooms/{state['code']}/games/1")).json()
    assert (len(reveal["guesses"]), record["rounds"][0]["reveal"]) == (guesses, reveal)
