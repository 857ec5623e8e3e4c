"""A timer that goes by the wall clock, and can be moved. A run that fails is tried again."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from ..refusals import Refusal
from ..storage.clock import now_ms
from .worker import STORE_ERRORS, Worker, log

AT_ONCE = 0
_RETRY_MS = 500
_RETRY_AFTER_FAULT_MS = 5000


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
        self._worker.spawn(self._run_or_retry())

    async def _run_or_retry(self) -> None:
        try:
            await self._run()
        except (Refusal, *STORE_ERRORS):
            self.set(now_ms() + _RETRY_MS)
        except Exception:
            log.exception("A timer failed, and will be tried again")
            self.set(now_ms() + _RETRY_AFTER_FAULT_MS)
