"""A worker's two links to Redis: one for commands, one for news from other workers."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeAlias

from hiredis import ReplyError

from ..batcher import settle
from ..store import DamagedRoomError, StoreDownError
from .wire import TIMEOUT_S, RedisCommand, RedisWire

Request: TypeAlias = tuple[RedisCommand, asyncio.Future[Any] | None]


class CommandLink:
    """Every caller's commands, in order. One batch is in flight while the next one gathers.

    A command is never retried, since a script whose reply was lost may well have run.
    """

    def __init__(self, url: str, scripts: Iterable[str]) -> None:
        self._url = url
        self._load_scripts: list[Request] = [(("SCRIPT", "LOAD", s), None) for s in scripts]
        self._loop = asyncio.get_running_loop()
        self._wire: RedisWire | None = None
        self._opening: asyncio.Task[None] | None = None
        self._gathering: list[Request] = []
        self._in_flight: deque[Request] = deque()
        self._unrun: list[Request] = []
        self._sent_at = 0.0
        self._watchdog = self._loop.call_later(TIMEOUT_S, self._watch)

    def send(self, command: RedisCommand) -> asyncio.Future[Any]:
        if self._watchdog.cancelled():
            raise StoreDownError("The store is closed.")
        answer = self._loop.create_future()
        self._gathering.append((command, answer))
        if self._wire is None:
            self._opening = self._opening or self._loop.create_task(self._open())
        elif not self._in_flight:
            self._flush(self._wire)
        return answer

    async def close(self) -> None:
        self._watchdog.cancel()
        if self._opening is not None:
            self._opening.cancel()
            await asyncio.wait([self._opening])
        if self._wire is not None:
            self._wire.drop("the store is closed")
        self._on_lost(StoreDownError("The store is closed."))

    async def _open(self) -> None:
        try:
            wire = RedisWire(self._url, self._on_replies, self._on_lost)
            await wire.open()
        except StoreDownError as error:
            self._on_lost(error)
        else:
            self._wire = wire
            self._gathering[:0] = self._load_scripts
            self._flush(wire)
        finally:
            self._opening = None

    def _flush(self, wire: RedisWire) -> None:
        batch, self._gathering = self._gathering, []
        self._in_flight.extend(batch)
        self._sent_at = time.monotonic()
        wire.write([command for command, _ in batch])

    def _on_replies(self, replies: list[Any]) -> None:
        wire = self._wire
        assert wire is not None
        for reply in replies:
            command, answer = self._in_flight.popleft()
            if not isinstance(reply, ReplyError):
                settle(answer, reply)
            elif "WRONGTYPE" in str(reply):
                settle(answer, DamagedRoomError())
            elif str(reply).startswith("NOSCRIPT"):
                self._unrun.append((command, answer))
            else:
                # Such as READONLY: after a failover, a new connection finds the new primary.
                settle(answer, wire.down(reply))
                wire.drop(reply)
                return
        if self._in_flight:
            return
        if self._unrun:  # The scripts were flushed, so these are safe to send again.
            self._gathering[:0] = self._load_scripts + self._unrun
            self._unrun = []
        if self._gathering:
            self._flush(wire)

    def _on_lost(self, error: StoreDownError) -> None:
        for _, answer in (*self._in_flight, *self._unrun, *self._gathering):
            settle(answer, error)
        self._wire, self._in_flight, self._unrun, self._gathering = None, deque(), [], []

    def _watch(self) -> None:
        self._watchdog = self._loop.call_later(0.25, self._watch)
        if self._wire and self._in_flight and time.monotonic() - self._sent_at > TIMEOUT_S:
            self._wire.drop("no answer")


class Subscription:
    """Stays subscribed to one channel, and says when it may have missed something."""

    def __init__(
        self, url: str, channel: str, on_news: Callable[[bytes], None], on_gap: Callable[[], None]
    ) -> None:
        self.subscribed = asyncio.Event()
        self._on_news = on_news
        self._on_gap = on_gap
        self._heard = False
        self._task = asyncio.create_task(self._stay_subscribed(url, channel))

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_subscribed(self, url: str, channel: str) -> None:
        while True:
            with suppress(StoreDownError):  # The command link reports an outage.
                await self._subscribe(url, channel)
            await asyncio.sleep(0.25)

    async def _subscribe(self, url: str, channel: str) -> None:
        lost = asyncio.Event()
        wire = RedisWire(url, self._on_replies, lambda error: lost.set())
        await wire.open()
        try:
            wire.write([("SUBSCRIBE", channel)])
            self._heard = True
            # Each beat of this worker is echoed here, so silence means that the link is dead.
            while self._heard and not lost.is_set():
                self._heard = False
                with suppress(TimeoutError):
                    await asyncio.wait_for(lost.wait(), TIMEOUT_S)
        finally:
            wire.drop("no answer")

    def _on_replies(self, replies: list[Any]) -> None:
        for reply in replies:
            if isinstance(reply, ReplyError):
                return
            self._heard = True
            if reply[0] == b"subscribe":
                self.subscribed.set()
                self._on_gap()
            elif reply[2]:
                self._on_news(reply[2])
