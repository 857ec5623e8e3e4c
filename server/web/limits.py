"""How much one socket or one address may ask for. docs/hosting-reference.md lists these."""

import asyncio
import ipaddress
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager, nullcontext
from urllib.parse import urlsplit
from weakref import WeakValueDictionary

from starlette.requests import HTTPConnection

from ..live.worker import Worker
from ..refusals import Refusal
from ..settings import Settings
from .proxies import is_forwarded_unvouched

MAX_FRAME = 8 * 1024
MAX_BODY = 8 * 1024
MAX_HEADERS = 32 * 1024
HELLO_SECONDS = 10
SHORT_PING_SECONDS, SHORT_PONG_SECONDS = 3, 5
"""For pages. A browser answers pings by itself, while a program may be busy thinking."""
MESSAGES_A_SECOND, MESSAGE_BURST = 50, 200
REQUESTS_A_SECOND, REQUEST_BURST = 50, 1000
PHRASES_A_SECOND, PHRASE_BURST = 0.25, 6
WORK_A_SECOND, WORK_BURST = 0.5, 60
"""In seconds of CPU."""
QR_CODE_COST = 10
SOCKETS_FOR_AN_ADDRESS = 1000
"""A hall shares an address, and each of its 200 phones has a tournament's socket and a table's."""
ROOMS_FOR_AN_ADDRESS = 1000
CLUBS_FOR_AN_ADDRESS, CLUB_WINDOW_DAYS = 20, 30
TOURNAMENTS_FOR_AN_ADDRESS = 20
WRONG_CODES, WRONG_CODE_WINDOW_MS = 300, 600_000
FORWARDED_SHARES = 3
"""All the addresses that an unnamed proxy reports get this many addresses' limits between them."""
_FORWARDED = "forwarded"
_DAY_MS = 86_400_000
_BUCKETS_KEPT = 10_000


class Bucket:
    """A token bucket that also counts how far past empty it has been pushed.

    What is taken from it is also taken from the bucket that it is `within`.
    """

    __slots__ = ("_at", "_burst", "_level", "_rate", "_within", "refused")

    def __init__(self, rate: float, burst: int, within: "Bucket | None" = None) -> None:
        self._rate, self._burst, self._within = rate, burst, within
        self._level, self._at = float(burst), time.monotonic()
        self.refused = 0

    def take(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._level += (now - self._at) * self._rate
        self._at = now
        if self._level >= self._burst:
            self._level, self.refused = self._burst, 0
        if self._level < cost or (self._within and not self._within.take(cost)):
            self.refused += 1
            return False
        self._level -= cost
        return True

    def owe(self, cost: float) -> None:
        """For a cost that is known only afterwards, and so may put the bucket in debt."""
        self._level -= cost
        if self._within:
            self._within.owe(cost)


class _Buckets:
    """A bucket for each of the senders that were heard from most lately."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: dict[str, Bucket] = {}
        self._forwarded = Bucket(rate * FORWARDED_SHARES, burst * FORWARDED_SHARES)

    def of(self, sender: str) -> Bucket:
        within = self._forwarded if sender.startswith(_FORWARDED) else None
        bucket = self._buckets.pop(sender, None) or Bucket(self._rate, self._burst, within)
        self._buckets[sender] = bucket
        if len(self._buckets) > _BUCKETS_KEPT:
            del self._buckets[next(iter(self._buckets))]
        return bucket


def address_of(connection: HTTPConnection) -> str:
    """An address that may be made up is marked, so that it cannot use up a real one's limits."""
    household = _household(connection.client.host if connection.client else "unknown")
    return f"{_FORWARDED}:{household}" if is_forwarded_unvouched(connection) else household


def _payers(address: str) -> dict[str, int]:
    """Who a use counts against, the widest last, and how many addresses' limits each has."""
    if address.startswith(_FORWARDED):
        return {address: 1, _FORWARDED: FORWARDED_SHARES}
    return {address: 1}


def _household(host: str) -> str:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host[:64]
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Address(int(address) >> 64 << 64))
    return host


def require_own_origin(connection: HTTPConnection, settings: Settings) -> None:
    """Browsers always send `Origin`, so another site's page cannot act in a visitor's name."""
    origin = connection.headers.get("origin")
    if origin is None:
        return
    ours = (connection.headers.get("host", ""), urlsplit(settings.public_url or "").netloc)
    theirs = _without_default_port(origin.partition("://")[2])
    if not theirs or theirs not in map(_without_default_port, ours):
        raise Refusal("foreign_origin")


def _without_default_port(host: str) -> str:
    return host.lower().removesuffix(":80").removesuffix(":443")


class Limits:
    """Rooms, clubs and wrong codes are counted in the store; the rest, by each worker."""

    def __init__(self, settings: Settings, worker: Worker) -> None:
        self._on = settings.rate_limits
        self._room_window_ms = min(settings.allowances["room"].life_ms, _DAY_MS)
        self._worker = worker
        self._sockets: Counter[str] = Counter()
        self._look_ups: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._work = _Buckets(WORK_A_SECOND, WORK_BURST)
        self._requests = _Buckets(REQUESTS_A_SECOND, REQUEST_BURST)
        self._phrases = _Buckets(PHRASES_A_SECOND, PHRASE_BURST)

    def message_bucket(self) -> Bucket | None:
        return Bucket(MESSAGES_A_SECOND, MESSAGE_BURST) if self._on else None

    def count_request(self, address: str, cost: int = 1) -> None:
        if self._on and not self._requests.of(address).take(cost):
            raise Refusal("too_many_requests")

    def count_phrase(self, code: str, device: str) -> None:
        if self._on and not self._phrases.of(f"{code} {device}").take():
            raise Refusal("too_many_messages")

    def work_budget(self, address: str) -> Bucket | None:
        return self._work.of(address) if self._on else None

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        self.count_request(address)
        payers = _payers(address)
        if self._on and any(self._sockets[p] >= SOCKETS_FOR_AN_ADDRESS * payers[p] for p in payers):
            raise Refusal("too_many_sockets")
        self._sockets.update(payers.keys())
        try:
            yield
        finally:
            for payer in payers:
                self._sockets[payer] -= 1
                if not self._sockets[payer]:
                    del self._sockets[payer]

    async def count_room(self, address: str) -> None:
        if not await self._take("rooms", address, ROOMS_FOR_AN_ADDRESS, self._room_window_ms):
            raise Refusal("too_many_rooms")

    def starting_club(self, address: str) -> AbstractAsyncContextManager[None]:
        too_many = Refusal("too_many_clubs", most=CLUBS_FOR_AN_ADDRESS, days=CLUB_WINDOW_DAYS)
        return self._one_of(CLUBS_FOR_AN_ADDRESS, "clubs", address, too_many)

    def making_tournament(self, address: str) -> AbstractAsyncContextManager[None]:
        most = TOURNAMENTS_FOR_AN_ADDRESS
        too_many = Refusal("too_many_tournaments", most=most, days=CLUB_WINDOW_DAYS)
        return self._one_of(most, "tournaments", address, too_many)

    @asynccontextmanager
    async def _one_of(
        self, most: int, things: str, address: str, too_many: Refusal
    ) -> AsyncIterator[None]:
        """It is counted first, so that many at once cannot slip past the limit."""
        window_ms = CLUB_WINDOW_DAYS * _DAY_MS
        if not await self._take(things, address, most, window_ms):
            raise too_many
        try:
            yield
        except Refusal:
            for payer in _payers(address):
                await self._count(f"{things}:{payer}", -1, window_ms)
            raise

    def turn_to_look_up(self, address: str) -> AbstractAsyncContextManager[None]:
        """An address tries one code at a time, or a burst would be checked before it is counted."""
        *_, widest = _payers(address)
        return self._look_ups.setdefault(widest, asyncio.Lock()) if self._on else nullcontext()

    async def guessing(self, address: str) -> Refusal | None:
        """What to answer if this address has tried too many wrong codes."""
        for payer, shares in _payers(address).items():
            if await self._count(f"codes:{payer}", 0, WRONG_CODE_WINDOW_MS) >= WRONG_CODES * shares:
                return Refusal("too_many_wrong_codes")
        return None

    async def count_wrong_code(self, address: str, code: str | None) -> None:
        """A repeat is no new guess, and a whole party may follow the same old link."""
        if await self._count(f"code:{code}:{address}", 1, WRONG_CODE_WINDOW_MS) == 1:
            for payer in _payers(address):
                await self._count(f"codes:{payer}", 1, WRONG_CODE_WINDOW_MS)

    async def _take(self, what: str, address: str, most: int, window_ms: int) -> bool:
        """Counts one more, or else nothing. The widest payer goes first, so that past its limit
        made-up addresses leave no counters in the store."""
        counted = []
        for payer, shares in reversed(_payers(address).items()):
            counted.append(f"{what}:{payer}")
            if await self._count(counted[-1], 1, window_ms) > most * shares:
                for key in counted:
                    await self._count(key, -1, window_ms)
                return False
        return True

    async def _count(self, key: str, add: int, window_ms: int) -> int:
        if not self._on:
            return 0
        self._worker.require_store()
        return await self._worker.store.count(key, add, window_ms)
