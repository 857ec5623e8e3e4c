"""Rooms of four sockets that play real games, one command at a time."""

import asyncio
import random
import time
from collections.abc import Callable
from functools import partial
from typing import Self

import httpx
import msgspec

from .sockets import Socket

SOCKETS = 4
_STATE = b'{"type":"state"'


class Raises(msgspec.Struct):
    face: int
    min: int


class Legal(msgspec.Struct):
    raises: list[Raises]
    max_count: int
    liar: bool


class Game(msgspec.Struct):
    number: int
    turn: int
    to_move: int | None
    legal: Legal | None
    ready: list[int]


class Seat(msgspec.Struct):
    dice: int
    online: bool


class State(msgspec.Struct):
    phase: str
    game: Game | None


class Seats(msgspec.Struct):
    seats: list[Seat]


_decode = msgspec.json.Decoder(State).decode
_decode_seats = msgspec.json.Decoder(Seats).decode


class Table:
    """Against the floor, which needs no room. `RealTable` plays the game."""

    def __init__(self, sockets: list[Socket]) -> None:
        self.sockets = sockets
        self.on_done: Callable[[Table, float], None] = lambda table, seconds: None
        self.errors: list[bytes] = []
        self.view = b""
        """The first socket's latest state."""
        self.with_seats = [b'{"seats":[]}'] * len(sockets)
        """Each socket's latest state that listed the seats."""
        self.games_finished = 0
        self._awaited = 0
        self._sent_at = 0.0
        self._rng = random.Random(1)
        for index, socket in enumerate(sockets):
            socket.on_frame = partial(self._receive, index)

    def move(self) -> None:
        sender, command = self._choose()
        self._awaited, self._sent_at = len(self.sockets), time.perf_counter()
        self.sockets[sender].send(command)

    def close(self) -> None:
        for socket in self.sockets:
            socket.transport.abort()

    def _choose(self) -> tuple[int, bytes]:
        return self._rng.randrange(SOCKETS), b'{"type":"bid","id":1,"turn":7,"count":3,"face":4}'

    def _receive(self, index: int, frame: bytes) -> None:
        if frame.startswith(_STATE):
            if index == 0:
                self.view = frame
            if b'"seats":[{' in frame:
                self.with_seats[index] = frame
            self._awaited -= 1
            if self._awaited == 0:
                self.on_done(self, time.perf_counter() - self._sent_at)
        elif frame.startswith(b'{"type":"error"'):
            self.errors.append(frame)


class RealTable(Table):
    @classmethod
    async def seat(cls, http: httpx.AsyncClient, ports: list[int], changes_only: bool) -> Self:
        """The sockets are spread over the ports."""
        room = (await http.post(f"http://127.0.0.1:{ports[0]}/api/rooms")).json()
        table = cls(
            [await Socket.open(ports[i % len(ports)], room["code"]) for i in range(SOCKETS)]
        )
        table._rng.seed(room["code"])
        for index, socket in enumerate(table.sockets):
            token = None if index else room["token"]
            hello = {"type": "hello", "protocol": 1, "token": token, "changes_only": changes_only}
            socket.send(msgspec.json.encode(hello))
            socket.send(b'{"type":"sit","name":"Player %d"}' % index)
            await table._until_seated(index + 1)
        return table

    async def _until_seated(self, count: int) -> None:
        while not all(  # noqa: ASYNC110 - polled, to keep the hot path free of events
            sum(seat.online for seat in _decode_seats(view).seats) == count
            for view in self.with_seats[:count]
        ):
            await asyncio.sleep(0.005)

    def _choose(self) -> tuple[int, bytes]:
        state = _decode(self.view)
        game = state.game
        if game is None:
            return 0, b'{"type":"start","id":1}'
        if state.phase == "over":
            self.games_finished = game.number
            return 0, b'{"type":"rematch","id":1}'
        if game.legal is None or game.to_move is None:
            seats = _decode_seats(self.with_seats[0]).seats
            seat = next(i for i, s in enumerate(seats) if s.dice and i not in game.ready)
            return seat, b'{"type":"next","id":1,"turn":%d}' % game.turn
        # Raises a random face as little as it can, until a third of the dice are claimed.
        face = self._rng.randint(2, 6)
        count = next((each.min for each in game.legal.raises if each.face == face), 99)
        if game.legal.liar and count > game.legal.max_count / 3:
            return game.to_move, b'{"type":"liar","id":1,"turn":%d}' % game.turn
        bid = b'{"type":"bid","id":1,"turn":%d,"count":%d,"face":%d}' % (game.turn, count, face)
        return game.to_move, bid


async def watch_bots(http: httpx.AsyncClient, port: int) -> Socket:
    """A room of two Experts and two Masters, with the watcher that keeps it awake."""
    room = (await http.post(f"http://127.0.0.1:{port}/api/rooms")).json()
    socket = await Socket.open(port, room["code"])
    socket.send(msgspec.json.encode({"type": "hello", "protocol": 1, "token": room["token"]}))
    for level in (b"expert", b"master") * 2:
        socket.send(b'{"type":"add_bot","level":"%b"}' % level)
    socket.send(b'{"type":"start"}')
    return socket
