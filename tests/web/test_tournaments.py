import asyncio
import csv
import json

import jsonschema
import pytest

from liars_dice.web import limits
from tests.support.devices import eventually
from tests.support.processes import ROOT, GameServer
from tests.support.tournaments import (
    SHORT_GAME,
    attend,
    board_of,
    enter,
    organise,
    play_heat,
    sit_down,
    worth,
)

SCHEMA = jsonschema.Draft202012Validator(
    json.loads((ROOT / "docs/protocol.schema.json").read_text())
)


async def with_bots(organiser, count):
    for _ in range(count):
        await organiser.do("add_bot", level="easy")
    return organiser


async def reaches(party, url, code, phase):
    async def reached():
        return (await board_of(party, url, code))["phase"] == phase

    await eventually(reached)


async def test_seven_people_play_two_heats_and_a_final(party, url):
    organiser = await organise(party, url, heats=2, table_size=4)
    code = organiser.state["code"]
    tv = await attend(party, url, code, tv=True)
    phones = {name: await enter(party, url, code, name) for name in "ABCDEFG"}
    scores = dict.fromkeys(phones, 0)
    for command in ("start", "next_heat"):
        await organiser.do(command)
        board = await board_of(party, url, code)
        assert sorted(len(table["entrants"]) for table in board["tables"]) == [3, 4]
        for name, state in zip(phones, await play_heat(party, url, phones.values()), strict=True):
            places = {seat["name"]: seat["place"] for seat in state["seats"]}
            scores[name] += worth(places[name], list(places.values()))
    best = [entrant["name"] for entrant in (await board_of(party, url, code))["entrants"][:4]]
    await organiser.do("next_heat")
    final, *_ = await play_heat(party, url, [phones[name] for name in best])
    [winner] = [seat["name"] for seat in final["seats"] if seat["place"] == 1]

    board = await board_of(party, url, code)
    assert (board["phase"], board["heat"], board["entrants"][0]["name"]) == ("over", 3, winner)
    assert {entrant["name"]: entrant["score"] for entrant in board["entrants"]} == scores
    assert board["champion"] == phones[winner].state["you"]["entrant"]
    sheet = (await party.get(f"{url}/api/tournaments/{code}/results.csv")).content
    rows = csv.DictReader(sheet.decode("utf-8-sig").splitlines())
    assert {row["name"]: int(row["heat_1"]) + int(row["heat_2"]) for row in rows} == scores
    for game in phones[winner].state["you"]["games"]:
        assert (await party.get(f"{url}/api/rooms/{game['code']}/games/1")).json()["winners"]
    await tv.until(lambda frame: frame["phase"] == "over")
    assert "token" not in json.dumps(tv.frames[1:])
    for frame in (*organiser.sent, tv.frames[-1], *phones[winner].frames[:6]):
        SCHEMA.validate(frame)


async def test_a_table_ends_with_nobody_connected(party, url):
    organiser = await organise(party, url, rules={"points": 10})
    code = organiser.state["code"]
    phones = [await enter(party, url, code, name) for name in "ABCD"]
    await organiser.do("start")
    seats = [await sit_down(party, url, phone) for phone in phones]
    await organiser.do("pause")
    for seat in seats:
        await seat.do("stand_in", seat=seat.state["you"]["seats"][0])
    for device in (*phones, *seats):
        await device.socket.close()
    await organiser.send(type="resume")
    await organiser.socket.close()
    await reaches(party, url, code, "break")
    [table] = (await board_of(party, url, code))["tables"]
    assert (await party.get(f"{url}/api/rooms/{table['code']}")).json()["phase"] == "over"


async def test_a_restarted_server_takes_it_up_before_anybody_asks(party, store_flags):
    with GameServer("--pace", "1000", *store_flags) as server:
        url = server.url
        organiser = await with_bots(await organise(party, url), 4)
        await organiser.do("start")
        [table] = (await board_of(party, url, organiser.state["code"]))["tables"]
        server.kill()
        server.flags = ("--pace", "0", *store_flags)
        server.start()

        async def over():
            return (await party.get(f"{url}/api/rooms/{table['code']}")).json()["phase"] == "over"

        await eventually(over)


async def test_the_organiser_pauses_every_table_and_moves_an_entry(party, url):
    organiser = await organise(party, url, table_size=3, turn_seconds=600)
    code = organiser.state["code"]
    phones = [await enter(party, url, code, name) for name in "ABCD"]
    await organiser.do("start")
    seats = [await sit_down(party, url, phone) for phone in phones]
    await organiser.do("pause")
    for seat in seats:
        await seat.until(lambda state: state["table"]["paused"])
    hand, new = seats[0].state["you"]["hand"], await attend(party, url, code)
    assert await new.refusal("enter", name="a") == "name_taken"
    await new.do("claim_entry", name="a")
    await organiser.do("answer_claim", device=new.id, allow=True)
    assert (await sit_down(party, url, new)).state["you"]["hand"] == hand is not None
    await seats[0].until(lambda state: state["you"]["hand"] is None)
    await organiser.do("remove_entrant", entrant=phones[1].state["you"]["entrant"])
    assert await phones[1].farewell() == ("removed", 1008)
    await organiser.do("resume")
    await seats[2].until(lambda state: not state["table"]["paused"])


async def test_the_private_link_gives_the_role_until_it_is_replaced(party, url):
    organiser = await organise(party, url)
    code = organiser.state["code"]

    async def new_key(device):
        await device.do("new_organiser_key")
        return [frame["key"] for frame in device.frames if "key" in frame][-1]

    key = await new_key(organiser)
    phone = await attend(party, url, code, organiser_key=key)
    await phone.do("add_bot", level="hard")
    await new_key(phone)
    assert await organiser.refusal("add_bot", level="hard") == "forbidden"
    late = await party.knock(url, f"tournaments/{code}", organiser_key=key)
    assert await late.farewell() == ("forbidden", 1008)


async def test_a_code_is_a_rooms_or_a_tournaments_and_says_which(party, url):
    organiser = await organise(party, url)
    code, (room, _) = organiser.state["code"], await party.room(url)
    found = (await party.get(f"{url}/api/find?text=join%20{code.lower()}")).json()
    assert found == {
        "code": code,
        "phase": "entry",
        "names": [],
        "tournament": {"name": "Pub night"},
    }
    visits = [{"code": code, "token": token} for token in (organiser.token, "x" * 32)]
    listed = await party.http.post(f"{url}/api/my-rooms", json={"rooms": visits})
    assert listed.json() == {"rooms": [found]}
    for path, reason in (
        (code, "is_a_tournament"),
        (f"tournaments/{room}", "tournament_not_found"),
    ):
        device = await party.knock(url, path)
        assert await device.farewell() == ("room_not_found", 1008)
        assert device.frames[-1]["reason"] == reason
    assert (await party.get(f"{url}/api/rooms/{code}/standings")).status_code == 404
    assert (await party.get(f"{url}/api/tournaments/{room}")).status_code == 404


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ({"name": "x", "heats": 7}, "heats must be from 1 to 6."),
        ({"name": "x", "heats": "3"}, "heats"),
        ({"name": "x", "heat": 2}, "unknown field `heat`"),
        ({"name": "x", "rules": {"loss": "life"}}, "loss must be one of"),
        ({"name": " "}, "visible"),
        ({}, "name"),
    ],
)
async def test_bad_settings_get_a_clear_refusal(party, url, body, says):
    response = await party.http.post(f"{url}/api/tournaments", json=body)
    assert response.status_code == 400
    assert says in response.json()["message"]


async def test_a_hall_of_200_behind_one_address_passes_the_default_limits(party):
    with GameServer() as server:
        url = server.url
        organiser = await organise(party, url)
        code = organiser.state["code"]

        async def scan(number):
            await (await party.knock(url, code)).farewell()  # A page first takes it for a room's.
            return await enter(party, url, code, f"Guest {number}")

        for _ in range(200):
            assert (await party.get(f"{url}/api/server")).status_code == 200
        phones = await asyncio.gather(*map(scan, range(200)))
        assert await (await attend(party, url, code)).refusal("enter", name="Late") == "room_full"
        await organiser.do("start")
        seats = await asyncio.gather(*(sit_down(party, url, phone) for phone in phones))
        assert all(seat.state["you"]["hand"] for seat in seats)
        assert max(len(json.dumps(frame)) for frame in phones[0].frames) < 2000

        body = {"name": "Another", "rules": SHORT_GAME}
        for _ in range(limits.TOURNAMENTS_FOR_AN_ADDRESS):
            response = await party.http.post(f"{url}/api/tournaments", json=body)
        assert response.json()["reason"] == "too_many_tournaments"
        assert "ERROR" not in server.output
