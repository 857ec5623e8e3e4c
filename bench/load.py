"""Driving tables, and what that cost."""

import asyncio
import statistics
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from typing import TypeAlias

import psutil

from .tables import Table

MOVES_A_SECOND = 500
Figures: TypeAlias = dict[str, float]


class Load:
    def __init__(self, tables: Sequence[Table], servers: list[int], redis: list[int]) -> None:
        """`servers` and `redis` are process ids."""
        self._tables = tables
        self._servers, self._redis = servers, redis
        self._idle = deque(tables)
        self._delays: list[float] = []
        self._again: Callable[[Table], bool] = lambda table: False
        self._all_idle = asyncio.Event()
        for table in tables:
            table.on_done = self._done

    async def saturated(self, seconds: float) -> Figures:
        end = time.monotonic() + seconds
        return await self._measure(self._flat_out(lambda table: time.monotonic() < end))

    async def game(self, number: int) -> Figures:
        """Saturated, until every table has finished this game."""
        return await self._measure(self._flat_out(lambda table: table.games_finished < number))

    async def paced(self, seconds: float) -> Figures:
        return await self._measure(self._evenly(seconds))

    async def _flat_out(self, again: Callable[[Table], bool]) -> None:
        self._again = again
        while self._idle:
            self._idle.popleft().move()

    async def _evenly(self, seconds: float) -> None:
        self._again, start = lambda table: False, time.monotonic()
        for sent in range(round(seconds * MOVES_A_SECOND)):
            await asyncio.sleep(start + sent / MOVES_A_SECOND - time.monotonic())
            self._idle.popleft().move()

    def _done(self, table: Table, seconds: float) -> None:
        self._delays.append(seconds)
        if self._again(table):
            table.move()
            return
        self._idle.append(table)
        if len(self._idle) == len(self._tables):
            self._all_idle.set()

    def _counters(self) -> list[float]:
        received = sum(socket.received for table in self._tables for socket in table.sockets)
        return [cpu_seconds(self._servers), cpu_seconds(self._redis), received, time.monotonic()]

    async def _measure(self, drive: Awaitable[None]) -> Figures:
        self._delays, before = [], self._counters()
        try:
            async with asyncio.timeout(120):
                await drive
                while len(self._idle) < len(self._tables):
                    self._all_idle.clear()
                    await self._all_idle.wait()
        finally:
            if errors := [error for table in self._tables for error in table.errors]:
                raise RuntimeError(f"The server refused a move: {errors[0]!r}")
        server, redis, received, seconds = (
            b - a for a, b in zip(before, self._counters(), strict=True)
        )
        moves, centiles = len(self._delays), statistics.quantiles(self._delays, n=100)
        return {
            "server us": server / moves * 1e6,
            "Redis us": redis / moves * 1e6,
            "p50 ms": centiles[49] * 1e3,
            "p99 ms": centiles[98] * 1e3,
            "bytes": received / moves,
            "moves/s": moves / seconds,
        }


def cpu_seconds(pids: list[int]) -> float:
    """Children count too: Redis rewrites its log in one."""
    return sum(sum(psutil.Process(pid).cpu_times()[:4]) for pid in pids)


def resident_kib(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 1024)
