"""A worker's rooms: opening them, finding them, and keeping them in step with the store."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

import msgspec

from ..engine.rules import Rules
from ..refusals import Refusal
from ..rooms.room import Room, new_room
from ..storage.codec import decode_stored_room
from ..storage.store import Heartbeat, Stored, StoreFullError
from .codes import device_id, new_code, new_token
from .metrics import Metrics
from .room import LiveRoom
from .worker import STORE_ERRORS, Worker, log, now_ms

BEAT_S = 1.0
BEAT_WHILE_DOWN_S = 0.25
_BEATS_BETWEEN_SWEEPS = 5
# More than one, as the other workers may still be reconnecting.
_ROLL_CALLS = 3
_SKEW_MS = 2000
# After a step, the other workers' last reports were made before it.
_SETTLING_MS = 15_000


class Hub:
    def __init__(self, worker: Worker, ttl_ms: int, max_rooms: int) -> None:
        self.worker = worker
        self.heartbeat = Heartbeat({}, 0)
        self._ttl_ms = ttl_ms
        self._max_rooms = max_rooms
        self._live: dict[str, LiveRoom] = {}
        self._roll_calls = 0
        self._compare_clocks_from = 0
        self._ahead: set[str] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.worker.store.open(self)
        await self.beat()
        heart = asyncio.create_task(self._keep_beating())
        try:
            yield
        finally:
            heart.cancel()
            await asyncio.wait([heart])
            await self.worker.finish(wait_s=0.5)
            await self.worker.store.close()

    async def create_room(
        self, rules: Rules, fill: Callable[[Room], Room] = lambda room: room
    ) -> tuple[str, str]:
        """Gives the code and the host's token. `fill` sets the room up before it is stored."""
        self.worker.require_store()
        token = new_token()
        while True:
            code = new_code()
            room = new_room(code, device_id(code, token), rules, now_ms())
            stored = self.worker.stamp(fill(room))
            try:
                if await self.worker.store.create(code, stored, self._max_rooms):
                    return code, token
            except StoreFullError:
                raise Refusal("server_full") from None

    async def read_room(self, code: str) -> Room:
        self.worker.require_store()
        stored = await self.worker.store.load(code)
        if stored is None:
            raise Refusal("room_not_found")
        return decode_stored_room(code, stored.data)

    def live_room(self, code: str) -> LiveRoom:
        """Call `admit` on it with no wait in between: it goes back to sleep when it is empty."""
        self.worker.require_store()
        if code not in self._live:
            self._live[code] = LiveRoom(code, self.worker, self._on_asleep)
        return self._live[code]

    async def beat(self) -> None:
        worker = self.worker
        worker.metrics.live_rooms, worker.metrics.clock = len(self._live), now_ms()
        try:
            heartbeat = await worker.store.beat(msgspec.json.encode(worker.metrics))
        except STORE_ERRORS as error:
            if worker.available:
                log.error("The store is down. %s", error)
                self._set_available(False)
            return
        gone, self.heartbeat = self.heartbeat.workers.keys() - heartbeat.workers.keys(), heartbeat
        frozen, step = worker.was_frozen(), worker.clock_step()
        worker.note_beat()
        if step:
            log.warning("The clock jumped by %+d s. Timers start afresh.", round(step / 1000))
            self._compare_clocks_from = now_ms() + _SETTLING_MS
        if not worker.available:
            log.info("The store is back.")
        if frozen or not worker.available:
            self._set_available(True)
        elif gone:
            for live in self._live.values():
                if live.audience.shares_with(gone):
                    live.refresh()

    def on_commit(self, code: str, stored: Stored) -> None:
        if live := self._addressed(code):
            live.replica.on_commit(stored)

    def on_presence(self, code: str, worker: str, presence: bytes) -> None:
        # Even a worker that dies before the next beat must be seen to have gone.
        self.heartbeat.workers.setdefault(worker, b"{}")
        if live := self._addressed(code):
            live.on_presence(worker, presence)

    def on_message(self, code: str, message: bytes) -> None:
        if (live := self._addressed(code)) and message:
            live.on_message(message)

    def on_gap(self) -> None:
        self._roll_calls = _ROLL_CALLS
        for live in self._live.values():
            live.refresh()

    def _compare_clocks(self) -> None:
        """A report can be late but never early, so one from the future proves a difference."""
        now = now_ms()
        if now < self._compare_clocks_from or self.worker.clock_step():
            return
        leads = {
            other: msgspec.json.decode(report, type=Metrics).clock - now
            for other, report in self.heartbeat.workers.items()
        }
        ahead = {other for other, lead in leads.items() if lead > _SKEW_MS}
        if ahead - self._ahead:
            log.warning(
                "Another worker's clock is about %d s ahead of this one's, so timers will be wrong."
                " Keep the machines' clocks in step.",
                round(max(leads.values()) / 1000),
            )
        self._ahead = (self._ahead | ahead) & leads.keys()

    def _addressed(self, code: str) -> LiveRoom | None:
        """News of a room that this worker has left means that the store lost its leaving."""
        if code not in self._live:
            self.worker.spawn(self._leave_again(code))
        return self._live.get(code)

    async def _leave_again(self, code: str) -> None:
        if code not in self._live:
            with suppress(*STORE_ERRORS):
                await self.worker.store.leave(code)

    async def _call_the_roll(self) -> None:
        """An empty message, to which a worker that is no longer in the room replies by leaving."""
        others = set(self.heartbeat.workers)
        shared = [code for code, live in self._live.items() if live.audience.shares_with(others)]
        with suppress(*STORE_ERRORS):
            for code in shared:
                await self.worker.store.tell(code, b"")

    def _on_asleep(self, live: LiveRoom) -> None:
        if self._live.get(live.code) is live:
            del self._live[live.code]

    def _set_available(self, available: bool) -> None:
        self.worker.available = available
        for live in self._live.values():
            live.audience.wake(now_ms())
            live.refresh()
            live.show_all()

    async def _keep_beating(self) -> None:
        while True:
            for _ in range(_BEATS_BETWEEN_SWEEPS):
                await asyncio.sleep(BEAT_S if self.worker.available else BEAT_WHILE_DOWN_S)
                await self.beat()
            self._compare_clocks()
            if self._roll_calls:
                self._roll_calls -= 1
                self.worker.spawn(self._call_the_roll())
            # Reading a room that has expired closes its sockets.
            oldest = now_ms() - self._ttl_ms
            for live in self._live.values():
                if live.audience.viewers and live.room.changed_at < oldest:
                    live.refresh()
