"""One connection to Redis, as the links see it. `public.py` and `wire.py` each provide one."""

import asyncio
import re
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any, TypeAlias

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
OnReplies: TypeAlias = Callable[[list[Any]], None]
"""Takes replies in order. An error is an exception whose text starts with Redis's code."""
OnLost: TypeAlias = Callable[[StoreDownError], None]


class RedisConnection(ABC):
    """It never reconnects or sends a command twice. After `on_lost`, make another."""

    def __init__(self, url: str, on_replies: OnReplies, on_lost: OnLost) -> None:
        self._connection = _unopened(url)
        self._on_replies = on_replies
        self._on_lost = on_lost

    async def open(self) -> None:
        """redis-py connects, with any TLS and login."""
        try:
            async with asyncio.timeout(TIMEOUT_S):
                await self._connection.connect()  # type: ignore[no-untyped-call]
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
        where = place.get("path") or f"{place['host']}:{place['port']}"
        reason = " ".join(str(why).split()) or "no answer"
        if password := self._connection.password:
            reason = reason.replace(password, "...")
        return StoreDownError(f"Cannot use Redis at {where}: {with_advice(reason)}")

    @abstractmethod
    def _start_reading(self) -> None: ...


Connect: TypeAlias = Callable[[OnReplies, OnLost], RedisConnection]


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
