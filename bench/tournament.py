"""A tournament's first heat with the default limits, against the same tables outside one."""

import asyncio
import statistics
import time
from collections.abc import Callable
from typing import Any

import msgspec

from .load import Figures, cpu_seconds
from .rig import Plan, Rig, Rows, running
from .sockets import Socket

# A player answers in this long, which is some forty times as fast as a person.
THINK_S = 0.2
SEATS = 5
PARTY = {"loss": "race", "points": 10}
Json = dict[str, Any]


class Phone:
    """One socket, and the newest frame that it was sent."""

    def __init__(self, socket: Socket, token: str | None) -> None:
        self.socket = socket
        self.state: Json = {}
        self.delays: list[float] = []
        """From each bid or call until its `ok`."""
        self._sent_at = 0.0
        self._changed = asyncio.Event()
        socket.on_frame = self._receive
        self.send(type="hello", protocol=1, token=token, changes_only=True)

    def send(self, **message: object) -> None:
        self.socket.send(msgspec.json.encode(message))

    async def until(self, check: Callable[[Json], object]) -> Json:
        while not (self.state and check(self.state)):
            self._changed.clear()
            await self._changed.wait()
        return self.state

    async def play(self) -> None:
        turn = -1
        while True:
            state = await self.until(lambda s, seen=turn: s["game"] and s["game"]["turn"] != seen)  # type: ignore[misc]
            game, [own] = state["game"], state["you"]["seats"]
            turn = game["turn"]
            if state["phase"] == "over":
                return
            if command := _command(game, own):
                await asyncio.sleep(THINK_S)
                self._sent_at = time.perf_counter()
                self.send(**command, turn=turn)

    def _receive(self, text: bytes) -> None:
        frame = msgspec.json.decode(text)
        if frame["type"] == "ok":
            self.delays.append(time.perf_counter() - self._sent_at)
        elif frame["type"] == "error" and frame["code"] != "stale":
            raise RuntimeError(f"The server refused: {text!r}")
        elif frame["type"] in ("state", "tournament"):
            self.state = self.state | frame
            self._changed.set()


def _command(game: Json, own: int) -> Json | None:
    if game["reveal"]:
        return {"type": "next"}
    if game["caller"] is not None:
        guesses = own not in (game["caller"], game["bids"][-1]["seat"])
        return {"type": "guess", "seat": own, "lie": own % 2 == 0} if guesses else None
    if game["to_move"] != own:
        return None
    count = game["bids"][-1]["count"] + 1 if game["bids"] else 4
    return (
        {"type": "liar", "id": 1}
        if count > 8
        else {"type": "bid", "id": 1, "count": count, "face": 4}
    )


async def _phone(rig: Rig, path: str, token: str | None = None) -> Phone:
    phone = Phone(await Socket.open(rig.servers[0].port, path), token)
    rig.callback(phone.socket.transport.abort)
    await phone.until(lambda state: True)
    return phone


async def _heat(rig: Rig, entrants: int) -> Figures:
    server = rig.servers[0]
    before = cpu_seconds([server.pid])
    made = (await rig.http.post(f"{server.url}/api/tournaments", json={"name": "Bench"})).json()
    path = f"tournaments/{made['code']}"
    organiser = await _phone(rig, path, made["token"])

    async def enter(number: int) -> Phone:
        await asyncio.sleep(number / 100)
        phone = await _phone(rig, path)
        phone.send(type="enter", name=f"Guest {number}")
        await phone.until(lambda frame: frame["you"]["entrant"])
        return phone

    async def sit(phone: Phone) -> Phone:
        table = (await phone.until(lambda frame: frame["you"]["table"]))["you"]["table"]
        seat = await _phone(rig, table["code"], table["token"])
        await seat.until(lambda state: state["you"]["hand"])
        return seat

    phones = await asyncio.gather(*map(enter, range(entrants)))
    began = time.monotonic()
    organiser.send(type="start")
    seats = await asyncio.gather(*map(sit, phones))
    dealt = time.monotonic() - began
    moves = await _play(seats)
    await organiser.until(lambda frame: frame["phase"] == "break")
    organiser.send(type="pause")
    cpu = cpu_seconds([server.pid]) - before
    return {"s to the last dice": dealt, **moves, "server ms an entrant": cpu / entrants * 1e3}


async def _plain_tables(rig: Rig, people: int) -> Figures:
    async def table() -> list[Phone]:
        room = (
            await rig.http.post(f"{rig.servers[0].url}/api/rooms", json={"rules": PARTY})
        ).json()
        seats = [
            await _phone(rig, room["code"], None if n else room["token"]) for n in range(SEATS)
        ]
        for number, seat in enumerate(seats):
            seat.send(type="sit", name=f"Guest {number}")
        await seats[0].until(lambda state: len(state["seats"]) == SEATS)
        return seats

    tables = [await table() for _ in range(people // SEATS)]
    for host, *_ in tables:
        host.send(type="set_table", turn_seconds=20)
        host.send(type="start")
    return await _play([seat for seats in tables for seat in seats])


async def _play(seats: list[Phone]) -> Figures:
    async def play(number: int, seat: Phone) -> None:
        await asyncio.sleep(number % 40 * THINK_S / 40)  # Real tables are not in step.
        await seat.play()

    await asyncio.gather(*(play(number, seat) for number, seat in enumerate(seats)))
    centiles = statistics.quantiles([delay for seat in seats for delay in seat.delays], n=100)
    return {"p50 ms": centiles[49] * 1e3, "p99 ms": centiles[98] * 1e3}


async def tournament(plan: Plan) -> Rows:
    rows: Rows = {}
    async with running(plan, rate_limits=True) as rig:
        rows["200 people at 40 plain tables"] = await _plain_tables(rig, 200)
    for entrants in (20, 200):
        async with running(plan, rate_limits=True) as rig:
            await _plain_tables(rig, SEATS)  # What a process does only once is no entrant's cost.
            rows[f"a heat of {entrants}"] = await _heat(rig, entrants)
    return rows
