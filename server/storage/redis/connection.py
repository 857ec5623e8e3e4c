"""One connection to Redis. redis-py opens it, and hiredis then reads and writes its socket.

Going through redis-py's streams, timeouts and tasks would add a tenth or more to a move's CPU.
This leans on redis-py's internals, so its minor version is pinned.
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
ACL = f"~{PREFIX}* &{PREFIX}* +@all -@dangerous +info"
ACL_ADVICE = f"This ACL is enough: {ACL}"
_FORBIDDEN = re.compile("NOPERM|ACL failure|no permissions|can't (run|access|publish)", re.I)
_BAD_OPTION = "an option after the ? in --redis-url cannot be used"

RedisCommand: TypeAlias = tuple[bytes | str | int, ...]
OnReplies: TypeAlias = Callable[[list[Any]], None]
"""Takes replies in order. An error is an exception whose text starts with Redis's code."""
OnLost: TypeAlias = Callable[[StoreDownError], None]

_pack = cast(Callable[[RedisCommand], bytes], hiredis.pack_command)


class RedisConnection(asyncio.Protocol):
    """It never reconnects or sends a command twice. After `on_lost`, make another."""

    def __init__(self, url: str, on_replies: OnReplies, on_lost: OnLost) -> None:
        self._connection = _unopened(url)
        self._on_replies = on_replies
        self._on_lost = on_lost
        self._reader = hiredis.Reader()
        self._transport: asyncio.WriteTransport | None = None

    async def open(self, *, as_primary: bool = False) -> None:
        """redis-py connects, with any TLS and login. `as_primary` refuses a replica."""
        try:
            async with asyncio.timeout(TIMEOUT_S):
                await self._connection.connect()  # type: ignore[no-untyped-call]
                if as_primary:
                    await self._require_primary()
        except (RedisError, OSError) as error:
            raise self.error(error) from None
        except (AttributeError, TypeError, ValueError):
            # redis-py passes on an option that it does not know as text, whatever it should be.
            raise self.error(_BAD_OPTION) from None
        writer = self._connection._writer
        if writer is None or writer.is_closing():
            raise self.error("the connection closed")
        self._transport = writer.transport
        self._transport.set_protocol(self)

    def write(self, commands: list[RedisCommand]) -> None:
        """Sends the commands in order, without waiting."""
        if self._transport is not None and not self._transport.is_closing():
            self._transport.write(b"".join(map(_pack, commands)))

    def drop(self, why: object) -> None:
        """Ends the connection and calls `on_lost`, unless it has already ended."""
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

    def error(self, why: object) -> StoreDownError:
        """An error for the host to read, without the password."""
        place = dict(self._connection.repr_pieces())  # type: ignore[no-untyped-call]
        where = place.get("path") or host_and_port(place["host"], place["port"])
        reason = " ".join(str(why).split()) or "no answer"
        if password := self._connection.password:
            reason = reason.replace(password, "...")
        return StoreDownError(self._explain(where, reason))

    def _explain(self, where: str, reason: str) -> str:
        return f"Cannot use Redis at {where}: {with_advice(reason)}"

    async def _require_primary(self) -> None:
        try:
            # HELLO gives the role as ROLE does, but needs no right that the ACL lacks.
            await self._connection.send_command("HELLO", 2)
            hello = await self._connection.read_response(disable_decoding=True)
            if (b"role", b"master") not in zip(hello[::2], hello[1::2], strict=True):
                raise self.error("it is not the primary")
        except BaseException:
            await self._connection.disconnect(nowait=True)
            raise


class Connector:
    """Opens connections to the Redis at one address."""

    def __init__(self, url: str, kind: type[RedisConnection] = RedisConnection) -> None:
        self._url = url
        self._kind = kind

    async def __call__(self, on_replies: OnReplies, on_lost: OnLost) -> RedisConnection:
        connection = self._kind(self._url, on_replies, on_lost)
        await connection.open()
        return connection

    async def close(self) -> None:
        """Call it once the links are closed."""


def host_and_port(host: str, port: int) -> str:
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def with_advice(reason: str) -> str:
    if "unknown command 'SCRIPT'" in reason:
        return "it cannot run scripts. If it is a Sentinel, use redis+sentinel://host:port/service"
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
            "--redis-url must look like redis://:password@host:6379/0"
            " or redis+sentinel://:password@host1,host2/service,"
            " with any special character in the password percent-encoded, and no unknown option."
        ) from None
    return connection
