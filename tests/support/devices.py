"""Devices that speak the public protocol over real sockets."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from itertools import count
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

PATIENCE_S = 40
Json = dict[str, Any]


async def eventually(check: Callable[[], Awaitable[object]]) -> None:
    async with asyncio.timeout(PATIENCE_S):
        while not await check():  # noqa: ASYNC110 - another process has no event to wait on
            await asyncio.sleep(0.05)


def lowest_raise(game: Json) -> Json | None:
    ordinary = [counts for counts in game["legal"]["raises"] if not counts["zhai"]]
    lowest = min(ordinary, key=lambda counts: counts["min"], default=None)
    return lowest and {"count": lowest["min"], "face": lowest["face"]}


def simple_move(state: Json) -> Json:
    """The lowest raise twice, and then a call."""
    game = state["game"]
    if len(game["bids"]) >= 2 or not (bid := lowest_raise(game)):
        return {"type": "liar", "turn": game["turn"]}
    return {"type": "bid", "turn": game["turn"], **bid}


def yet_to_guess(state: Json) -> set[int]:
    """Of this device's seats."""
    game = state["game"]
    return set(state["you"]["seats"]) - {game["caller"], game["bids"][-1]["seat"], *game["guessed"]}


class Device:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.frames: list[Json] = []
        self.sent: list[Json] = []
        self.state: Json = {}
        self.token = ""
        self.closed = False
        self._ids = count(1)
        self._changed = asyncio.Condition()
        self.reading = asyncio.create_task(self._read())

    @property
    def id(self) -> str:
        return str(self.state["you"]["device"])

    @property
    def turn(self) -> int:
        return int(self.state["game"]["turn"])

    async def wait(self, check: Callable[[], object]) -> None:
        async with asyncio.timeout(PATIENCE_S), self._changed:
            await self._changed.wait_for(lambda: check() or self.closed)
        assert check(), f"The socket closed after {self.frames[-1:]}"

    async def until(self, check: Callable[[Json], object]) -> Json:
        await self.wait(lambda: self.state and check(self.state))
        return self.state

    async def send(self, **message: object) -> None:
        self.sent.append(message)
        await self.socket.send(json.dumps(message))

    async def ask(self, type: str, **fields: object) -> Json:
        command_id, seen = next(self._ids), len(self.frames)
        await self.send(type=type, id=command_id, **fields)

        def answer() -> Json:
            return next((f for f in self.frames[seen:] if f.get("id") == command_id), {})

        await self.wait(answer)
        return answer()

    async def do(self, type: str, **fields: object) -> Json:
        answer = await self.ask(type, **fields)
        assert answer["type"] == "ok", answer
        assert self.state["version"] >= answer["version"]
        return self.state

    async def refusal(self, type: str, **fields: object) -> str:
        return str((await self.ask(type, **fields)).get("code"))

    async def farewell(self) -> tuple[str | None, int | None]:
        """The last frame's error code, and the close code."""
        await self.wait(lambda: self.closed)
        return self.frames[-1].get("code") if self.frames else None, self.socket.close_code

    async def play(self, until: Callable[[Json], object] = lambda s: s["phase"] == "over") -> Json:
        """Play this device's seats."""

        def wanted(state: Json) -> bool:
            game, mine = state["game"], set(state["you"]["seats"])
            if state["phase"] == "guessing":
                return bool(yet_to_guess(state))
            if state["phase"] == "reveal":
                alive = {seat["id"] for seat in state["seats"] if seat["dice"]}
                return bool(mine & alive - set(game["ready"]))
            return game is not None and game["to_move"] in mine

        while not until(state := await self.until(lambda s: until(s) or wanted(s))):
            if state["phase"] == "reveal":
                await self.ask("next", turn=self.turn)
            elif state["phase"] == "guessing":
                await self.ask("guess", turn=self.turn, seat=min(yet_to_guess(state)), lie=True)
            else:
                await self.do(**simple_move(state))
        return state

    async def _read(self) -> None:
        with suppress(ConnectionClosed):
            async for text in self.socket:
                frame = json.loads(text)
                self.frames.append(frame)
                if frame["type"] in ("state", "tournament"):
                    self.state = self.state | frame
                elif frame["type"] == "welcome":
                    self.token = frame["token"]
                async with self._changed:
                    self._changed.notify_all()
        self.closed = True
        async with self._changed:
            self._changed.notify_all()


class Party(AsyncExitStack):
    """Opens rooms and devices, and closes them all at the end."""

    def __init__(self) -> None:
        super().__init__()
        self.http = httpx.AsyncClient(trust_env=False, timeout=PATIENCE_S, verify=False)
        self.push_async_callback(self.http.aclose)

    async def room(self, url: str, **rules: object) -> tuple[str, str]:
        response = await self.http.post(f"{url}/api/rooms", json={"rules": rules})
        assert response.status_code == 201, response.text
        return response.json()["code"], response.json()["token"]

    async def get(self, url: str, token: str | None = None) -> httpx.Response:
        return await self.http.get(
            url, headers={"authorization": f"Bearer {token}"} if token else {}
        )

    async def socket(self, url: str, code: str, headers: dict[str, str] | None = None) -> Device:
        address = f"{url.replace('http', 'ws', 1)}/ws/{code}"
        socket = await connect(
            address, additional_headers=headers, proxy=None, open_timeout=PATIENCE_S
        )
        device = Device(socket)
        self.push_async_callback(asyncio.wait, [device.reading])
        self.callback(socket.transport.abort)
        return device

    async def knock(self, url: str, code: str, token: str | None = None, **hello: object) -> Device:
        device = await self.socket(url, code)
        with suppress(ConnectionClosed):
            await device.send(type="hello", protocol=1, token=token, **hello)
        return device

    async def join(self, url: str, code: str, token: str | None = None, **hello: object) -> Device:
        device = await self.knock(url, code, token, **hello)
        await device.until(lambda state: True)
        return device

    async def table(self, *urls: str, **rules: object) -> list[Device]:
        """A started game with a phone on each url. The first is the host, and opens."""
        code, token = await self.room(urls[0], **rules)
        phones = []
        for index, url in enumerate(urls):
            phones.append(await self.join(url, code, None if index else token))
            await phones[-1].do("sit", name=f"Player {index}")
        await phones[0].do("start", opener=0)
        for phone in phones:
            await phone.until(lambda s: s["game"] and all(seat["online"] for seat in s["seats"]))
        return phones

    async def health(self, url: str, status: int) -> None:
        async def reached() -> bool:
            with suppress(httpx.TransportError):
                return (await self.http.get(f"{url}/healthz")).status_code == status
            return False

        await eventually(reached)
