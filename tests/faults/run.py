"""The servers, the faults, and the order in which they come."""

import asyncio
import csv
import random
from collections import Counter
from functools import partial

from liars_dice.rooms.club import GAMES_RECORDED
from liars_dice.storage.redis.scripts import COMMIT
from tests.support.devices import Party, eventually
from tests.support.processes import GameServer, RedisServer
from tests.support.proxy import FaultyLink
from tests.support.sentinels import WatchedRedis

from .failovers import FailoverTable, losses
from .tables import Table
from .tournaments import Series

ROOMS = 50
FLAGS = ("--pace", "0.02", "--no-rate-limits", "--host-grace", "100000")


async def restart(process):
    await asyncio.to_thread(process.kill)
    await asyncio.to_thread(process.start)


async def on_redis(party, rng, tables):
    """Three workers in two servers, behind a round-robin proxy."""
    redis = party.enter_context(RedisServer("--appendfsync", "always"))
    link = await party.enter_async_context(FaultyLink(redis.port))
    flags = (*FLAGS, "--redis-url", f"redis://127.0.0.1:{link.port}")
    servers = [GameServer(*flags, "--workers", "2"), GameServer(*flags)]
    for server in servers:
        await asyncio.to_thread(party.enter_context, server)
    front = await party.enter_async_context(FaultyLink(*(server.port for server in servers)))

    async def kill_worker():
        async def both_run():
            return len(servers[0].workers()) == 2

        await eventually(both_run)
        rng.choice(servers[0].workers()).kill()

    async def break_link(how, seconds):
        how()
        await asyncio.sleep(seconds)
        link.restore()

    async def drop_reply():
        before = link.replies_dropped
        link.drop_reply_to(COMMIT.sha.encode())

        async def dropped():
            return link.replies_dropped > before

        await eventually(dropped)

    faults = {
        "kill a worker": kill_worker,
        "kill a server": lambda: restart(rng.choice(servers)),
        "kill Redis": lambda: restart(redis),
        "cut the link": lambda: break_link(link.cut, rng.uniform(0.05, 1.5)),
        "silence the link": lambda: break_link(link.silence, rng.uniform(0.5, 4)),
        "drop a commit's reply": drop_reply,
    }
    return f"http://127.0.0.1:{front.port}", servers, faults


async def on_sentinel(party, rng, tables):
    """Three workers, with a primary, a replica and three Sentinels."""
    redis = party.enter_context(WatchedRedis())
    await redis.start()
    flags = (*FLAGS, "--redis-url", redis.url)
    servers = [GameServer(*flags, "--workers", "2"), GameServer(*flags)]
    await asyncio.gather(*(asyncio.to_thread(party.enter_context, server) for server in servers))
    front = await party.enter_async_context(FaultyLink(*(server.port for server in servers)))

    async def kill(down_after_ms=1000):
        await redis.kill_primary(down_after_ms)
        await asyncio.to_thread(redis.replica.start)

    async def kill_with_lag():
        await redis.cut_replication()
        await asyncio.sleep(0.5)
        await kill()

    async def kill_with_no_replica():
        def answered():
            return sum(table.moves_acknowledged() for table in tables)

        async def played_on():
            return answered() > before + 4 * len(tables)

        async def all_moved_since():
            return not any(table.at_risk for table in tables)

        for table in tables:
            table.lose_replica()
        await redis.cut_replication()
        before = answered()
        await eventually(played_on)
        await kill(down_after_ms=3000)
        await redis.until_whole()  # The old primary is back, and may take writes until then.
        for table in tables:
            table.unprotected = False
        await eventually(all_moved_since)

    async def fail_over(kind, how):
        for table in tables:
            table.failovers.append(kind)
        await how()
        await redis.until_whole()
        await redis.until_waited_for()

    kinds = {
        "kill the primary": kill,
        "kill it 0.5 s after replication stops": kill_with_lag,
        "SENTINEL FAILOVER": redis.fail_over,
        "kill it after play with no replica": kill_with_no_replica,
    }
    faults = {kind: partial(fail_over, kind, how) for kind, how in kinds.items()}
    return f"http://127.0.0.1:{front.port}", servers, faults


async def on_sqlite(party, rng, tables):
    server = party.enter_context(GameServer(*FLAGS))
    return server.url, [server], {"kill the server": lambda: restart(server)}


STORES = {
    "redis": (on_redis, Table),
    "sentinel": (on_sentinel, FailoverTable),
    "sqlite": (on_sqlite, Table),
}


async def seat_table(party, url, rng, kind):
    code, token = await party.room(url, dice=2)
    phones = [await party.join(url, code, token), await party.join(url, code)]
    for name, phone in zip(("Ann", "Bo"), phones, strict=True):
        await phone.do("sit", name=name)
    await phones[0].do("add_bot", level="medium")
    if rng.random() < 0.5:
        await phones[0].do("keep_room", name="Fridays")
    for phone in phones:
        await phone.socket.close()
    return kind(code, [phone.token for phone in phones], random.Random(rng.random()))


async def check(party, address, table):
    async def read(path):
        return (await party.get(f"{address}/{path}", table.tokens[0])).raise_for_status()

    games = table.final["game"]["number"]
    # A club drops its old rounds, so its later games are all that can be compared.
    first = max(1, games - GAMES_RECORDED) if table.final["table"]["club"] else 1
    records = [(await read(f"games/{number}")).json() for number in range(first, games + 1)]
    table.check(records)
    rows = csv.DictReader((await read("results.csv")).content.decode("utf-8-sig").splitlines())
    table.check_results(records, list(rows), (await read("standings")).json())
    return games


async def run(store, count, seed, on_fault=lambda: None, rooms=ROOMS):
    rng, dealt, deck, tables = random.Random(seed), Counter(), [], []
    set_up, kind = STORES[store]
    async with Party() as party:
        url, servers, faults = await set_up(party, rng, tables)
        tables += [await seat_table(party, url, rng, kind) for _ in range(rooms)]

        # A failover with no replica may lose what was acknowledged, and a tournament checks that.
        series = [] if store == "sentinel" else [Series(party, random.Random(rng.random()))]

        def acknowledged():
            return sum(table.moves_acknowledged() for table in tables)

        async def play_goes_on():
            target = acknowledged() + rooms

            async def reached():
                return acknowledged() >= target

            await eventually(reached)

        async with asyncio.timeout(120 + 30 * count), asyncio.TaskGroup() as playing:
            for table in tables + series:
                playing.create_task(table.play(url))
            for _ in range(count):
                await play_goes_on()
                deck = deck or rng.sample(list(faults), len(faults))
                dealt[deck[-1]] += 1
                await faults[deck.pop()]()
                on_fault()
            await play_goes_on()
            for table in tables + series:
                table.last_game = True

        reader, games = servers[-1].url, 0
        await party.health(reader, 200)
        for table in tables:
            games += await check(party, f"{reader}/api/rooms/{table.code}", table)
        tournaments = sum([await each.check(reader) for each in series])
        for server in servers:
            errors = [line for line in server.output.splitlines() if " ERROR " in line]
            assert all("The store is down" in line for line in errors), errors
    result = {"faults": dict(dealt), "games": games, "acknowledged moves": acknowledged()}
    result["tournaments"] = tournaments
    return result | losses(tables) if kind is FailoverTable else result
