"""A timer that goes by the wall clock, and can be moved."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from ..storage.clock import now_ms
from .worker import Worker

AT_ONCE = 0


class Timer:
    __slots__ = ("_at", "_handle", "_run", "_worker")

    def __init__(self, worker: Worker, run: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self._worker = worker
        self._run = run
        self._handle: asyncio.TimerHandle | None = None
        self._at: int | None = None

    @property
    def is_set(self) -> bool:
        return self._at is not None

    def set(self, at: int | None) -> None:
        if at == self._at:
            return
        if self._handle is not None:
            self._handle.cancel()
        self._handle, self._at = None, at
        if at is not None:
            delay = max(0, at - now_ms()) / 1000
            self._handle = asyncio.get_running_loop().call_later(delay, self._ring)

    def set_by(self, at: int) -> None:
        """Leaves it alone if it will ring sooner."""
        if self._at is None or at < self._at:
            self.set(at)

    def _ring(self) -> None:
        self._handle = self._at = None
        self._worker.spawn(self._run())
