"""Records what a server stores, in each store, as a sample for test_formats.py.

python -m tests.storage.record_sample FORMAT [PYTHON]

PYTHON is an interpreter that has the server to record installed. It defaults to this one.
"""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from subprocess import check_output

from redis import Redis

from tests.support.devices import Party, simple_move, yet_to_guess
from tests.support.processes import GameServer, RedisServer

SAMPLES = Path(__file__).with_name("samples")
FAR_FUTURE_MS = 32_503_680_000_000


async def room_in(phase, party, url, rules):
    """A room that has played one game and reached this phase of its next. Some are clubs."""
    code, token = await party.room(url, dice=2, **rules)
    tablet = await party.join(url, code, token)
    for name in ("Ann 🎲", "李", "Cy"):
        await tablet.do("sit", name=name)
    if phase == "guessing":
        await tablet.do("sit", name="Di")
        await tablet.do("set_table", speed="relaxed")
    await tablet.do("choose_cup", seat=0, colour=5, emblem=10)
    await tablet.do("start")
    await tablet.play()
    await tablet.do("rematch")
    if phase in ("lobby", "over"):
        await tablet.do("keep_room", name="Fridays 🎲")
        await tablet.do("new_organiser_key")
    if phase != "lobby":
        await tablet.do("start")
        await tablet.play(
            lambda s: s["phase"] == "over" or (s["game"]["round"] > 1 and s["phase"] == phase)
        )
    if phase == "bidding":
        await tablet.do(**simple_move(tablet.state))
    if phase == "guessing":
        await tablet.do("guess", turn=tablet.turn, seat=min(yet_to_guess(tablet.state)), lie=False)
        await tablet.do("pause")  # Or the countdown would differ when it is opened.
    assert tablet.state["phase"] == phase
    games = f"{url}/api/rooms/{code}/games"
    numbers = (1,) if phase == "lobby" else (1, 2)
    records = [(await party.get(f"{games}/{number}", token)).json() for number in numbers]
    return {"token": token, "state": tablet.state, "records": records}


async def play_rooms(server, presets):
    phases = ("lobby", "bidding", "reveal", "over") * 2
    races = [rules for rules in presets if rules.get("loss") == "race"]
    wanted = [*zip(phases, presets, strict=False), *(("guessing", rules) for rules in races)]
    async with Party() as party:
        return [await room_in(phase, party, server.url, rules) for phase, rules in wanted]


def record(store, python, presets):
    with RedisServer() as redis:
        server = GameServer(*(["--redis-url", redis.url] if store == "redis" else []))
        server.program[0] = python
        with server:
            rooms = asyncio.run(play_rooms(server, presets))
            server.stop()
            stored = dump_redis(redis.url) if store == "redis" else dump_sqlite(server.data_dir)
    return {"rooms": rooms, "stored": stored}


def dump_redis(url):
    with Redis.from_url(url, decode_responses=True) as client:
        return {key: client.hgetall(key) for key in sorted(client.keys("*:room:*"))}


def dump_sqlite(folder):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as db:
        db.execute("UPDATE rooms SET expires_at = ?", (FAR_FUTURE_MS,))
        [layout] = db.execute("PRAGMA user_version").fetchone()
        return [*db.iterdump(), f"PRAGMA user_version = {layout};"]


def main(number, python=sys.executable):
    listing = (
        "import msgspec; from liars_dice.engine.rules import PRESETS;"
        "print(msgspec.json.encode(list(PRESETS.values())).decode())"
    )
    presets = json.loads(check_output([python, "-c", listing], cwd="/"))
    presets = [{k: v for k, v in rules.items() if k != "dice"} for rules in presets]
    for store in ("sqlite", "redis"):
        sample = json.dumps(record(store, python, presets), ensure_ascii=False)
        (SAMPLES / f"format-{number}-{store}.json").write_text(f"{sample}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
