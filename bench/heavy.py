"""A quiet table beside all the heavy work that one visitor can ask for."""

import asyncio
import multiprocessing
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import median, quantiles

from tests.support.devices import Party
from tests.support.long_games import bots_table, long_game

from .rig import Plan, Rows, running
from .tables import Table

SKIPS, RECORDS, REVIEWS = 20, 100, 70
_MOVES_APART_S = 0.02


async def heavy_work(plan: Plan) -> Rows:
    """The visitor has a process of its own, so that it does not delay the table's clock."""
    async with running(plan, "--pace", "100") as rig, Party() as party:
        url, loop = rig.servers[0].url, asyncio.get_running_loop()
        [table] = await rig.seat(1)
        rig.callback(table.close)
        visitor = rig.enter_context(ProcessPoolExecutor(1, multiprocessing.get_context("spawn")))
        long, small = await long_game(party, url, 2000), await long_game(party, url, 20, 2, 3)

        ordinary = [await long_game(party, url, 110, 4, 5) for _ in range(4)]
        cold, *warm = [await _review_s(party, address) for address in ordinary]
        await loop.run_in_executor(visitor, time.sleep, 0)
        idle = await _delays(table, asyncio.create_task(asyncio.sleep(2)))

        load = loop.run_in_executor(visitor, _visit, url, long)
        delays = asyncio.create_task(_delays(table, load))
        await asyncio.sleep(1)
        small_s = await _review_s(party, small)
        busy = await delays
        figures = {
            "idle p50 ms": median(idle) * 1000,
            "busy p95 ms": quantiles(busy, n=20)[-1] * 1000,
            "busy worst ms": max(busy) * 1000,
            "small review, busy, ms": small_s * 1000,
            "review, idle, ms": median(warm) * 1000,
            "first review ms": cold * 1000,
            "s for the load": await load,
        }
        return {"heavy work": figures}


async def _review_s(party: Party, address: str) -> float:
    began = time.perf_counter()
    (await party.http.get(f"{address}/review")).raise_for_status()
    return time.perf_counter() - began


async def _delays(table: Table, until: asyncio.Future[float] | asyncio.Future[None]) -> list[float]:
    done: asyncio.Queue[float] = asyncio.Queue()
    table.on_done = lambda _, seconds: done.put_nowait(seconds)
    delays = []
    while not until.done():
        table.move()
        delays.append(await done.get())
        await asyncio.sleep(_MOVES_APART_S)
    return delays


def _visit(url: str, record: str) -> float:
    async def all_at_once() -> float:
        async with Party() as party, Party() as other:
            hosts = [await bots_table(party, url, "master", 8, dice=6) for _ in range(SKIPS)]
            began = time.perf_counter()
            # One HTTP client opens no more than a hundred connections.
            answers = asyncio.gather(
                *(party.http.get(record) for _ in range(RECORDS)),
                *(other.http.get(f"{record}/review") for _ in range(REVIEWS)),
            )
            await asyncio.gather(*(host.do("skip") for host in hosts))
            for answer in await answers:
                answer.raise_for_status()
            return time.perf_counter() - began

    return asyncio.run(all_at_once())
