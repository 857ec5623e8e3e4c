"""A connection to Redis through redis-py's public API.

It uses a `Connection` and not a client, since a client's pool reorders commands and retries them.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable

from redis.exceptions import RedisError, ResponseError

from .connection import RedisCommand, RedisConnection

# The event loop holds tasks only weakly, and a link forgets a connection as soon as it is lost.
_disconnecting: set[asyncio.Task[None]] = set()


class PublicConnection(RedisConnection):
    _dropped: asyncio.Task[None] | None = None

    def write(self, commands: list[RedisCommand]) -> None:
        self._batches.put_nowait(commands)

    def drop(self, why: object) -> None:
        if self._dropped is None:
            for task in self._tasks:
                task.cancel()
            self._dropped = asyncio.create_task(self._disconnect())
            _disconnecting.add(self._dropped)
            self._dropped.add_done_callback(_disconnecting.discard)
            self._on_lost(self.error(why))

    async def close(self, why: object) -> None:
        self.drop(why)
        assert self._dropped is not None
        await asyncio.wait([self._dropped])

    def _start_reading(self) -> None:
        self._batches: asyncio.Queue[list[RedisCommand]] = asyncio.Queue()
        self._tasks = [asyncio.create_task(self._repeat(s)) for s in (self._send, self._read)]

    async def _repeat(self, step: Callable[[], Awaitable[None]]) -> None:
        try:
            while self._dropped is None:
                await step()
        except (RedisError, OSError) as error:
            self.drop(error)
        finally:
            self.drop("the connection closed")

    async def _send(self) -> None:
        packed = self._connection.pack_commands(await self._batches.get())
        if not self._connection.is_connected:  # redis-py would silently connect again.
            raise ConnectionError("the connection closed")
        await self._connection.send_packed_command(packed, check_health=False)

    async def _read(self) -> None:
        try:
            # The links keep their own deadlines.
            reply = await self._connection.read_response(
                disable_decoding=True, timeout=math.inf, push_request=True
            )
        except ResponseError as error:
            # redis-py takes the codes that it knows off the text.
            code = error.status_code or ""
            reply = ResponseError(f"{code} {str(error).removeprefix(code).strip()}".strip())
        if self._dropped is None:
            self._on_replies([reply])

    async def _disconnect(self) -> None:
        await asyncio.wait(self._tasks)
        await self._connection.disconnect(nowait=True)
