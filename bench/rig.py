"""The servers that a scenario runs against, on loopback."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import TypeAlias

import httpx

from tests.support.processes import ROOT, GameServer, RedisServer
from tests.support.sentinels import with_replica

from .load import Figures, Load
from .tables import RealTable, Table

Rows: TypeAlias = dict[str, Figures]


@dataclass
class Plan:
    store: str
    seconds: float
    appendfsync: str
    python: str = sys.executable
    """The interpreter of the installation whose server is run."""


class Floor(GameServer):
    def command(self) -> list[str]:
        return [sys.executable, "-P", str(ROOT / "bench/floor.py"), str(self.port)]


class Rig(AsyncExitStack):
    def __init__(self) -> None:
        super().__init__()
        self.http = httpx.AsyncClient(trust_env=False, timeout=60)
        self.push_async_callback(self.http.aclose)
        self.servers: list[GameServer] = []
        self.redis: list[RedisServer] = []

    async def seat(self, rooms: int, changes_only: bool = True) -> list[Table]:
        tables: list[Table] = []
        ports = [server.port for server in self.servers]
        while batch := min(10, rooms - len(tables)):
            tables += await asyncio.gather(
                *(RealTable.seat(self.http, ports, changes_only) for _ in range(batch))
            )
        return tables

    async def load(self, tables: list[Table], warm_up: bool = True) -> Load:
        for table in tables:
            self.callback(table.close)
        load = Load(tables, [s.pid for s in self.servers], [r.pid for r in self.redis])
        if warm_up:
            await load.saturated(1)
        return load


@asynccontextmanager
async def running(
    plan: Plan, *flags: str, workers: int = 1, replica: bool = False, rate_limits: bool = False
) -> AsyncIterator[Rig]:
    """Only the primary's CPU is counted as Redis's."""
    async with Rig() as rig:
        if plan.store == "Redis":
            syncing = ("--appendfsync", plan.appendfsync)
            if replica:
                rig.redis.append((await with_replica(rig, *syncing))[0])
            else:
                rig.redis.append(rig.enter_context(RedisServer(*syncing)))
            flags += ("--redis-url", rig.redis[0].url)
        for _ in range(workers):
            server = GameServer(*flags) if rate_limits else GameServer("--no-rate-limits", *flags)
            server.program = [plan.python, "-m", "liars_dice"]
            rig.servers.append(rig.enter_context(server))
        yield rig
