"""One connection to Redis, as the links see it. `public.py` and `wire.py` each provide one."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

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


class RedisConnection(ABC):
    """It never reconnects or sends a command twice. After `on_lost`, make another."""

    def __init__(self, url: str, on_replies: OnReplies, on_lost: OnLost) -> None:
        self._connection = _unopened(url)
        self._on_replies = on_replies
        self._on_lost = on_lost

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
        self._start_reading()

    @abstractmethod
    def write(self, commands: list[RedisCommand]) -> None:
        """Sends the commands in order, without waiting."""

    @abstractmethod
    def drop(self, why: object) -> None:
        """Ends the connection and calls `on_lost`, unless it has already ended."""

    async def close(self, why: object) -> None:
        """Drops the connection, and waits for any task that served it."""
        self.drop(why)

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

    @abstractmethod
    def _start_reading(self) -> None: ...


class Connector:
    """Opens connections to the Redis at one address."""

    def __init__(self, url: str, kind: type[RedisConnection]) -> None:
        self._new = partial(kind, url)

    async def __call__(self, on_replies: OnReplies, on_lost: OnLost) -> RedisConnection:
        connection = self._new(on_replies, on_lost)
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
