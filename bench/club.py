"""A club that plays ten thousand games."""

import random
import time
from collections.abc import Awaitable, Callable
from statistics import median

from tests.support.devices import Device, Party

from .load import Figures, cpu_seconds
from .rig import Plan, Rows, running

GAMES = 10_000
_MEASURED = 500
_PEOPLE = [f"Player {number}" for number in range(30)]


async def old_club(plan: Plan) -> Rows:
    """Six of thirty people play games of one round, and change places every fifty games."""
    async with running(plan) as rig, Party() as party:
        server, rng = rig.servers[0], random.Random(1)
        pids = [process.pid for process in (server, *rig.redis)]
        code, token = await party.room(server.url, loss="point", points=1)
        tablet = await party.join(server.url, code, token)
        await tablet.do("keep_room", name="Fridays")
        address = f"{server.url}/api/rooms/{code}"

        async def read(path: str) -> None:
            (await party.http.get(f"{address}/{path}")).raise_for_status()

        async def measured() -> Figures:
            before = cpu_seconds(pids)
            await _play(tablet, _MEASURED, rng)
            used, last = cpu_seconds(pids) - before, tablet.state["game"]["number"]
            return {
                "CPU ms a game": used / _MEASURED * 1000,
                "standings ms": await _median_ms(lambda: read("standings?period=all"), 21),
                "CSV ms": await _median_ms(lambda: read("results.csv"), 1),
                "strike ms": await _median_ms(lambda: tablet.do("strike_game", game=last), 1),
            }

        first = await measured()
        await _play(tablet, GAMES - 2 * _MEASURED, rng)
        return {"a club's first 500 games": first, "its last 500 of 10,000": await measured()}


async def _play(tablet: Device, games: int, rng: random.Random) -> None:
    for game in range(games):
        if tablet.state["game"]:
            await tablet.do("rematch")
        if game % 50 == 0:
            for seat in tablet.state["seats"]:
                await tablet.do("leave", seat=seat["id"])
            for name in rng.sample(_PEOPLE, 6):
                await tablet.do("sit", name=name)
        await tablet.do("start")
        await tablet.do("bid", turn=tablet.turn, count=10, face=3)
        await tablet.do("liar", turn=tablet.turn)
        tablet.frames.clear()


async def _median_ms(work: Callable[[], Awaitable[object]], times: int) -> float:
    seconds = []
    for _ in range(times):
        began = time.perf_counter()
        await work()
        seconds.append(time.perf_counter() - began)
    return median(seconds) * 1000
