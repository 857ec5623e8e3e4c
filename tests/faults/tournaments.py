"""Tournaments, one after another, whose phones keep trying whatever happens."""

import asyncio
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from tests.support.devices import Device
from tests.support.tournaments import board_of, worth

from .tables import recorded_moves

PEOPLE, BOTS, HEATS = 7, 2, 2
SETTINGS = {
    "name": "Pub night",
    "rules": {"loss": "die", "dice": 1},
    "heats": HEATS,
    "table_size": 3,
    "turn_seconds": 600,
}
BROKEN = (OSError, WebSocketException, TimeoutError, httpx.TransportError, AssertionError)


class Series:
    def __init__(self, party, rng):
        self.party, self.rng = party, rng
        self.last_game = False
        self.played = []

    async def play(self, url):
        while not (self.last_game and self.played):
            with suppress(*BROKEN):
                response = await self.party.http.post(f"{url}/api/tournaments", json=SETTINGS)
                if response.status_code == 201:
                    self.played.append(Event(self.rng, **response.json()))
            if self.played and not self.played[-1].champions:
                await self.played[-1].play(url)
            await asyncio.sleep(0.2)

    async def check(self, url):
        for event in self.played:
            await event.check(self.party, url)
        return len(self.played)


class Event:
    def __init__(self, rng, code, token):
        self.rng, self.code, self.token = rng, code, token
        self.tables_seen = defaultdict(set)
        """The rooms that each person was sent to in each heat."""
        self.acknowledged = defaultdict(set)
        self.entered, self.champions, self.faults = set(), set(), []

    async def play(self, url):
        phones = (self._attend(url, f"Guest {n}", f"{n:032}") for n in range(PEOPLE))
        await asyncio.gather(self._attend(url, None, self.token), *phones)

    @asynccontextmanager
    async def _device(self, url, path, token):
        async with connect(f"ws{url[4:]}/ws/{path}", proxy=None) as socket:
            device = Device(socket)
            try:
                await device.send(type="hello", protocol=1, token=token)
                await device.until(lambda state: True)
                yield device
            finally:
                socket.transport.abort()
                await device.reading

    async def _attend(self, url, name, token):
        """With no name, it is the organiser."""
        version = 0
        while True:
            with suppress(*BROKEN):
                async with self._device(url, f"tournaments/{self.code}", token) as device:
                    while not device.closed:
                        frame = device.state
                        if frame["version"] < version:
                            self.faults.append(f"the version went back to {frame['version']}")
                        version = frame["version"]
                        if frame["phase"] == "over":
                            self.champions.add(frame["leaders"][0]["id"])
                            return
                        await (self._play(url, name, device) if name else self._organise(device))
                        await asyncio.sleep(self.rng.uniform(0.05, 0.25))
            await asyncio.sleep(self.rng.uniform(0.1, 0.4))

    async def _organise(self, device):
        frame = device.state
        if frame["phase"] == "break":
            await device.ask("next_heat")
        elif frame["phase"] == "entry" and len(self.entered) == PEOPLE:
            enough = frame["entrant_count"] >= PEOPLE + BOTS
            await (device.ask("start") if enough else device.ask("add_bot", level="medium"))

    async def _play(self, url, name, device):
        you, heat = device.state["you"], device.state["heat"]
        if name not in self.entered:
            if (await device.ask("enter", name=name))["type"] == "ok":
                self.entered.add(name)
        elif table := you["table"]:
            self.tables_seen[name, heat].add(table["code"])
            if not table["over"]:
                async with self._device(url, table["code"], table["token"]) as seat:
                    await self._play_game(table["code"], seat)

    async def _play_game(self, code, seat):
        while not seat.closed and seat.state["phase"] != "over":
            game, [own] = seat.state["game"], seat.state["you"]["seats"]
            if game["to_move"] == own:
                bid = next(iter(game["legal"]["raises"]), None) if len(game["bids"]) < 2 else None
                move = {"count": bid["min"], "face": bid["face"]} if bid else {}
                answer = await seat.ask("bid" if bid else "liar", turn=game["turn"], **move)
                if answer["type"] == "ok":
                    made = tuple(move.values()) or "liar"
                    self.acknowledged[code].add((1, game["round"], len(game["bids"]), own, made))
            elif game["reveal"] and own not in game["ready"]:
                await seat.ask("next", turn=game["turn"])
            await asyncio.sleep(self.rng.uniform(0.05, 0.15))

    async def check(self, party, url):
        """Each heat was seated once, and each table's game was counted once."""
        board = await board_of(party, url, self.code)
        assert not self.faults, self.faults
        assert self.champions == {board["champion"]}
        assert all(len(codes) == 1 for codes in self.tables_seen.values()), "a heat was reseated"
        scores, games = Counter(), Counter()
        for heat, code in {(heat, code) for (_, heat), [code] in self.tables_seen.items()}:
            record = (await party.get(f"{url}/api/rooms/{code}/games/1")).json()
            assert self.acknowledged[code] <= recorded_moves([record]), "a move was lost"
            places = {seat["name"]: seat["place"] for seat in record["seats"]}
            if heat > HEATS:
                assert places[board["entrants"][0]["name"]] == 1
                continue
            games.update(places.keys())
            scores.update({n: worth(place, list(places.values())) for n, place in places.items()})
        people = [entrant for entrant in board["entrants"] if not entrant["bot"]]
        assert {e["name"]: (e["score"], HEATS) for e in people} == {
            name: (scores[name], games[name]) for name in self.entered
        }
