"""A worker's two connections to Redis: one for commands, one for news from other workers.

Neither retries a command, since a script whose reply was lost may well have run.
"""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, TypeAlias

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import NoScriptError, RedisError, ResponseError

from .base import DamagedRoomError, StoreDownError
from .batcher import Batcher

TIMEOUT_S = 3.0
_LINK_ERRORS = (RedisError, OSError, TimeoutError)

RedisCommand: TypeAlias = tuple[bytes | str | int, ...]


def _connection(url: str) -> AbstractConnection:
    try:
        pool = ConnectionPool.from_url(url, protocol=2, socket_timeout=None)
        connection: AbstractConnection = pool.make_connection()  # type: ignore[no-untyped-call]
    except (ValueError, TypeError, RedisError):
        # The library's message may quote the address, password and all.
        raise StoreDownError(
            "--redis-url must look like redis://:password@host:6379/0,"
            " with any special character in the password percent-encoded."
        ) from None
    return connection


class CommandLink:
    """Pipelines every caller's commands over one connection, in order."""

    def __init__(self, url: str, scripts: Iterable[str]) -> None:
        self._connection = _connection(url)
        self._load_scripts = [("SCRIPT", "LOAD", script) for script in scripts]
        self._batcher: Batcher[RedisCommand] = Batcher(self._run_batch)
        self.send = self._batcher.submit

    async def close(self) -> None:
        await self._batcher.close(wait_s=0.5)
        await self._connection.disconnect(nowait=True)

    async def _run_batch(self, commands: list[RedisCommand]) -> list[Any]:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                replies = await self._exchange(commands)
                if any(isinstance(reply, ResponseError) for reply in replies):
                    await self._mend(commands, replies)
        except _LINK_ERRORS as error:
            await self._connection.disconnect(nowait=True)
            raise self._down(error) from None
        return replies

    async def _exchange(self, commands: list[RedisCommand]) -> list[Any]:
        connection = self._connection
        await connection.send_packed_command(connection.pack_commands(commands), check_health=False)
        replies = []
        for _ in commands:
            try:
                replies.append(await connection.read_response())
            except ResponseError as error:
                replies.append(error)
        return replies

    async def _mend(self, commands: list[RedisCommand], replies: list[Any]) -> None:
        # Redis forgets scripts when it restarts. These did not run, so they are safe to resend.
        missed = [index for index, reply in enumerate(replies) if isinstance(reply, NoScriptError)]
        if missed:
            again = await self._exchange([*self._load_scripts, *(commands[i] for i in missed)])
            for index, reply in zip(missed, again[-len(missed) :], strict=True):
                replies[index] = reply
        for index, reply in enumerate(replies):
            if not isinstance(reply, ResponseError):
                continue
            if "WRONGTYPE" in str(reply):
                replies[index] = DamagedRoomError()
            else:
                replies[index] = self._down(reply)
                # After a failover, a new connection is what finds the new primary.
                await self._connection.disconnect(nowait=True)

    def _down(self, error: Exception) -> StoreDownError:
        place = dict(self._connection.repr_pieces())  # type: ignore[no-untyped-call]
        where = place.get("path") or f"{place['host']}:{place['port']}"
        reason = " ".join(str(error).split()) or "no answer"
        if password := self._connection.password:
            reason = reason.replace(password, "...")
        return StoreDownError(f"Cannot use Redis at {where}: {reason}")


class Subscription:
    """Stays subscribed to one channel, and says when it may have missed something."""

    def __init__(
        self, url: str, channel: str, on_news: Callable[[bytes], None], on_gap: Callable[[], None]
    ) -> None:
        self._connection = _connection(url)
        self._channel = channel
        self._on_news = on_news
        self._on_gap = on_gap
        self.subscribed = asyncio.Event()
        self._task = asyncio.create_task(self._stay_subscribed())

    async def close(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _stay_subscribed(self) -> None:
        while True:
            try:
                async with asyncio.timeout(TIMEOUT_S) as deadline:
                    await self._connection.send_command("SUBSCRIBE", self._channel)
                    await self._listen(deadline)
            except _LINK_ERRORS:
                pass  # The command link reports an outage.
            finally:
                with suppress(*_LINK_ERRORS):
                    await self._connection.disconnect(nowait=True)
            await asyncio.sleep(0.25)

    async def _listen(self, deadline: asyncio.Timeout) -> None:
        """Each beat of this worker is echoed here, so silence means that the link is dead."""
        loop = asyncio.get_running_loop()
        while True:
            kind, _, news = await self._connection.read_response()
            if kind == b"subscribe":
                self.subscribed.set()
                self._on_gap()
            elif news:
                self._on_news(news)
                continue
            deadline.reschedule(loop.time() + 2 * TIMEOUT_S)
