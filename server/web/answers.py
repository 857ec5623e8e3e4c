"""Answers that take work. Those who ask for the same one share it, and recent ones are kept."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeAlias

from starlette.requests import Request

from ..live.worker import STORE_ERRORS, as_refusal
from ..refusals import Refusal
from .protocol import encode

MAX_IN_HAND = 256
_KEPT, _KEPT_BYTES = 64, 16 * 1024 * 1024
_REPORTS_APART_S = 0.25

Work: TypeAlias = Callable[[Callable[[float], None]], Awaitable[bytes]]
"""Makes an answer, and may report what share of it is done."""


class _Answer:
    def __init__(self, work: Work) -> None:
        self.askers: list[Work] = []
        """Each asker's way to make the answer, which that asker pays for."""
        self.share_done = 0.0
        self.body = asyncio.create_task(self._make(work))

    async def _make(self, work: Work) -> bytes:
        """If the asker who pays is over the limit, the next one takes the work on."""
        tried = []
        while True:
            try:
                return await work(self._report)
            except Refusal as refusal:
                tried.append(work)
                others = [other for other in self.askers if other not in tried]
                if refusal.reason != "too_much_work" or not others:
                    raise
                work = others[0]

    def _report(self, share_done: float) -> None:
        self.share_done = share_done


class Answers:
    def __init__(self) -> None:
        self._in_hand: dict[Hashable, _Answer] = {}
        self._kept: dict[Hashable, _Answer] = {}

    async def wait_for(self, request: Request, key: Hashable, work: Work) -> bytes:
        """`key` must differ whenever the answer could."""
        with self._asking(key, work) as answer:
            gone = asyncio.create_task(_until_gone(request))
            either: list[asyncio.Future[object]] = [answer.body, gone]  # type: ignore[list-item]
            try:
                await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
            finally:
                gone.cancel()
            return answer.body.result() if answer.body.done() else b""

    async def with_progress(self, key: Hashable, work: Work) -> AsyncIterator[bytes]:
        """Lines of JSON: how far the work has got, and at last the answer or a refusal."""
        try:
            with self._asking(key, work) as answer:
                while not (await asyncio.wait([answer.body], timeout=_REPORTS_APART_S))[0]:
                    yield encode({"progress": round(answer.share_done, 3)}) + b"\n"
                last = answer.body.result()
        except (Refusal, *STORE_ERRORS) as error:
            last = encode(as_refusal(error).body())
        yield last + b"\n"

    @contextmanager
    def _asking(self, key: Hashable, work: Work) -> Iterator[_Answer]:
        answer = self._kept.get(key) or self._in_hand.get(key)
        if answer is None:
            if len(self._in_hand) >= MAX_IN_HAND:
                raise Refusal("too_many_reviews")
            answer = self._in_hand[key] = _Answer(work)
            answer.body.add_done_callback(partial(self._on_done, key, answer))
        answer.askers.append(work)
        try:
            yield answer
        finally:
            answer.askers.remove(work)
            if not answer.askers and answer.body.cancel():
                del self._in_hand[key]

    def _on_done(self, key: Hashable, answer: _Answer, body: asyncio.Future[bytes]) -> None:
        if self._in_hand.get(key) is answer:
            del self._in_hand[key]
        if body.cancelled() or body.exception():
            return
        self._kept[key] = answer
        while len(self._kept) > _KEPT or self._bytes_kept() > _KEPT_BYTES:
            del self._kept[next(iter(self._kept))]

    def _bytes_kept(self) -> int:
        return sum(len(answer.body.result()) for answer in self._kept.values())


async def _until_gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
