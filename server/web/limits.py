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

MAX_FRAME = 8 * 1024
MAX_BODY = 8 * 1024
MAX_HEADERS = 32 * 1024
HELLO_SECONDS = 10
MESSAGES_A_SECOND, MESSAGE_BURST = 50, 200
REQUESTS_A_SECOND, REQUEST_BURST = 50, 1000
PHRASES_A_SECOND, PHRASE_BURST = 0.25, 6
WORK_A_SECOND, WORK_BURST = 0.5, 60
"""In seconds of CPU."""
QR_CODE_COST = 10
SOCKETS_FOR_AN_ADDRESS = 500
ROOMS_FOR_AN_ADDRESS = 1000
CLUBS_FOR_AN_ADDRESS, CLUB_WINDOW_DAYS = 20, 30
WRONG_CODES, WRONG_CODE_WINDOW_MS = 300, 600_000
_DAY_MS = 86_400_000
_BUCKETS_KEPT = 10_000


class Bucket:
    """A token bucket that also counts how far past empty it has been pushed."""

    __slots__ = ("_at", "_burst", "_level", "_rate", "refused")

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._level, self._at = float(burst), time.monotonic()
        self.refused = 0

    def take(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._level += (now - self._at) * self._rate
        self._at = now
        if self._level >= self._burst:
            self._level, self.refused = self._burst, 0
        if self._level < cost:
            self.refused += 1
            return False
        self._level -= cost
        return True

    def owe(self, cost: float) -> None:
        """For a cost that is known only afterwards, and so may put the bucket in debt."""
        self._level -= cost


class _Buckets:
    """A bucket for each of the senders that were heard from most lately."""

    def __init__(self, rate: float, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: dict[str, Bucket] = {}

    def of(self, sender: str) -> Bucket:
        bucket = self._buckets.pop(sender, None) or Bucket(self._rate, self._burst)
        self._buckets[sender] = bucket
        if len(self._buckets) > _BUCKETS_KEPT:
            del self._buckets[next(iter(self._buckets))]
        return bucket


def address_of(connection: HTTPConnection) -> str:
    host = connection.client.host if connection.client else "unknown"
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
        if self._on and self._sockets[address] >= SOCKETS_FOR_AN_ADDRESS:
            raise Refusal("too_many_sockets")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    async def count_room(self, address: str) -> None:
        if await self._count(f"rooms:{address}", 1, self._room_window_ms) > ROOMS_FOR_AN_ADDRESS:
            raise Refusal("too_many_rooms")

    @asynccontextmanager
    async def starting_club(self, address: str) -> AsyncIterator[None]:
        """The club is counted first, so that many at once cannot slip past the limit."""
        key, window_ms = f"clubs:{address}", CLUB_WINDOW_DAYS * _DAY_MS
        count = await self._count(key, 1, window_ms)
        try:
            if count > CLUBS_FOR_AN_ADDRESS:
                raise Refusal("too_many_clubs", most=CLUBS_FOR_AN_ADDRESS, days=CLUB_WINDOW_DAYS)
            yield
        except Refusal:
            await self._count(key, -1, window_ms)
            raise

    def turn_to_look_up(self, address: str) -> AbstractAsyncContextManager[None]:
        """An address tries one code at a time, or a burst would be checked before it is counted."""
        return self._look_ups.setdefault(address, asyncio.Lock()) if self._on else nullcontext()

    async def guessing(self, address: str) -> Refusal | None:
        """What to answer if this address has tried too many wrong codes."""
        if await self._count(f"codes:{address}", 0, WRONG_CODE_WINDOW_MS) < WRONG_CODES:
            return None
        return Refusal("too_many_wrong_codes")

    async def count_wrong_code(self, address: str, code: str | None) -> None:
        """A repeat is no new guess, and a whole party may follow the same old link."""
        if await self._count(f"code:{code}:{address}", 1, WRONG_CODE_WINDOW_MS) == 1:
            await self._count(f"codes:{address}", 1, WRONG_CODE_WINDOW_MS)

    async def _count(self, key: str, add: int, window_ms: int) -> int:
        if not self._on:
            return 0
        self._worker.require_store()
        return await self._worker.store.count(key, add, window_ms)
