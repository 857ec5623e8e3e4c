"""Reading and writing a room's results and tallies, which are stored as its attachments.

`result.G` is the result of game G. `night.N`, `season.N` and `all.1` are tallies, which can always
be counted again from the results. A ledger only gathers `changes`, and its own reads see them.
The room's next commit stores them, and fails if another commit has come between.

Attachments are passed on as bytes, since large ones are decoded in another process.
"""

from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from typing import Self, TypeVar, TypeVarTuple, get_args

from msgspec.structs import replace

from ..engine.reveal import Round
from ..history.records import GameSummary
from ..refusals import Refusal
from ..rooms.room import Room
from ..storage.attachments import Attachments, read_summary, round_attachments, size_of
from ..storage.codec import decode_rounds
from ..storage.store import Store
from ..work.pool import Job
from .formats import decode_result, decode_tally, encode
from .results import Result, result_of
from .tally import Period, PeriodKind, Tally, add_results, periods_of, present_period, with_wins

T = TypeVar("T")
Args = TypeVarTuple("Args")

_RESULTS_IN_A_SLICE = 250


class Ledger:
    def __init__(self, store: Store, job: Job, room: Room, changes: Attachments) -> None:
        self.room = room
        self.changes = dict(changes)
        self._store = store
        self._job = job

    @classmethod
    async def open(
        cls, store: Store, job: Job, room: Room, changes: Attachments | None = None
    ) -> Self:
        """Also does the counting and scoring that an older format left undone."""
        ledger = cls(store, job, room, changes or {})
        if room.recount:
            # A period may have lost all of its results, and would then keep its old tally.
            for kind, last in (present_period(room, kind) for kind in get_args(PeriodKind)):
                numbers = range(1, min(last, room.games + 1) + 1)
                ledger.changes |= {_tally_key(Period(kind, number)): None for number in numbers}
            await ledger.recount()
        for number in range(1, min(room.unscored, room.games) + 1):
            await ledger.score(number)
        return ledger

    async def close(self) -> tuple[Room, Attachments]:
        """What to commit: the room, with tonight's wins on its seats, and the changes."""
        room = replace(self.room, unscored=0, recount=False)
        room = await self.on_tallies([present_period(room, "night")], _with_wins, room)
        return room, self.changes

    async def attachments(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        stored = [key for key in keys if key not in self.changes]
        found = dict(zip(stored, await self._store.attachments(code, stored), strict=True))
        return [found[key] if key in found else self.changes[key] for key in keys]

    async def score(self, number: int) -> None:
        """Adds a game's result, if it has one. A damaged record must not stop a table."""
        try:
            summary = await read_summary(self, self.room, number)
        except Refusal:
            return
        if summary.winners:
            attachments = await round_attachments(self, self.room.code, number, summary.rounds)
            result = await self._run(_result, attachments, self.room, number, summary)
            self.changes |= await self.on_tallies(periods_of(result), _with_result, result)

    async def results(self, numbers: Sequence[int]) -> list[Result]:
        """For a few. Games that were ended early, or whose attachment is damaged, are left out."""
        return _decoded_results(await self._result_attachments(numbers))

    def on_all_results(
        self, work: Callable[[list[Result], *Args], T], *args: *Args
    ) -> AsyncIterator[T]:
        return self.on_results(range(1, self.room.games + 1), work, *args)

    async def on_results(
        self, games: range, work: Callable[[list[Result], *Args], T], *args: *Args
    ) -> AsyncIterator[T]:
        """Runs `work` on each slice of these games' results, oldest first."""
        async for attachments in self._result_slices(games):
            yield await self._run(_on_results, attachments, work, args)

    async def on_tallies(
        self, periods: Sequence[Period], work: Callable[[list[Tally], *Args], T], *args: *Args
    ) -> T:
        keys = list(map(_tally_key, periods))
        try:
            return await self._run(
                _on_tallies, await self.attachments(self.room.code, keys), work, args
            )
        except Refusal as refusal:
            if refusal.code != "room_unreadable":
                raise
        self.changes |= dict.fromkeys(keys)
        await self.recount()
        return await self._run(
            _on_tallies, await self.attachments(self.room.code, keys), work, args
        )

    async def recount(self) -> None:
        """Counts every tally again from the results."""
        counted: Attachments = {}
        unfinished: dict[Period, bytes] = {}
        async for attachments in self._result_slices(range(1, self.room.games + 1)):
            size = size_of([*attachments, *unfinished.values()])
            tallies, unfinished = await self._job.run_by_size(size, _count, attachments, unfinished)
            counted |= tallies
        self.changes |= counted

    async def _run(
        self,
        work: Callable[[list[bytes | None], *Args], T],
        attachments: list[bytes | None],
        *args: *Args,
    ) -> T:
        return await self._job.run_by_size(size_of(attachments), work, attachments, *args)

    async def _result_slices(self, numbers: range) -> AsyncIterator[list[bytes | None]]:
        for start in range(0, len(numbers), _RESULTS_IN_A_SLICE):
            yield await self._result_attachments(numbers[start : start + _RESULTS_IN_A_SLICE])

    async def _result_attachments(self, numbers: Sequence[int]) -> list[bytes | None]:
        return await self.attachments(self.room.code, list(map(_result_key, numbers)))


def result_attachment(result: Result) -> Attachments:
    return {_result_key(result.game): encode(result)}


def _result(
    attachments: list[bytes | None], room: Room, number: int, summary: GameSummary
) -> Result:
    rounds: tuple[Round, ...] = ()
    with suppress(Refusal):
        rounds = decode_rounds(attachments)
    return result_of(room, number, summary, rounds)


def _with_wins(tonight: list[Tally], room: Room) -> Room:
    return with_wins(room, tonight[0])


def _with_result(tallies: list[Tally], result: Result) -> Attachments:
    attachments = result_attachment(result)
    for period, tally in zip(periods_of(result), tallies, strict=True):
        # A reader of an older room may find that a commit has scored its games meanwhile.
        if result.game > tally.last_game:
            add_results(tally, [result])
        attachments[_tally_key(period)] = encode(tally)
    return attachments


def _count(
    attachments: list[bytes | None], unfinished: dict[Period, bytes]
) -> tuple[Attachments, dict[Period, bytes]]:
    """The tallies of these results, and those of them that the next results may add to."""
    results, by_period = _decoded_results(attachments), defaultdict(list)
    for result in results:
        for period in periods_of(result):
            by_period[period].append(result)
    counted = {}
    for period, some in by_period.items():
        tally = decode_tally(unfinished[period]) if period in unfinished else Tally()
        add_results(tally, some)
        counted[period] = encode(tally)
    if results:
        unfinished = {period: counted[period] for period in periods_of(results[-1])}
    return {_tally_key(period): attachment for period, attachment in counted.items()}, unfinished


def _on_results(
    attachments: list[bytes | None], work: Callable[[list[Result], *Args], T], args: tuple[*Args]
) -> T:
    return work(_decoded_results(attachments), *args)


def _on_tallies(
    attachments: list[bytes | None], work: Callable[[list[Tally], *Args], T], args: tuple[*Args]
) -> T:
    return work(
        [decode_tally(attachment) if attachment else Tally() for attachment in attachments], *args
    )


def _decoded_results(attachments: list[bytes | None]) -> list[Result]:
    results = []
    for attachment in filter(None, attachments):
        with suppress(Refusal):
            results.append(decode_result(attachment))
    return results


def _result_key(number: int) -> str:
    return f"result.{number}"


def _tally_key(period: Period) -> str:
    return f"{period.kind}.{period.number}"
