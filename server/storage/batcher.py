"""Group commit: one batch is in flight, and whatever arrives meanwhile makes the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, Generic, TypeVar

from .store import StoreDownError

Job = TypeVar("Job")


class Batcher(Generic[Job]):
    def __init__(self, run: Callable[[list[Job]], Awaitable[list[Any]]]) -> None:
        """`run` gives a result for each job, or raises for them all."""
        self._run = run
        self._jobs: list[Job] = []
        self._answers: list[asyncio.Future[Any]] = []
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    def submit(self, job: Job) -> asyncio.Future[Any]:
        if self._closed:
            raise StoreDownError("The store is closed.")
        loop = asyncio.get_running_loop()
        answer = loop.create_future()
        self._jobs.append(job)
        self._answers.append(answer)
        if self._task is None:
            self._task = loop.create_task(self._drain())
        return answer

    async def close(self, wait_s: float) -> None:
        self._closed = True
        if (task := self._task) is not None:
            await asyncio.wait([task], timeout=wait_s)
            task.cancel()
            await asyncio.wait([task])

    async def _drain(self) -> None:
        answers: list[asyncio.Future[Any]] = []
        try:
            while self._jobs:
                jobs, answers, self._jobs, self._answers = self._jobs, self._answers, [], []
                try:
                    results = await self._run(jobs)
                except Exception as error:
                    results = [error] * len(jobs)
                for answer, result in zip(answers, results, strict=True):
                    settle(answer, result)
        except asyncio.CancelledError:
            for answer in (*answers, *self._answers):
                settle(answer, StoreDownError("The store is closed."))
            raise
        finally:
            self._task = None


def settle(answer: asyncio.Future[Any] | None, result: object) -> None:
    if answer is None or answer.done():
        return  # Nobody is waiting. Cancelling a caller does not cancel its job.
    if isinstance(result, Exception):
        answer.set_exception(result)
    else:
        answer.set_result(result)
