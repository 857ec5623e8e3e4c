"""Long games, on a server whose pool does their work."""

import asyncio
import json
from itertools import islice

import msgspec
import psutil

from liars_dice.engine.reveal import Round
from liars_dice.history.decisions import decisions
from liars_dice.history.records import GameSummary
from liars_dice.history.review import review
from tests.support.devices import eventually
from tests.support.long_games import bots_table, long_game
from tests.support.processes import GameServer


async def test_the_pool_starts_when_needed_outlasts_a_kill_and_ends_with_the_server(party):
    with GameServer("--pace", "100") as server:
        address = await long_game(party, server.url, moves=60, seats=3, dice=2)
        record = (await party.http.get(address)).json()
        assert server.workers() == []

        async with party.http.stream("GET", f"{address}/review?progress") as response:
            await eventually(lambda: asyncio.to_thread(server.workers))
            server.workers()[0].kill()
            *earlier, last = [json.loads(line) async for line in response.aiter_lines()]
        assert all(0 <= line["progress"] <= 1 for line in earlier)
        summary = msgspec.convert(record | {"rounds": len(record["rounds"])}, GameSummary)
        rounds = msgspec.convert(record["rounds"], list[Round])
        judged = list(decisions(summary, rounds))
        assert last == json.loads(msgspec.json.encode(review(summary, rounds, judged)))
        assert last == (await party.http.get(f"{address}/review")).json()
        assert [next(decisions(summary, rounds, n)) for n in range(30)] == list(islice(judged, 30))

        host = await bots_table(party, server.url, "master", seats=3)
        end = await host.do("skip")
        played = (await party.http.get(f"{server.url}/api/rooms/{end['code']}/games/1")).json()
        assert (end["phase"], played["winners"]) == ("over", end["game"]["winners"])
        salts = {each["reveal"]["salt"] for each in played["rounds"]}
        assert len(salts) == end["game"]["round"]

        members = server.workers()
        server.process.kill()

        async def gone():
            return not [m for m in members if m.is_running() and m.status() != psutil.STATUS_ZOMBIE]

        assert members
        await eventually(gone)


async def test_a_big_record_comes_from_the_pool_and_the_server_stops_cleanly(party):
    with GameServer("--no-rate-limits") as server:
        address = await long_game(party, server.url, moves=1300, seats=12)
        record = (await party.http.get(address)).json()
        assert sum(len(played["bids"]) + 1 for played in record["rounds"]) >= 1300
        assert server.workers()
        refused = await party.http.get(f"{address}/review/0/999")
        assert (refused.status_code, refused.json()["reason"]) == (404, "decision_not_found")
        server.stop()
        assert not {"ERROR", "WARNING", "leaked", "Traceback"} & set(server.output.split())
