"""A worker's rooms: opening them, finding them, and keeping them in step with the store."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Protocol, TypeVar

import msgspec

from ..engine.rules import Rules
from ..refusals import Refusal
from ..rooms.room import Room, new_room
from ..storage.clock import now_ms
from ..storage.codec import decode_stored_room, encode
from ..storage.store import Allowances, Heartbeat, Stored, StoreFullError
from .clock_skew import SkewWatch
from .codes import device_id, new_code, new_token
from .room import LiveRoom
from .worker import STORE_ERRORS, Worker, log

HEARTBEAT_S = 1.0
HEARTBEAT_WHILE_DOWN_S = 0.25
_HEARTBEATS_BETWEEN_SWEEPS = 5
# The check is repeated, since the other workers may still be reconnecting.
_MEMBERSHIP_CHECKS = 3


class OpenDocument(Protocol):
    """A room or another document that this worker has a replica of."""

    code: str

    def on_commit(self, stored: Stored) -> None: ...

    def on_presence(self, worker: str, report: bytes) -> None: ...

    def on_message(self, frame: bytes) -> None: ...

    def refresh(self) -> None:
        """Its copy may be behind."""

    def wake(self) -> None:
        """The store has gone or come back, or the machine has slept."""

    def shares_with(self, workers: set[str]) -> bool: ...

    def has_expired(self, allowances: Allowances) -> bool: ...


Open = TypeVar("Open", bound=OpenDocument)


class Hub:
    def __init__(self, worker: Worker, allowances: Allowances) -> None:
        self.worker = worker
        self.last_heartbeat = Heartbeat({}, 0)
        self._allowances = allowances
        self._live: dict[str, OpenDocument] = {}
        self._membership_checks_left = 0
        self._skew = SkewWatch()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.worker.store.open(self)
        await self.send_heartbeat()
        heartbeats = asyncio.create_task(self._run_heartbeats())
        try:
            yield
        finally:
            heartbeats.cancel()
            await asyncio.wait([heartbeats])
            await self.worker.finish(wait_s=0.5)
            await self.worker.store.close()

    async def create_room(
        self, rules: Rules, fill: Callable[[Room], Room] = lambda room: room
    ) -> tuple[str, str]:
        """Gives the code and the host's token. `fill` sets the room up before it is stored."""
        token = new_token()

        def make(code: str) -> tuple[bytes, str]:
            room = fill(new_room(code, device_id(code, token), rules, now_ms()))
            return encode(room), room.kind

        try:
            return await self.create(make), token
        except StoreFullError:
            raise Refusal("server_full") from None

    async def create(self, make: Callable[[str], tuple[bytes, str]]) -> str:
        """Stores a document under a new code. `make` gives its bytes and its kind for a code."""
        self.worker.require_store()
        while True:
            data, kind = make(code := new_code())
            if await self.worker.store.create(code, self.worker.stamp(data), kind):
                return code

    async def read_room(self, code: str) -> Room:
        self.worker.require_store()
        stored = await self.worker.store.load(code)
        if stored is None:
            raise Refusal("room_not_found")
        return decode_stored_room(code, stored.data)

    def live_room(self, code: str) -> LiveRoom:
        """Call `admit` on it with no wait in between: an empty room is unloaded."""
        self.worker.require_store()
        return self.opened(code, LiveRoom, lambda: LiveRoom(code, self.worker, self.unload))

    def opened(self, code: str, kind: type[Open], open_it: Callable[[], Open]) -> Open:
        if code not in self._live:
            self._live[code] = open_it()
        if not isinstance(live := self._live[code], kind):
            raise Refusal("unavailable")  # What had this code before is still being unloaded.
        return live

    async def send_heartbeat(self) -> None:
        worker = self.worker
        worker.metrics.live_rooms, worker.metrics.clock = len(self._live), now_ms()
        try:
            heartbeat = await worker.store.heartbeat(msgspec.json.encode(worker.metrics))
        except STORE_ERRORS as error:
            if worker.available:
                log.error("The store is down. %s", error)
                self._set_available(False)
            return
        gone = self.last_heartbeat.workers.keys() - heartbeat.workers.keys()
        self.last_heartbeat = heartbeat
        suspended, step = worker.was_suspended(), worker.clock_step()
        worker.note_heartbeat()
        if step:
            log.warning("The clock jumped by %+d s. Timers start afresh.", round(step / 1000))
            self._skew.on_clock_step(now_ms())
        if not worker.available:
            log.info("The store is back.")
        if suspended or not worker.available:
            self._set_available(True)
        elif gone:
            for live in self._live.values():
                if live.shares_with(gone):
                    live.refresh()

    def on_commit(self, code: str, stored: Stored) -> None:
        if live := self._room_for_message(code):
            live.on_commit(stored)

    def on_presence(self, code: str, worker: str, presence: bytes) -> None:
        # Even a worker that dies before the next heartbeat must be seen to have gone.
        self.last_heartbeat.workers.setdefault(worker, b"{}")
        if live := self._room_for_message(code):
            live.on_presence(worker, presence)

    def on_message(self, code: str, message: bytes) -> None:
        if (live := self._room_for_message(code)) and message:
            live.on_message(message)

    def on_gap(self) -> None:
        self._membership_checks_left = _MEMBERSHIP_CHECKS
        for live in self._live.values():
            live.refresh()

    def _room_for_message(self, code: str) -> OpenDocument | None:
        """A message for a room that this worker has left means that the store lost the leave."""
        if code not in self._live:
            self.worker.spawn(self._leave_again(code))
        return self._live.get(code)

    async def _leave_again(self, code: str) -> None:
        if code not in self._live:
            with suppress(*STORE_ERRORS):
                await self.worker.store.leave(code)

    async def _check_membership(self) -> None:
        """Publishes an empty message, so that a worker wrongly listed in a room leaves it."""
        others = set(self.last_heartbeat.workers)
        shared = [code for code, live in self._live.items() if live.shares_with(others)]
        with suppress(*STORE_ERRORS):
            for code in shared:
                await self.worker.store.publish(code, b"")

    def unload(self, live: OpenDocument) -> None:
        if self._live.get(live.code) is live:
            del self._live[live.code]

    def _set_available(self, available: bool) -> None:
        self.worker.available = available
        for live in self._live.values():
            live.wake()

    async def _run_heartbeats(self) -> None:
        while True:
            for _ in range(_HEARTBEATS_BETWEEN_SWEEPS):
                up = self.worker.available
                await asyncio.sleep(HEARTBEAT_S if up else HEARTBEAT_WHILE_DOWN_S)
                await self.send_heartbeat()
            if not self.worker.clock_step():
                self._skew.compare(self.last_heartbeat.workers, now_ms())
            if self._membership_checks_left:
                self._membership_checks_left -= 1
                self.worker.spawn(self._check_membership())
            # Reading a room that has expired closes its sockets.
            for live in self._live.values():
                if live.has_expired(self._allowances):
                    live.refresh()
