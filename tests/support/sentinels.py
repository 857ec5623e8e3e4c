"""A primary and its replica, watched by real Sentinels."""

import asyncio
from contextlib import AsyncExitStack, ExitStack, suppress
from typing import Any

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from liars_dice.storage.redis.scripts import PREFIX

from .devices import PATIENCE_S, eventually
from .processes import RedisServer

SERVICE = "dice"
# Until a test kills the primary, a busy machine must not be taken for a dead one.
_PATIENT_MS = 600_000


async def ask(server: RedisServer, *commands: str, password: str | None = None) -> Any:
    """Sends the commands on one connection, and gives the last one's raw reply."""

    def send() -> Any:
        patience = {"retry": Retry(NoBackoff(), 0), "socket_timeout": PATIENCE_S}
        with Redis(
            "127.0.0.1", server.port, 0, password, decode_responses=True, protocol=2, **patience
        ) as client:
            client.response_callbacks.clear()
            return [client.execute_command(*command.split()) for command in commands][-1]

    return await asyncio.to_thread(send)


async def with_replica(
    stack: AsyncExitStack, *flags: str, program: str = "redis-server"
) -> tuple[RedisServer, RedisServer]:
    """A primary, and a replica that has caught up with it."""
    flags += ("--repl-diskless-sync", "no")
    primary = stack.enter_context(RedisServer(*flags, program=program))
    following = ("--replicaof", "127.0.0.1", str(primary.port))
    replica = stack.enter_context(RedisServer(*flags, *following, program=program))
    assert await ask(primary, "INCR replicated", f"WAIT 1 {PATIENCE_S * 900}") == 1
    return primary, replica


class Sentinel(RedisServer):
    def __init__(self, primary_port: int, *lines: str, quorum: int = 1) -> None:
        super().__init__()
        self.address = f"127.0.0.1:{self.port}"
        self.config = self.scratch / "sentinel.conf"
        settings = (
            f"bind 127.0.0.1\nport {self.port}\ndir {self.scratch}",
            f"sentinel monitor {SERVICE} 127.0.0.1 {primary_port} {quorum}",
            f"sentinel down-after-milliseconds {SERVICE} {_PATIENT_MS}",
            f"sentinel failover-timeout {SERVICE} 5000",
        )
        self.config.write_text("\n".join((*settings, *lines, "")))

    def command(self) -> list[str]:
        return [self._program, str(self.config), "--sentinel"]


def sentinel_url(*sentinels: Sentinel) -> str:
    return f"redis+sentinel://{','.join(s.address for s in sentinels)}/{SERVICE}"


class WatchedRedis(ExitStack):
    """`with WatchedRedis() as redis`, and then `await redis.start()`."""

    async def start(self, sentinels: int = 3, primary_flags: tuple[str, ...] = ()) -> None:
        flags = ("--repl-diskless-sync-delay", "0")
        self.primary = self.enter_context(RedisServer(*flags, *primary_flags))
        following = ("--replicaof", "127.0.0.1", str(self.primary.port))
        self.replica = self.enter_context(RedisServer(*flags, *following))
        self.sentinels = [
            self.enter_context(Sentinel(self.primary.port, quorum=sentinels // 2 + 1))
            for _ in range(sentinels)
        ]
        self.url = sentinel_url(*self.sentinels)
        # They find each other and mend a returning primary sooner, and never pause for a stall.
        await self._tell("SENTINEL DEBUG publish-period 250 info-period 1000 tilt-trigger 600000")
        await self.until_whole()

    async def until_whole(self) -> None:
        """Waits until the replica follows the primary, and every Sentinel knows it."""

        async def whole() -> bool:
            for sentinel in self.sentinels:
                state = _fields(await ask(sentinel, f"SENTINEL MASTER {SERVICE}"))
                replicas = map(_fields, await ask(sentinel, f"SENTINEL REPLICAS {SERVICE}"))
                seen = [(r["port"], r["flags"], r.get("master-link-status")) for r in replicas]
                if (
                    (state["port"], state["flags"]) != (str(self.primary.port), "master")
                    or int(state["num-other-sentinels"]) != len(self.sentinels) - 1
                    or seen != [(str(self.replica.port), "slave", "ok")]
                ):
                    return False
            return True

        await eventually(whole)

    async def until_waited_for(self) -> None:
        """Workers learn of a new replica just before a heartbeat, so each must make two."""

        async def heartbeats() -> set[str]:
            return set(await ask(self.primary, f"HVALS {PREFIX}workers"))

        async def all_new() -> bool:
            return before.isdisjoint(await heartbeats())

        for _ in range(2):
            before = await heartbeats()
            await eventually(all_new)

    async def cut_replication(self) -> None:
        """Until the primary is restarted."""
        await ask(self.primary, "ACL SETUSER default -psync -sync", "CLIENT KILL TYPE replica")

    async def kill_primary(self, down_after_ms: int = 1000) -> None:
        """Returns when the Sentinels have promoted the replica.

        They pass over one that has been cut off for ten times `down_after_ms`.
        """
        await asyncio.to_thread(self.primary.kill)
        await self._tell(f"SENTINEL SET {SERVICE} down-after-milliseconds {down_after_ms}")
        await self._until_promoted()
        await self._tell(f"SENTINEL SET {SERVICE} down-after-milliseconds {_PATIENT_MS}")

    async def fail_over(self) -> None:
        """The old primary lives on, and takes writes until a Sentinel makes it a replica."""

        async def begun() -> bool:
            with suppress(RedisError):  # The Sentinel may need to hear from the replica again.
                return bool(await ask(self.sentinels[-1], f"SENTINEL FAILOVER {SERVICE}"))
            return False

        await eventually(begun)
        await self._until_promoted()

    async def _until_promoted(self) -> None:
        async def promoted() -> bool:
            question = f"SENTINEL GET-MASTER-ADDR-BY-NAME {SERVICE}"
            ports = {int((await ask(sentinel, question))[1]) for sentinel in self.sentinels}
            return ports == {self.replica.port}

        await eventually(promoted)
        self.primary, self.replica = self.replica, self.primary

    async def _tell(self, command: str) -> None:
        for sentinel in self.sentinels:
            await ask(sentinel, command)


def _fields(flat: list[str]) -> dict[str, str]:
    return dict(zip(flat[::2], flat[1::2], strict=True))
