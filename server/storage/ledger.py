"""A room's results and their running totals, which are pages too.

Page `result.G` is the result of game G. Pages `night.N`, `season.N` and `all.1` are tallies, which
can always be counted again from the results. A ledger writes nothing: it gathers `changes` for the
room's next commit, and reads through them. That commit fails if another has come between.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress

from ..engine.reveal import Round
from ..history.results import Result, result_of
from ..history.tally import Period, Tally, add_results, periods_of
from ..refusals import Refusal
from ..rooms.room import Room
from .codec import decode_result, decode_tally, encode
from .pages import Pages, read_heading, read_rounds
from .store import Store

# Other tables play on between one batch and the next.
_BATCH = 100


class Ledger:
    def __init__(self, store: Store, room: Room, changes: Pages) -> None:
        self.room = room
        self.changes = dict(changes)
        self._store = store

    @classmethod
    async def open(cls, store: Store, room: Room, changes: Pages | None = None) -> "Ledger":
        """Also scores the games that an older format left with no result."""
        ledger = cls(store, room, changes or {})
        for number in range(1, min(room.unscored, room.games) + 1):
            await ledger.score(number)
        return ledger

    async def pages(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        stored = [key for key in keys if key not in self.changes]
        found = dict(zip(stored, await self._store.pages(code, stored), strict=True))
        return [found[key] if key in found else self.changes[key] for key in keys]

    async def score(self, number: int) -> None:
        """Adds a game's result, if it has one. A damaged record must not stop a table."""
        room, rounds = self.room, list[Round]()
        try:
            heading = await read_heading(self, room, number)
        except Refusal:
            return
        if not heading.winners:
            return
        with suppress(Refusal):
            rounds = await read_rounds(self, room.code, number, 0, heading.rounds)
        result = result_of(room, number, heading, rounds)
        periods = periods_of(result)
        for period, tally in zip(periods, await self.tallies(periods), strict=True):
            add_results(tally, [result])
            self.changes[_tally_key(period)] = encode(tally)
        self.put(result)

    def put(self, result: Result) -> None:
        self.changes[_result_key(result.game)] = encode(result)

    async def results(self, numbers: Sequence[int]) -> list[Result]:
        """Games that were ended early, or whose page is damaged, are left out."""
        results = []
        for page in await self.pages(self.room.code, list(map(_result_key, numbers))):
            with suppress(Refusal):
                results += [decode_result(page)] if page else []
        return results

    async def all_results(self) -> AsyncIterator[list[Result]]:
        numbers = range(1, self.room.games + 1)
        for start in range(0, len(numbers), _BATCH):
            yield await self.results(numbers[start : start + _BATCH])

    async def tally(self, period: Period) -> Tally:
        [tally] = await self.tallies([period])
        return tally

    async def tallies(self, periods: Sequence[Period]) -> list[Tally]:
        pages = await self.pages(self.room.code, list(map(_tally_key, periods)))
        try:
            return [decode_tally(page) if page else Tally() for page in pages]
        except Refusal:
            counted = await self.recount()
            return [counted.get(period) or Tally() for period in periods]

    async def recount(self) -> dict[Period, Tally]:
        """Counts every tally again from the results."""
        tallies: defaultdict[Period, Tally] = defaultdict(Tally)
        async for results in self.all_results():
            by_period = defaultdict(list)
            for result in results:
                for period in periods_of(result):
                    by_period[period].append(result)
            for period, some in by_period.items():
                add_results(tallies[period], some)
        self.changes |= {_tally_key(period): encode(tally) for period, tally in tallies.items()}
        return tallies


def _result_key(number: int) -> str:
    return f"result.{number}"


def _tally_key(period: Period) -> str:
    return f"{period.kind}.{period.number}"
