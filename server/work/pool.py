"""A few processes for work whose cost grows with a game, so that no table waits for it.

Work comes in slices of some tens of milliseconds, and the rooms take turns. A slice is a pure
function, so one that is lost with its process can simply be run again.
"""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from typing import Protocol, TypeVar, TypeVarTuple

from ..refusals import Refusal

log = logging.getLogger("liars_dice")

T = TypeVar("T")
Args = TypeVarTuple("Args")

SIZE = min(2, os.cpu_count() or 1)
# Work on fewer bytes than this takes a millisecond or two, so a process is not worth starting.
SMALL_BYTES = 48 * 1024
# Work that stays on the event loop keeps every table waiting, so it is charged for at this rate.
LOOP_RATE = 10
_ATTEMPTS = 3
_NICENESS = 5


class Budget(Protocol):
    """The CPU seconds that somebody may still use."""

    def take(self, seconds: float, /) -> bool: ...

    def owe(self, seconds: float, /) -> None: ...


class Pool:
    def __init__(self, size: int = SIZE) -> None:
        self._size = self._free = size
        self._executor: ProcessPoolExecutor | None = None
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}
        """By room, with the room whose turn is next first."""

    async def run(
        self, code: str, work: Callable[[*Args], T], *args: *Args, budget: Budget | None = None
    ) -> T:
        """A slice cancelled in the queue never runs. One that has begun is always paid for."""
        await self._take_turn(code)
        # A slice that has begun cannot be stopped, so it keeps its process until it ends.
        running = asyncio.create_task(self._run_now(work, args, budget))
        running.add_done_callback(self._on_finished)
        return await asyncio.shield(running)

    async def close(self) -> None:
        if executor := self._executor:
            self._executor = None
            await asyncio.to_thread(executor.shutdown, cancel_futures=True)

    async def _take_turn(self, code: str) -> None:
        if self._free:
            self._free -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        self._waiting.setdefault(code, deque()).append(turn)
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self._pass_turn()
            raise

    def _on_finished(self, running: asyncio.Task[T]) -> None:
        if not running.cancelled():
            running.exception()  # Otherwise asyncio reports one whose asker has left.
        self._pass_turn()

    def _pass_turn(self) -> None:
        while self._waiting:
            code = next(iter(self._waiting))
            turns = self._waiting.pop(code)
            turn = turns.popleft()
            if turns:
                self._waiting[code] = turns
            if not turn.cancelled():
                turn.set_result(None)
                return
        self._free += 1

    async def _run_now(
        self, work: Callable[[*Args], T], args: tuple[*Args], budget: Budget | None
    ) -> T:
        for _ in range(_ATTEMPTS):
            # A fork would copy the server's sockets, and keep them open.
            spawn = multiprocessing.get_context("spawn")
            executor = self._executor or ProcessPoolExecutor(self._size, spawn, _start_member)
            self._executor = executor
            try:
                outcome, seconds = await asyncio.wrap_future(executor.submit(_timed, work, args))
                return _paid_for(outcome, seconds, budget)
            except (BrokenProcessPool, OSError) as error:
                if self._executor is executor:
                    log.warning("The pool lost a process, and starts again. %s", error)
                    self._executor = None
                    executor.shutdown(wait=False)
        raise Refusal("work_failed")


@dataclass(frozen=True)
class Job:
    """The slices of one request: which room's turns they take, and who pays for them."""

    pool: Pool
    code: str
    budget: Budget | None = None

    async def run(self, work: Callable[[*Args], T], *args: *Args) -> T:
        self._check()
        return await self.pool.run(self.code, work, *args, budget=self.budget)

    async def run_by_size(self, size: int, work: Callable[[*Args], T], *args: *Args) -> T:
        """`size` is how many stored bytes the work reads. Small work is done here and now."""
        if size > SMALL_BYTES:
            return await self.run(work, *args)
        self._check()
        outcome, seconds = _timed(work, args)
        return _paid_for(outcome, seconds * LOOP_RATE, self.budget)

    def _check(self) -> None:
        if self.budget and not self.budget.take(0):
            raise Refusal("too_much_work")


def _timed(work: Callable[[*Args], T], args: tuple[*Args]) -> tuple[T | Refusal, float]:
    """A refusal is returned, as it can take as much work as an answer."""
    began = time.thread_time()
    try:
        return work(*args), time.thread_time() - began
    except Refusal as refusal:
        return refusal, time.thread_time() - began


def _paid_for(outcome: T | Refusal, seconds: float, budget: Budget | None) -> T:
    if budget:
        budget.owe(seconds)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


def _start_member() -> None:
    """A member gives way to the tables, leaves Ctrl-C to the server, and never outlives it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
