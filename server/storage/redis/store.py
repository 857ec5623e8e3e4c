"""Rooms in Redis, shared by any number of workers."""

import asyncio
import secrets
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from ..clock import StepWatch
from ..formats import KINDS
from ..store import Allowances, Heartbeat, Stored, StoreDownError, StoreFullError, Subscriber
from . import scripts
from .connection import ACL_ADVICE, TIMEOUT_S
from .link import Subscription
from .primary import Primary
from .scripts import PREFIX, Script
from .sentinel import connector_for

_WORKERS = f"{PREFIX}workers"
# A reply can be late by the timeout, so only a larger jump counts as a step of the clock.
_STEP_MS = round(TIMEOUT_S * 1000) + 2000


def room_key(code: str) -> str:
    return f"{PREFIX}room:{code}"


class RedisStore:
    def __init__(self, url: str, allowances: Allowances, volatile: bool = False) -> None:
        self.worker = secrets.token_hex(4)
        self._connect = connector_for(url)
        self._allowances = allowances
        self._volatile = volatile
        self._primary = Primary(self._connect)
        self._link = self._primary.link
        self._joined: set[str] = set()
        self._clock = StepWatch(_STEP_MS)

    async def open(self, listener: Subscriber) -> None:
        self._listener = listener
        channel = f"{PREFIX}worker:{self.worker}"
        self._subscription = Subscription(self._connect, channel, self._on_message, listener.on_gap)
        with suppress(StoreDownError):
            await self.ping()

    async def close(self) -> None:
        await self._subscription.close()
        with suppress(StoreDownError, TimeoutError):
            farewell = self._link.send(("HDEL", _WORKERS, self.worker), replicated=False)
            await asyncio.wait_for(farewell, 0.5)
        await self._link.close()
        await self._connect.close()

    async def ping(self) -> None:
        await self._link.send(("PING",), replicated=False)
        if not self._subscription.subscribed.is_set():
            try:
                await asyncio.wait_for(self._subscription.subscribed.wait(), TIMEOUT_S)
            except TimeoutError:
                raise StoreDownError(f"Redis does not allow SUBSCRIBE. {ACL_ADVICE}") from None

    async def check(self) -> None:
        await self._primary.check(self.worker, self._volatile)
        await self.ping()

    async def heartbeat(self, report: bytes) -> Heartbeat:
        if await self._primary.survey():
            self._listener.on_gap()
        if not self._volatile:
            self._primary.log_new_risks()
        reply = await self._run(scripts.HEARTBEAT, (_WORKERS,), self.worker, report)
        was_alive, now, due, rooms, *workers = reply
        if self._clock.step(now):
            lives: list[str | int] = []
            for kind in KINDS:
                lives += (kind, self._allowances[kind].life_ms)
            await asyncio.gather(
                *(self._run(scripts.RENEW, (room_key(c),), *lives) for c in self._joined)
            )
        self._clock.note(now)
        if not was_alive:  # Its heartbeat had lapsed, so others may have removed it from rooms.
            self._listener.on_gap()
        if due:
            keys = tuple(room_key(code.decode()) for code in due)
            rooms = await self._run(scripts.SWEEP, keys, self.worker, now, *due)
        return Heartbeat(_by_worker(workers), rooms)

    async def create(self, code: str, stored: Stored, kind: str) -> bool:
        in_all, allowance = self._allowances[KINDS[0]].most, self._allowances[kind]
        args = (code, *stored, in_all, kind, *allowance)
        if (created := await self._run(scripts.CREATE, (room_key(code),), *args)) < 0:
            raise StoreFullError(in_all if created == -1 else allowance.most)
        return bool(created)

    async def load(self, code: str) -> Stored | None:
        stamp, data = await self._link.send(("HMGET", room_key(code), "stamp", "data"))
        return None if stamp is None or data is None else Stored(stamp, data)

    async def join(self, code: str, presence: bytes) -> tuple[Stored, dict[str, bytes]] | None:
        keys = (room_key(code), _WORKERS)
        reply = await self._run(scripts.JOIN, keys, code, self.worker, presence)
        if reply and presence:
            self._joined.add(code)
        else:
            self._joined.discard(code)
        return (Stored(*reply[:2]), _by_worker(reply[2:])) if reply else None

    async def leave(self, code: str) -> None:
        await self.join(code, b"")

    async def commit(
        self,
        code: str,
        expected: bytes,
        stored: Stored,
        attachments: Mapping[str, bytes | None],
        kind: str,
    ) -> bool:
        written: list[bytes | str] = []
        deleted = []
        for key, data in attachments.items():
            if data is None:
                deleted.append(f"page:{key}")
            else:
                written += (f"page:{key}", data)
        allowance = self._allowances[kind]
        named = (code, self.worker, expected, kind, *allowance, *stored, len(written))
        swapped = await self._run(scripts.COMMIT, (room_key(code),), *named, *written, *deleted)
        if swapped < 0:
            raise StoreFullError(allowance.most)
        self._primary.note_commit(swapped)
        return bool(swapped)

    async def delete(self, code: str) -> bool:
        return bool(await self._run(scripts.DELETE, (room_key(code),), code))

    async def attachments(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        if not keys:
            return []
        return list(await self._link.send(("HMGET", room_key(code), *(f"page:{k}" for k in keys))))

    async def publish(self, code: str, message: bytes) -> None:
        await self._run(scripts.PUBLISH, (room_key(code),), code, self.worker, message)

    async def count(self, key: str, add: int, window_ms: int) -> int:
        return int(await self._run(scripts.COUNT, (f"{PREFIX}count:{key}",), add, window_ms))

    def _run(
        self, script: Script, keys: tuple[str, ...], *args: bytes | str | int
    ) -> Awaitable[Any]:
        return self._link.send(script.call(keys, *args))

    def _on_message(self, message: bytes) -> None:
        kind, code, label, body = message.split(b" ", 3)
        if kind == b"commit":
            self._listener.on_commit(code.decode(), Stored(label, body))
        elif kind == b"presence":
            self._listener.on_presence(code.decode(), label.decode(), body)
        elif kind == b"message":
            self._listener.on_message(code.decode(), body)


def _by_worker(flat: list[bytes]) -> dict[str, bytes]:
    return {worker.decode(): value for worker, value in zip(flat[::2], flat[1::2], strict=True)}
