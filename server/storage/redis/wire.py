"""One connection to Redis. redis-py opens it, with any TLS and login, and hiredis reads it.

redis-py's own reading goes through streams, timeouts and tasks, which cost more CPU than all the
rest of storing a move.
"""

import asyncio
import re
from collections.abc import Callable
from typing import Any, TypeAlias, cast

import hiredis
from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from ..store import StoreDownError
from .scripts import PREFIX

TIMEOUT_S = 3.0
ACL = f"~{PREFIX}* &{PREFIX}* +@all -@dangerous"
ACL_ADVICE = f"This ACL is enough: {ACL}"
_FORBIDDEN = re.compile("NOPERM|ACL failure|no permissions|can't (run|access|publish)", re.I)
_BAD_OPTION = "an option after the ? in --redis-url cannot be used"

RedisCommand: TypeAlias = tuple[bytes | str | int, ...]
_pack = cast(Callable[[RedisCommand], bytes], hiredis.pack_command)


class RedisWire(asyncio.Protocol):
    """Used once: after `on_lost`, make another."""

    def __init__(
        self,
        url: str,
        on_replies: Callable[[list[Any]], None],
        on_lost: Callable[[StoreDownError], None],
    ) -> None:
        self._connection = _unopened(url)
        self._reader = hiredis.Reader()
        self._on_replies = on_replies
        self._on_lost = on_lost
        self._transport: asyncio.WriteTransport | None = None

    async def open(self) -> None:
        try:
            async with asyncio.timeout(TIMEOUT_S):
                await self._connection.connect()  # type: ignore[no-untyped-call]
        except (RedisError, OSError) as error:
            raise self.down(error) from None
        except (AttributeError, TypeError, ValueError):
            # redis-py passes on an option that it does not know as text, whatever it should be.
            raise self.down(_BAD_OPTION) from None
        writer = self._connection._writer
        if writer is None or writer.is_closing():
            raise self.down("the connection closed")
        self._transport = writer.transport
        self._transport.set_protocol(self)

    def write(self, commands: list[RedisCommand]) -> None:
        if self._transport is not None and not self._transport.is_closing():
            self._transport.write(b"".join(map(_pack, commands)))

    def drop(self, why: object) -> None:
        if self._transport is not None:
            self._transport.abort()
            self._transport = self._connection._writer = None
            self._on_lost(self.down(why))

    def down(self, why: object) -> StoreDownError:
        place = dict(self._connection.repr_pieces())  # type: ignore[no-untyped-call]
        where = place.get("path") or f"{place['host']}:{place['port']}"
        reason = " ".join(str(why).split()) or "no answer"
        if password := self._connection.password:
            reason = reason.replace(password, "...")
        return StoreDownError(f"Cannot use Redis at {where}: {with_advice(reason)}")

    def data_received(self, data: bytes) -> None:
        self._reader.feed(data)
        replies = []
        while (reply := self._reader.gets()) is not False:
            replies.append(reply)
        if replies and self._transport is not None:
            self._on_replies(replies)

    def connection_lost(self, exc: Exception | None) -> None:
        self.drop("the connection closed")


def with_advice(reason: str) -> str:
    if "OOM" in reason:
        return f"{reason.rstrip('.')}. Redis is full: raise its maxmemory."
    return f"{reason.rstrip('.')}. {ACL_ADVICE}" if _FORBIDDEN.search(reason) else reason


def _unopened(url: str) -> AbstractConnection:
    try:
        pool = ConnectionPool.from_url(url, protocol=2)
        connection: AbstractConnection = pool.make_connection()  # type: ignore[no-untyped-call]
    except (AttributeError, TypeError, ValueError, RedisError):
        # The library's message may quote the address, password and all.
        raise StoreDownError(
            "--redis-url must look like redis://:password@host:6379/0,"
            " with any special character in the password percent-encoded, and no unknown option."
        ) from None
    return connection
