"""Restarts, a store that is down, and a store that holds something wrong."""

import asyncio
import json
import signal
import sqlite3
import time
from contextlib import closing

from redis import Redis

from liars_dice.storage.redis.scripts import COMMIT
from liars_dice.storage.redis.store import room_key
from tests.support.devices import eventually
from tests.support.processes import GameServer, RedisServer
from tests.support.proxy import FaultyLink


async def test_a_game_goes_on_after_a_kill_on_a_bots_turn(party, store_flags):
    with GameServer(*store_flags, "--pace", "100") as server:
        code, token = await party.room(server.url)
        ann = await party.join(server.url, code, token)
        await ann.do("sit", name="Ann")
        await ann.do("add_bot", level="hard")
        before = await ann.do("start", opener=1)
        server.kill()
        server.flags = (*store_flags, "--pace", "0")
        ann = await party.join(server.start().url, code, token)
        assert ann.frames[1] == before
        assert (await ann.play())["phase"] == "over"


async def test_skip_plays_the_game_out_at_once_and_records_it(party, store_flags):
    with GameServer(*store_flags, "--pace", "100") as server:
        code, token = await party.room(server.url, ones="aces", exact="calza", palifico="lenient")
        host = await party.join(server.url, code, token)
        for level in ("easy", "hard", "expert"):
            await host.do("add_bot", level=level)
        await host.do("start")
        end = await host.do("skip")
        record = (await party.http.get(f"{server.url}/api/rooms/{code}/games/1")).json()
        assert (end["phase"], end["game"]["round"]) == ("over", len(record["rounds"]))


async def test_while_redis_is_down_everything_says_so_and_then_recovers(party):
    with (
        RedisServer("--requirepass", "hunter2", "--appendfsync", "always") as redis,
        GameServer("--redis-url", redis.url.replace("//", "//:hunter2@")) as server,
    ):
        ann, bo = await party.table(server.url, server.url)
        redis.kill()
        assert await ann.refusal("bid", turn=1, count=1, face=2) == "unavailable"
        await bo.until(lambda state: not state["available"])
        assert bo.state["game"]["bids"] == []
        for response in (
            await party.http.get(f"{server.url}/healthz"),
            await party.http.post(f"{server.url}/api/rooms"),
        ):
            assert (response.status_code, response.json()["code"]) == (503, "unavailable")
        late = await party.knock(server.url, ann.state["code"])
        assert await late.farewell() == ("unavailable", 1013)

        redis.start()
        await party.health(server.url, 200)
        await ann.do("bid", turn=1, count=1, face=2)
        await bo.until(lambda state: state["available"] and state["game"]["bids"])
        log = server.output
    assert "The store is down" in log
    assert "The store is back" in log
    for secret in ("hunter2", ann.token, bo.token, ann.state["code"], "faces", "Traceback"):
        assert secret not in log


async def test_a_commit_whose_reply_is_lost_stands_once(party, redis):
    async with FaultyLink(redis.port) as link:
        server = GameServer("--redis-url", f"redis://127.0.0.1:{link.port}")
        await asyncio.to_thread(party.enter_context, server)
        ann, bo = await party.table(server.url, server.url)
        link.drop_reply_to(COMMIT.sha.encode())
        assert await ann.refusal("bid", turn=1, count=1, face=2) == "unavailable"
        await bo.until(lambda state: state["game"]["bids"])
        assert await ann.refusal("bid", turn=1, count=1, face=2) == "stale"
        assert len(ann.state["game"]["bids"]) == 1


async def test_a_failover_to_an_older_room_replaces_the_cache(party):
    with RedisServer() as redis, GameServer("--redis-url", redis.url) as server:
        ann, bo = await party.table(server.url, server.url)
        with Redis.from_url(redis.url) as client:
            key = room_key(ann.state["code"])
            older = client.hgetall(key)
            await ann.do("bid", turn=1, count=1, face=2)
            await bo.until(lambda state: state["game"]["bids"])
            client.hset(key, mapping=older)
            client.client_kill_filter(_type="pubsub")
        await bo.until(lambda state: not state["game"]["bids"])
        await ann.do("bid", turn=1, count=2, face=3)


async def test_a_damaged_or_newer_room_harms_only_itself_and_is_left_untouched(party, store_flags):
    with GameServer(*store_flags) as server:
        if store_flags:
            client = party.enter_context(Redis.from_url(store_flags[1]))
        else:
            path = server.data_dir / "rooms.sqlite3"
            db = party.enter_context(closing(sqlite3.connect(path, isolation_level=None)))

        def read(code):
            if store_flags:
                return client.hget(room_key(code), "data")
            return db.execute("SELECT data FROM rooms WHERE code = ?", (code,)).fetchone()[0]

        def write(code, data):
            if store_flags:
                client.hset(room_key(code), mapping={"data": data, "stamp": "other"})
            else:
                db.execute(
                    "UPDATE rooms SET data = ?, stamp = 'other' WHERE code = ?", (data, code)
                )

        healthy, _ = await party.table(server.url, server.url)
        for data, says in ((b"\xff{", "damaged"), (b'{"format": 99, "new": 1}', "newer")):
            ann, _ = await party.table(server.url, server.url)
            code = ann.state["code"]
            assert ann.token.encode() not in read(code)
            write(code, data)
            await ann.send(type="bid", turn=1, count=1, face=2)
            assert await ann.farewell() == ("room_unreadable", 1008)
            late = await party.knock(server.url, code)
            assert await late.farewell() == ("room_unreadable", 1008)
            assert says in json.dumps(late.frames)
            assert (await party.http.get(f"{server.url}/api/rooms/{code}")).status_code == 409
            assert read(code) == data
        if store_flags:
            client.set(room_key(code), "not a hash")
            late = await party.knock(server.url, code)
            assert await late.farewell() == ("room_unreadable", 1008)
        await healthy.do("bid", turn=1, count=1, face=2)
        assert (await party.http.get(f"{server.url}/healthz")).status_code == 200


async def test_an_idle_room_expires_even_with_a_socket_open(party, store_flags):
    with GameServer(*store_flags, "--room-ttl", "3") as server:
        tv = await party.join(server.url, *await party.room(server.url))
        assert await tv.farewell() == ("room_not_found", 1008)


async def test_a_worker_that_dies_while_redis_is_down_is_replaced(party):
    with (
        RedisServer() as redis,
        GameServer("--redis-url", redis.url, "--workers", "2") as server,
    ):
        redis.kill()
        for worker in server.workers():
            worker.kill()
        await party.health(server.url, 503)
        redis.start()
        await party.health(server.url, 200)
        assert server.process.poll() is None


async def test_a_leaving_that_redis_lost_leaves_no_ghost(party):
    with (
        RedisServer() as redis,
        GameServer("--redis-url", redis.url) as one,
        GameServer("--redis-url", redis.url) as two,
        Redis.from_url(redis.url) as client,
    ):
        ann, bo = await party.table(one.url, two.url)
        key = room_key(ann.state["code"])
        older = client.hgetall(key)
        await ann.socket.close()
        await bo.until(lambda state: not state["seats"][0]["online"])
        client.hset(key, mapping=older)
        seen = len(bo.frames)
        assert await bo.refusal("start") == "forbidden"
        assert bo.frames[seen]["seats"][0]["online"], "the refusal's fresh read brings the ghost"
        client.client_kill_filter(_type="pubsub")

        async def gone_for_good():
            await bo.refusal("start")
            return not bo.state["seats"][0]["online"]

        await eventually(gone_for_good)


async def test_the_timer_starts_afresh_after_a_freeze_or_a_kill(party, store_flags):
    with GameServer(*store_flags) as server:
        ann, _ = await party.table(server.url, server.url)
        await ann.do("set_table", turn_seconds=5)
        seen = len(ann.frames)
        server.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(5.5)
        server.process.send_signal(signal.SIGCONT)
        await ann.wait(lambda: ann.frames[seen:])
        assert not ann.frames[seen]["seats"][0]["stand_in"]
        assert ann.frames[seen]["game"]["due_in_ms"] > 0

        await ann.do("set_table", turn_seconds=600)
        server.kill()
        server.start()
        asked_at = time.time()
        back = await party.join(server.url, ann.state["code"], ann.token)
        used_ms = 600_000 - back.state["game"]["due_in_ms"]
        assert used_ms <= (time.time() - asked_at) * 1000 + 1
