"""A worker's two links to Redis: one for commands, and one for messages from other workers."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, TypeAlias

from ..batcher import settle
from ..store import DamagedRoomError, StoreDownError
from .connection import TIMEOUT_S, Connector, RedisCommand, RedisConnection
from .scripts import PREFIX

Request: TypeAlias = tuple[RedisCommand, asyncio.Future[Any] | None, bool]
"""A command, its answer, and whether that answer waits for the replicas."""
Greeting: TypeAlias = Callable[[Callable[[RedisCommand], Awaitable[Any]]], Awaitable[None]]
"""Is given a way to send commands on each new connection, ahead of all others."""

_WAIT_MS = 2000
# WAIT covers only what came before this connection's last write, and a read may have seen another
# worker's. A PUBLISH counts as a write, and goes to the replicas but not to the disk.
_FENCE: Request = (("PUBLISH", f"{PREFIX}fence", ""), None, False)


class CommandLink:
    """Every caller's commands, in order. One batch is in flight while the next one gathers.

    A command is never retried, since a script whose reply was lost may well have run.
    With `replicas`, a batch is answered only once that many have all that it wrote or read.
    """

    def __init__(
        self, connect: Connector, scripts: Iterable[str], greet: Greeting | None = None
    ) -> None:
        self.replicas = 0
        self._connect = connect
        self._greet = greet
        self._load_scripts: list[Request] = [(("SCRIPT", "LOAD", s), None, False) for s in scripts]
        self._loop = asyncio.get_running_loop()
        self._connection: RedisConnection | None = None
        self._opening: asyncio.Task[None] | None = None
        self._gathering: list[Request] = []
        self._in_flight: deque[Request] = deque()
        self._not_run: list[Request] = []
        self._replicas_awaited = 0
        self._held: list[tuple[asyncio.Future[Any] | None, Any]] = []
        self._sent_at = 0.0
        self._watchdog = self._loop.call_later(TIMEOUT_S, self._check_deadline)

    def send(self, command: RedisCommand, *, replicated: bool = True) -> asyncio.Future[Any]:
        if self._watchdog.cancelled():
            raise StoreDownError("The store is closed.")
        answer = self._loop.create_future()
        self._gathering.append((command, answer, replicated))
        if self._connection is None:
            self._opening = self._opening or self._loop.create_task(self._open())
        elif not self._in_flight and not self._opening:
            self._flush(self._connection)
        return answer

    async def close(self) -> None:
        self._watchdog.cancel()
        if self._opening is not None:
            self._opening.cancel()
            await asyncio.wait([self._opening])
        if self._connection is not None:
            self._connection.drop("the store is closed")
        self._on_lost(StoreDownError("The store is closed."))

    async def _open(self) -> None:
        try:
            self._connection = await self._connect(self._on_replies, self._on_lost)
            if self._load_scripts:
                self._write(self._connection, self._load_scripts)
            if self._greet:
                await self._greet(self._send_first)
            connection = self._connected()
        except (StoreDownError, DamagedRoomError) as error:
            if self._connection is not None:
                self._connection.drop(f"a key under {PREFIX} has the wrong type")
            self._on_lost(StoreDownError(error))
        else:
            if self._gathering and not self._in_flight:
                self._flush(connection)
        finally:
            self._opening = None

    def _connected(self) -> RedisConnection:
        if self._connection is None:
            raise StoreDownError("Redis closed the connection.")
        return self._connection

    def _send_first(self, command: RedisCommand) -> asyncio.Future[Any]:
        answer = self._loop.create_future()
        self._write(self._connected(), [(command, answer, False)])
        return answer

    def _flush(self, connection: RedisConnection) -> None:
        batch, self._gathering = self._gathering, []
        if self.replicas and any(replicated for _, _, replicated in batch):
            self._replicas_awaited = self.replicas
            batch += (_FENCE, (("WAIT", self.replicas, _WAIT_MS), None, False))
        self._write(connection, batch)

    def _write(self, connection: RedisConnection, batch: list[Request]) -> None:
        self._in_flight.extend(batch)
        self._sent_at = time.monotonic()
        connection.write([request[0] for request in batch])

    def _on_replies(self, replies: list[Any]) -> None:
        connection = self._connection
        assert connection is not None
        for reply in replies:
            _, answer, replicated = request = self._in_flight.popleft()
            if not isinstance(reply, Exception):
                if replicated and self._replicas_awaited:
                    self._held.append((answer, reply))
                else:
                    settle(answer, reply)
            elif "WRONGTYPE" in str(reply):
                settle(answer, DamagedRoomError())
            elif str(reply).startswith("NOSCRIPT") and not self._opening:
                self._not_run.append(request)
            else:
                # The error may be READONLY after a failover. A new connection finds the primary.
                settle(answer, connection.error(reply))
                connection.drop(reply)
                return
        if self._in_flight or self._opening:
            return
        if self._replicas_awaited:
            confirmed = replies[-1] >= self._replicas_awaited
            self._release(None if confirmed else connection.error("a replica does not keep up"))
        if self._not_run:  # The scripts were flushed, so these are safe to send again.
            self._gathering[:0] = self._load_scripts + self._not_run
            self._not_run = []
        if self._gathering:
            self._flush(connection)

    def _release(self, error: StoreDownError | None) -> None:
        for answer, reply in self._held:
            settle(answer, error or reply)
        self._held, self._replicas_awaited = [], 0

    def _on_lost(self, error: StoreDownError) -> None:
        self._release(error)
        for _, answer, _ in (*self._in_flight, *self._not_run, *self._gathering):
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
                # On Python 3.11, `wait_for` swallows a cancellation that comes with the loss.
                with suppress(TimeoutError):
                    async with asyncio.timeout(TIMEOUT_S):
                        await lost.wait()
        finally:
            connection.drop("no answer")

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
