"""What all the rooms of one process share."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from typing import Any

import numpy as np

from ..refusals import Refusal
from ..rooms.context import Context, Dealer, Presence
from ..rooms.room import Room
from ..rooms.schedule import Timing
from ..storage.clock import StepWatch, now_ms
from ..storage.store import DamagedRoomError, Store, Stored, StoreDownError
from .listeners import Listener
from .metrics import Metrics

log = logging.getLogger("liars_dice")

STORE_ERRORS = (StoreDownError, DamagedRoomError)
SUSPENDED_MS = 3000
_STEP_MS = 1000


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    return (
        Refusal("room_damaged") if isinstance(error, DamagedRoomError) else Refusal("unavailable")
    )


class Worker:
    def __init__(self, store: Store, timing: Timing, listeners: Sequence[Listener] = ()) -> None:
        self.store = store
        self.timing = timing
        self.listeners = listeners
        self._dealer = Dealer()
        self._bot_rng = np.random.default_rng()
        self.metrics = Metrics()
        self.available = True
        self._clock = StepWatch(_STEP_MS)
        self.note_heartbeat()
        self._commits = 0
        self._tasks: set[asyncio.Task[None]] = set()

    def context(self, room: Room, presence: Presence) -> Context:
        """With `bot_rng`, the only source of a room's chance. Browser tests seed both by room."""
        return Context(now_ms(), presence, self._dealer)

    def bot_rng(self, room: Room) -> np.random.Generator:
        return self._bot_rng

    def stamp(self, data: bytes) -> Stored:
        self._commits += 1
        return Stored(f"{self.store.worker}-{self._commits}".encode(), data)

    def require_store(self) -> None:
        """Refuse at once in an outage, rather than queue for a timeout."""
        if not self.available:
            raise Refusal("unavailable")

    def was_suspended(self) -> bool:
        """Whether the machine has slept or its clock has jumped. If so, timers start afresh."""
        return now_ms() - self._heartbeat_at > SUSPENDED_MS or self.clock_step() != 0

    def clock_step(self) -> int:
        """How far the clock has jumped since the last heartbeat, or 0."""
        return self._clock.step(now_ms())

    def note_heartbeat(self) -> None:
        self._heartbeat_at = now_ms()
        self._clock.note(self._heartbeat_at)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    async def finish(self, wait_s: float) -> None:
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=wait_s)
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A room's task failed", exc_info=error)
