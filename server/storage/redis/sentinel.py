"""Finds the primary through Redis Sentinel, and leaves it as soon as another is named.

redis-py's `Sentinel` asks only when it connects, waits for each Sentinel in turn, and believes the
first. But a replaced primary can go on taking writes for many seconds, and they are all lost. So
every Sentinel is polled here, and the answer from the latest failover wins.
"""

import asyncio
from typing import NamedTuple

from ..store import StoreDownError
from .connection import Connector, OnLost, OnReplies, RedisConnection
from .link import CommandLink
from .sentinel_url import is_sentinel_url, read_sentinel_url

POLL_S = 0.25
# How long the first connection waits for the other Sentinels, once one has named a primary.
_GRACE_S = 0.5
_PAUSE_S = 0.1
_REPLACED = "Sentinel has named another primary"


class Primary(NamedTuple):
    epoch: int
    """Sentinel raises it with each failover."""
    url: str


class SentinelConnection(RedisConnection):
    def _explain(self, where: str, reason: str) -> str:
        if "No such master" in reason:
            reason = "it monitors no service of that name"
        elif "auth" in reason.lower() or "password" in reason:
            reason = "it refused the login, which ?sentinel_password= gives"
        return f"{where}: {reason.rstrip('.')}"


class SentinelConnector(Connector):
    def __init__(self, url: str) -> None:
        self._address = read_sentinel_url(url)
        self._answers: dict[str, Primary | StoreDownError] = {}
        self._primary: Primary | None = None
        self._connections: set[RedisConnection] = set()
        self._polls: list[asyncio.Task[None]] = []
        self._answered = asyncio.Event()
        self._paused = False

    async def __call__(self, on_replies: OnReplies, on_lost: OnLost) -> RedisConnection:
        def forget(error: StoreDownError) -> None:
            if connection in self._connections:
                self._connections.remove(connection)
                on_lost(error)

        url = await self._find_primary()
        connection = RedisConnection(url, on_replies, forget)
        if self._paused:
            raise connection.error("it is only now taking over as the primary")
        try:
            await connection.open(as_primary=True)
        except StoreDownError:
            if self._is_primary(url):
                # Any Sentinel may now overrule it, as rebuilt Sentinels count epochs from 0 again.
                self._primary = Primary(-1, url)
            raise
        if not self._is_primary(url):
            connection.drop(_REPLACED)
            raise connection.error(_REPLACED)
        self._connections.add(connection)
        return connection

    async def close(self) -> None:
        for poll in self._polls:
            poll.cancel()
        await asyncio.gather(*self._polls, return_exceptions=True)

    def _is_primary(self, url: str) -> bool:
        return self._primary is not None and self._primary.url == url

    async def _find_primary(self) -> str:
        """The last one named is kept while no Sentinel answers."""
        if not self._polls:
            self._polls = [asyncio.create_task(self._poll(url)) for url in self._address.sentinels]
        await self._answered.wait()
        if self._primary is None:
            reasons = "; ".join(
                dict.fromkeys(str(self._answers[s]) for s in self._address.sentinels)
            )
            raise StoreDownError(
                f"No Sentinel names a primary for {self._address.service!r}. {reasons.rstrip('.')}."
            )
        return self._primary.url

    async def _poll(self, sentinel: str) -> None:
        link = CommandLink(Connector(sentinel, SentinelConnection), ())
        try:
            while True:
                try:
                    self._answers[sentinel] = await self._ask(link)
                except StoreDownError as error:
                    self._answers[sentinel] = error
                self._weigh_answers()
                await asyncio.sleep(POLL_S)
        finally:
            await link.close()

    async def _ask(self, link: CommandLink) -> Primary:
        # The first reply keeps the old address until the very end of a failover. It is asked for
        # first, so that the address is never older than the epoch.
        state = await link.send(("SENTINEL", "MASTER", self._address.service))
        address = await link.send(("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._address.service))
        try:
            epoch = dict(zip(state[::2], state[1::2], strict=True))[b"config-epoch"]
            return Primary(int(epoch), self._address.primary(address[0].decode(), int(address[1])))
        except (LookupError, TypeError, ValueError):
            raise StoreDownError("A Sentinel's answer could not be read") from None

    def _weigh_answers(self) -> None:
        named = [answer for answer in self._answers.values() if isinstance(answer, Primary)]
        if named:
            if self._primary is None:
                asyncio.get_running_loop().call_later(_GRACE_S, self._answered.set)
            latest = max(named, key=lambda primary: primary.epoch)
            if self._primary is None or latest.epoch > self._primary.epoch:
                self._follow(latest)
        if self._answers.keys() >= set(self._address.sentinels):
            self._answered.set()

    def _follow(self, primary: Primary) -> None:
        """Both links move together, so the new subscription's `on_gap` reads the new primary."""
        moved, self._primary = not self._is_primary(primary.url), primary
        if moved and self._connections:
            # A caller that has just read the old primary must fail, and not write to the new one.
            self._paused = True
            asyncio.get_running_loop().call_later(_PAUSE_S, self._resume)
            for connection in list(self._connections):
                connection.drop(_REPLACED)

    def _resume(self) -> None:
        self._paused = False


def connector_for(url: str) -> Connector:
    return (SentinelConnector if is_sentinel_url(url) else Connector)(url)
