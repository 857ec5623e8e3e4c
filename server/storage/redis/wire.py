"""The fast connection to Redis, which takes the socket from redis-py and reads it with hiredis.

redis-py's own reading goes through streams, timeouts and tasks, which cost more CPU than all the
rest of storing a move. This leans on redis-py's internals, so its minor version is pinned.
"""

import asyncio
from collections.abc import Callable
from typing import cast

import hiredis

from .connection import RedisCommand, RedisConnection

_pack = cast(Callable[[RedisCommand], bytes], hiredis.pack_command)


class RedisWire(RedisConnection, asyncio.Protocol):
    _transport: asyncio.WriteTransport | None = None

    def write(self, commands: list[RedisCommand]) -> None:
        if self._transport is not None and not self._transport.is_closing():
            self._transport.write(b"".join(map(_pack, commands)))

    def drop(self, why: object) -> None:
        if self._transport is not None:
            self._transport.abort()
            self._transport = self._connection._writer = None
            self._on_lost(self.error(why))

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        replies = []
        while (reply := self._reader.gets()) is not False:
            replies.append(reply)
        if replies and self._transport is not None:
            self._on_replies(replies)

    def connection_lost(self, exc: Exception | None) -> None:
        self.drop("the connection closed")

    def _start_reading(self) -> None:
        writer = self._connection._writer
        if writer is None or writer.is_closing():
            raise self.error("the connection closed")
        self._reader = hiredis.Reader()
        self._transport = writer.transport
        self._transport.set_protocol(self)
