"""Each scenario starts its own servers on loopback, and gives rows of figures."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from .club import old_club
from .heavy import heavy_work
from .load import Load, resident_kib
from .rig import Floor, Plan, Rig, Rows, running
from .sockets import Socket
from .tables import SOCKETS, Table, watch_bots
from .tournament import tournament
from .visits import visits

ROOMS = 250


async def _both_ways(name: str, load: Load, plan: Plan) -> Rows:
    return {
        f"{name}, saturated": await load.saturated(plan.seconds),
        f"{name}, paced": await load.paced(plan.seconds),
    }


async def floor(plan: Plan) -> Rows:
    async with Rig() as rig:
        rig.servers.append(rig.enter_context(Floor()))
        port = rig.servers[0].port
        tables = [
            Table([await Socket.open(port, str(room)) for _ in range(SOCKETS)])
            for room in range(ROOMS)
        ]
        return await _both_ways("250 rooms", await rig.load(tables), plan)


async def moves(plan: Plan) -> Rows:
    async with running(plan) as rig:
        load = await rig.load(await rig.seat(ROOMS))
        rows = await _both_ways("250 rooms", load, plan)
        for _ in range(50):
            rig.callback((await watch_bots(rig.http, rig.servers[0].port)).transport.abort)
            await asyncio.sleep(0.06)  # Out of step with each other, and past their first pause.
        return rows | {"250 rooms, paced, 50 more of bots": await load.paced(plan.seconds)}


async def two_workers(plan: Plan) -> Rows:
    if plan.store != "Redis":
        return {}
    async with running(plan, workers=2) as rig:
        return await _both_ways("two workers", await rig.load(await rig.seat(ROOMS)), plan)


async def replica(plan: Plan) -> Rows:
    """What the wait for a replica costs."""
    rows: Rows = {}
    for workers, name in ((1, "one worker"), (2, "two workers")) if plan.store == "Redis" else ():
        for waits, how in ((False, "no replica"), (True, "a replica")):
            async with running(plan, workers=workers, replica=waits) as rig:
                load = await rig.load(await rig.seat(ROOMS))
                rows |= await _both_ways(f"{name}, {how}", load, plan)
    return rows


async def many_rooms(plan: Plan) -> Rows:
    async with running(plan) as rig:
        pid = rig.servers[0].pid
        empty = resident_kib(pid)
        rows = await _both_ways("2,500 rooms", await rig.load(await rig.seat(2500)), plan)
        return rows | {"10,000 sockets": {"KiB a socket": (resident_kib(pid) - empty) / 10_000}}


async def tenth_game(plan: Plan) -> Rows:
    async with running(plan) as rig:
        await rig.load(await rig.seat(10))
        load = await rig.load(await rig.seat(25), warm_up=False)
        games = [await load.game(number) for number in (1, 9, 10)]
        return {"25 rooms, first game": games[0], "25 rooms, tenth game": games[2]}


async def start_and_stop(plan: Plan) -> Rows:
    async with running(plan) as rig:
        server = rig.servers[0]
        await rig.load(await rig.seat(50), warm_up=False)
        began = time.monotonic()
        server.stop()
        stopped = time.monotonic()
        server.start()
        started = time.monotonic()
        return {"process": {"s to stop": stopped - began, "s to healthy": started - stopped}}


async def churn(plan: Plan) -> Rows:
    """10,000 rooms are opened, seated, left and expired, after 1,000 to reach a level."""
    async with running(plan, "--room-ttl", "5") as rig:
        levels = []
        for rooms in (1000, 10_000):
            for _ in range(rooms // 50):
                for table in await rig.seat(50):
                    table.close()
            await asyncio.sleep(7)
            levels.append(resident_kib(rig.servers[0].pid) / 1024)
        return {"10,000 rooms gone": {"MiB before": levels[0], "MiB after": levels[1]}}


SCENARIOS: dict[str, Callable[[Plan], Awaitable[Rows]]] = {
    scenario.__name__: scenario
    for scenario in (
        moves,
        two_workers,
        replica,
        many_rooms,
        tenth_game,
        start_and_stop,
        heavy_work,
        churn,
        old_club,
        visits,
        tournament,
    )
}
