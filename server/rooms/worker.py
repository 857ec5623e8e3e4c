"""What all the rooms of one process share."""

import asyncio
import logging
import time
from collections.abc import Coroutine
from typing import Any

import numpy as np

from .format import encode_room
from .refusal import Refusal, damaged, unavailable
from .room import Room
from .scene import Dealer
from .schedule import Timing
from .stores.base import DamagedRoomError, Store, Stored, StoreDownError
from .stores.clock import StepWatch
from .tally import Tally

log = logging.getLogger("liars_dice")

STORE_ERRORS = (StoreDownError, DamagedRoomError)
FROZEN_MS = 3000
_STEP_MS = 1000


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    return damaged() if isinstance(error, DamagedRoomError) else unavailable()


class Worker:
    def __init__(self, store: Store, timing: Timing) -> None:
        self.store = store
        self.timing = timing
        self.dealer = Dealer()
        self.bot_rng = np.random.default_rng()
        self.tally = Tally()
        self.available = True
        self._clock = StepWatch(_STEP_MS)
        self.note_beat()
        self._commits = 0
        self._tasks: set[asyncio.Task[None]] = set()

    def stamp(self, room: Room) -> Stored:
        self._commits += 1
        return Stored(f"{self.store.worker}-{self._commits}".encode(), encode_room(room))

    def require_store(self) -> None:
        """Refuse at once in an outage, rather than queue for a timeout."""
        if not self.available:
            raise unavailable()

    def was_frozen(self) -> bool:
        """As by a laptop's lid, or a step of the clock. Either way, no deadline has passed."""
        return now_ms() - self._beat_at > FROZEN_MS or self.clock_step() != 0

    def clock_step(self) -> int:
        """How far the clock has jumped since the last beat, or 0."""
        return self._clock.step(now_ms())

    def note_beat(self) -> None:
        self._beat_at = now_ms()
        self._clock.note(self._beat_at)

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
