"""A new club beside one that has played ten thousand games."""

import random
import time
from collections.abc import Awaitable, Callable
from statistics import median

from tests.support.devices import Device, Party

from .load import Figures, cpu_seconds
from .rig import Plan, Rows, running

GAMES = 10_000
_TURNS, _GAMES_A_TURN = 10, 50
_PEOPLE = [f"Player {number}" for number in range(30)]


async def old_club(plan: Plan) -> Rows:
    """Six of thirty people play games of one round. The two clubs are measured by turns."""
    async with running(plan) as rig, Party() as party:
        url, rng = rig.servers[0].url, random.Random(1)
        pids = [process.pid for process in (*rig.servers, *rig.redis)]
        new, old = [await _open_club(party, url) for _ in range(2)]
        await _play(old, GAMES - _TURNS * _GAMES_A_TURN, rng)
        used = {new: 0.0, old: 0.0}
        for tablet in [new, old] * _TURNS:
            before = cpu_seconds(pids)
            await _play(tablet, _GAMES_A_TURN, rng)
            used[tablet] += cpu_seconds(pids) - before
        names = {new: "a club's first 500 games", old: "a club's last 500 of 10,000"}
        return {name: await _figures(party, url, club, used[club]) for club, name in names.items()}


async def _open_club(party: Party, url: str) -> Device:
    tablet = await party.join(url, *await party.room(url, loss="point", points=1))
    await tablet.do("keep_room", name="Fridays")
    return tablet


async def _play(tablet: Device, games: int, rng: random.Random) -> None:
    for game in range(games):
        if tablet.state["game"]:
            await tablet.do("rematch")
        if game % 10 == 0:
            for seat in tablet.state["seats"]:
                await tablet.do("leave", seat=seat["id"])
            for name in rng.sample(_PEOPLE, 6):
                await tablet.do("sit", name=name)
        await tablet.do("start")
        await tablet.do("bid", turn=tablet.turn, count=10, face=3)
        await tablet.do("liar", turn=tablet.turn)
        tablet.frames.clear()


async def _figures(party: Party, url: str, tablet: Device, cpu_s: float) -> Figures:
    async def read(path: str) -> None:
        address = f"{url}/api/rooms/{tablet.state['code']}/{path}"
        (await party.get(address, tablet.token)).raise_for_status()

    async def median_ms(work: Callable[[int], Awaitable[object]]) -> float:
        seconds = []
        for turn in range(1, 6):
            # After a change to the room, no earlier answer can be used again.
            await tablet.do("keep_room", name=f"Fridays {turn}")
            began = time.perf_counter()
            await work(turn)
            seconds.append(time.perf_counter() - began)
        return median(seconds) * 1000

    return {
        "CPU ms a game": cpu_s / (_TURNS * _GAMES_A_TURN) * 1000,
        "standings ms": await median_ms(lambda _: read("standings?period=all")),
        "CSV ms": await median_ms(lambda _: read("results.csv")),
        "strike ms": await median_ms(lambda game: tablet.do("strike_game", game=game)),
    }
