"""Reviews are worked out one at a time, in the gaps between live tables' moves."""

import asyncio

from ..engine.reveal import Round
from ..history.decisions import decisions
from ..history.records import Heading
from ..history.review import review
from ..refusals import Refusal
from .protocol import encode

MAX_WAITING = 64
_KEPT = 16


class Reviewer:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._waiting = 0
        # A whole table opens the same review at once.
        self._recent: dict[tuple[str, ...], bytes] = {}

    async def review(self, heading: Heading, rounds: list[Round]) -> bytes:
        if not rounds:
            return encode(review(heading, [], []))
        key = tuple(played.commitment for played in rounds)
        if key in self._recent:
            return self._recent[key]
        if self._waiting >= MAX_WAITING:
            raise Refusal("too_many_reviews")
        self._waiting += 1
        try:
            async with self._lock:
                if key not in self._recent:
                    self._recent[key] = await _work_out(heading, rounds)
                    if len(self._recent) > _KEPT:
                        del self._recent[next(iter(self._recent))]
                return self._recent[key]
        finally:
            self._waiting -= 1


async def _work_out(heading: Heading, rounds: list[Round]) -> bytes:
    judged = []
    for decision in decisions(heading, rounds):
        judged.append(decision)
        # This yields to the tables. A thread would hold the interpreter's lock for 5 ms at a time.
        await asyncio.sleep(0.001)
    return encode(review(heading, rounds, judged))
