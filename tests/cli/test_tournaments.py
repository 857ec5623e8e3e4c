import asyncio
import json
from datetime import date

import pytest

from liars_dice.backups.daily import DailyBackups
from liars_dice.backups.saving import Contents
from tests.storage.test_formats import SAMPLES, holds
from tests.support.processes import GameServer
from tests.support.tournaments import attend, board_of, enter, organise, play_heat, sit_down


async def test_a_tournament_is_listed_backed_up_restored_and_closed(party, place, other, file):
    async def command(where, *args):
        return await asyncio.to_thread(where.run, *args)

    async def daily():
        backups = DailyBackups(place.url, place.folder, file.parent / "daily")
        assert await asyncio.to_thread(backups.look, date(2027, 3, 1))
        return Contents.at(file.parent / "daily/2027-03-01.backup").codes

    with GameServer("--pace", "0", *place.flags) as server:
        organiser = await organise(party, server.url, heats=1, turn_seconds=600)
        code = organiser.state["code"]
        phones = [await enter(party, server.url, code, name) for name in "ABCD"]
        await organiser.do("start")
        await play_heat(party, server.url, phones)
        await organiser.do("next_heat")
        dealt = (await sit_down(party, server.url, phones[0])).state["game"]["commitment"]
        board = await board_of(party, server.url, code)
        assert "0 rooms, 0 clubs and 1 tournament" in await command(place, "backup", file)
        assert await daily() == []
        await play_heat(party, server.url, phones)
        [entry] = json.loads(await command(place, "rooms", "--json"))
        assert sorted(await daily()) == sorted([code, *entry["tournament"]["tables"]])
        assert "Pub night: 4 entrants" in await command(place, "rooms")
        assert await command(place, "close", code) == f"Deleted tournament {code} (Pub night).\n"
        assert await phones[0].farewell() == ("room_not_found", 1008)
        assert json.loads(await command(place, "rooms", "--json")) == []

    await command(other, "restore", file, "--only", code)
    with GameServer("--pace", "0", *other.flags) as server:
        assert (await board_of(party, server.url, code))["entrants"] == board["entrants"]
        phones = [await attend(party, server.url, code, phone.token) for phone in phones]
        assert (await sit_down(party, server.url, phones[0])).state["game"]["commitment"] != dealt
        await play_heat(party, server.url, phones)
        for game in phones[0].state["you"]["games"]:
            record = await party.get(f"{server.url}/api/rooms/{game['code']}/games/1")
            assert record.json()["winners"]


@pytest.mark.parametrize(
    "sample", sorted(SAMPLES.glob("*-tournament.backup")), ids=lambda p: p.stem
)
async def test_a_tournament_stored_in_any_format_opens_whole_and_plays_on(party, places, sample):
    place, kept = places["sqlite"], json.loads(sample.with_suffix(".json").read_text())
    code = kept["board"]["code"]
    await asyncio.to_thread(place.run, "restore", sample)
    with GameServer("--pace", "0", *place.flags) as server:
        assert holds(await board_of(party, server.url, code), kept["board"])
        organiser, *phones = [await attend(party, server.url, code, t) for t in kept["tokens"]]
        for command in ("resume", "next_heat"):
            await organiser.do(command)
            await play_heat(party, server.url, phones)
        assert (await board_of(party, server.url, code))["champion"]
