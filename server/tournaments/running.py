"""A worker's tournaments: making them, opening them, and taking up those that nobody runs."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing, suppress
from weakref import WeakSet

from ..live.codes import device_id, new_token
from ..live.hub import HEARTBEAT_S, Hub
from ..live.worker import STORE_ERRORS, log
from ..refusals import Refusal
from ..storage.admin import Admin, Snapshot
from ..storage.clock import now_ms
from ..storage.store import DamagedRoomError, StoreFullError
from . import formats
from .live import LiveTournament
from .settings import NewTournament, new_tournament
from .tournament import Tournament

# Tables run with nobody connected, so no limit on sockets bounds the work that they make.
MOST_ENTRANTS_RUNNING = 2000


class Tournaments:
    def __init__(self, hub: Hub, open_admin: Callable[[], Admin]) -> None:
        self._hub = hub
        self._open_admin = open_admin
        self._open: WeakSet[LiveTournament] = WeakSet()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        watch = asyncio.create_task(self._watch())
        try:
            yield
        finally:
            watch.cancel()
            await asyncio.wait([watch])

    async def create(self, wanted: NewTournament) -> tuple[str, str]:
        """Gives the code and the organiser's token."""
        token = new_token()

        def make(code: str) -> tuple[bytes, str]:
            made = new_tournament(wanted, code, device_id(code, token), new_token(), now_ms())
            return formats.encode(made), made.kind

        try:
            return await self._hub.create(make), token
        except StoreFullError:
            raise Refusal("tournaments_full") from None

    async def read(self, code: str) -> Tournament:
        self._hub.worker.require_store()
        stored = await self._hub.worker.store.load(code)
        return formats.decode(code, stored.data if stored else b"")

    def live(self, code: str) -> LiveTournament:
        """Call `read` or `admit` on it with no wait in between: an idle one is unloaded."""
        self._hub.worker.require_store()
        live = self._hub.opened(code, LiveTournament, lambda: LiveTournament(code, self._hub))
        self._open.add(live)
        return live

    def require_capacity(self, before: Tournament, after: Tournament) -> None:
        """For a change that sets it going. One that was paused and forgotten takes no place."""
        if after.is_running and not before.is_running:
            others = (live.tournament for live in self._open if live.under_way)
            running = sum(len(other.entrants) for other in others if other.is_running)
            if running + len(after.entrants) > MOST_ENTRANTS_RUNNING:
                raise Refusal("tournaments_busy")

    async def _watch(self) -> None:
        """Looks for tournaments to run as this worker starts, and whenever another has gone."""
        workers: set[str] = set()
        look = True
        while True:
            before, workers = workers, set(self._hub.last_heartbeat.workers)
            look = look or not before <= workers
            if look and self._hub.worker.available:
                try:
                    await self._take_up(await asyncio.to_thread(self._codes_under_way))
                    look = False
                except (Refusal, *STORE_ERRORS):
                    pass  # The hub reports an outage, and it is tried again.
                except Exception:
                    log.exception("The search for tournaments that are under way failed")
                    look = False
            await asyncio.sleep(HEARTBEAT_S)

    async def _take_up(self, codes: list[str]) -> None:
        for code in codes:
            with suppress(DamagedRoomError):
                await self.live(code).read()

    def _codes_under_way(self) -> list[str]:
        codes = []
        with closing(self._open_admin()) as store:
            for found in store.read(store.codes_of("tournament"), attachments=False):
                with suppress(Refusal):
                    if (
                        isinstance(found, Snapshot)
                        and formats.decode(found.code, found.data).under_way
                    ):
                        codes.append(found.code)
        return codes
