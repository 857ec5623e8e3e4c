"""A worker's two links to Redis: one for commands, and one for messages from other workers."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeAlias

from ..batcher import settle
from ..store import DamagedRoomError, StoreDownError
from .connection import TIMEOUT_S, Connector, RedisCommand, RedisConnection

Request: TypeAlias = tuple[RedisCommand, asyncio.Future[Any] | None]


class CommandLink:
    """Every caller's commands, in order. One batch is in flight while the next one gathers.

    A command is never retried, since a script whose reply was lost may well have run.
    """

    def __init__(self, connect: Connector, scripts: Iterable[str]) -> None:
        self._connect = connect
        self._load_scripts: list[Request] = [(("SCRIPT", "LOAD", s), None) for s in scripts]
        self._loop = asyncio.get_running_loop()
        self._connection: RedisConnection | None = None
        self._opening: asyncio.Task[None] | None = None
        self._gathering: list[Request] = []
        self._in_flight: deque[Request] = deque()
        self._not_run: list[Request] = []
        self._sent_at = 0.0
        self._watchdog = self._loop.call_later(TIMEOUT_S, self._check_deadline)

    def send(self, command: RedisCommand) -> asyncio.Future[Any]:
        if self._watchdog.cancelled():
            raise StoreDownError("The store is closed.")
        answer = self._loop.create_future()
        self._gathering.append((command, answer))
        if self._connection is None:
            self._opening = self._opening or self._loop.create_task(self._open())
        elif not self._in_flight:
            self._flush(self._connection)
        return answer

    async def close(self) -> None:
        self._watchdog.cancel()
        if self._opening is not None:
            self._opening.cancel()
            await asyncio.wait([self._opening])
        if self._connection is not None:
            await self._connection.close("the store is closed")
        self._on_lost(StoreDownError("The store is closed."))

    async def _open(self) -> None:
        try:
            connection = await self._connect(self._on_replies, self._on_lost)
        except StoreDownError as error:
            self._on_lost(error)
        else:
            self._connection = connection
            self._gathering[:0] = self._load_scripts
            self._flush(connection)
        finally:
            self._opening = None

    def _flush(self, connection: RedisConnection) -> None:
        batch, self._gathering = self._gathering, []
        self._in_flight.extend(batch)
        self._sent_at = time.monotonic()
        connection.write([command for command, _ in batch])

    def _on_replies(self, replies: list[Any]) -> None:
        connection = self._connection
        assert connection is not None
        for reply in replies:
            command, answer = self._in_flight.popleft()
            if not isinstance(reply, Exception):
                settle(answer, reply)
            elif "WRONGTYPE" in str(reply):
                settle(answer, DamagedRoomError())
            elif str(reply).startswith("NOSCRIPT"):
                self._not_run.append((command, answer))
            else:
                # The error may be READONLY after a failover. A new connection finds the primary.
                settle(answer, connection.error(reply))
                connection.drop(reply)
                return
        if self._in_flight:
            return
        if self._not_run:  # The scripts were flushed, so these are safe to send again.
            self._gathering[:0] = self._load_scripts + self._not_run
            self._not_run = []
        if self._gathering:
            self._flush(connection)

    def _on_lost(self, error: StoreDownError) -> None:
        for _, answer in (*self._in_flight, *self._not_run, *self._gathering):
            settle(answer, error)
        self._connection, self._in_flight, self._not_run, self._gathering = None, deque(), [], []

    def _check_deadline(self) -> None:
        self._watchdog = self._loop.call_later(0.25, self._check_deadline)
        if self._connection and self._in_flight and time.monotonic() - self._sent_at > TIMEOUT_S:
            self._connection.drop("no answer")


class Subscription:
    """Stays subscribed to one channel, and says when it may have missed something."""

    def __init__(
        self,
        connect: Connector,
        channel: str,
        on_message: Callable[[bytes], None],
        on_gap: Callable[[], None],
    ) -> None:
        self.subscribed = asyncio.Event()
        self._on_message = on_message
        self._on_gap = on_gap
        self._received = False
        self._task = asyncio.create_task(self._stay_subscribed(connect, channel))

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_subscribed(self, connect: Connector, channel: str) -> None:
        while True:
            with suppress(StoreDownError):  # The command link reports an outage.
                await self._subscribe(connect, channel)
            await asyncio.sleep(0.25)

    async def _subscribe(self, connect: Connector, channel: str) -> None:
        lost = asyncio.Event()
        connection = await connect(self._on_replies, lambda error: lost.set())
        try:
            connection.write([("SUBSCRIBE", channel)])
            self._received = True
            # This worker's heartbeats are echoed here, so silence means that the link is dead.
            while self._received and not lost.is_set():
                self._received = False
                with suppress(TimeoutError):
                    await asyncio.wait_for(lost.wait(), TIMEOUT_S)
        finally:
            await connection.close("no answer")

    def _on_replies(self, replies: list[Any]) -> None:
        for reply in replies:
            if isinstance(reply, Exception):
                return
            self._received = True
            if reply[0] == b"subscribe":
                self.subscribed.set()
                self._on_gap()
            elif reply[2]:
                self._on_message(reply[2])
