"""A room's standings, nights and results, read from its ledger as the bodies of answers."""

from msgspec.json import encode
from msgspec.structs import asdict

from ..rooms.room import Room
from . import spreadsheet
from .ledger import Ledger
from .table import ListedResult, Nights, Results, night, standings
from .tally import Period, Tally, games_of, present_period

NIGHTS_LISTED = 20
RESULTS_LISTED = 50


async def standings_json(ledger: Ledger, period: Period) -> bytes:
    return await ledger.on_tallies([period], _standings, ledger.room, period)


async def nights_json(ledger: Ledger, before: int) -> bytes:
    latest = present_period(ledger.room, "night").number
    numbers, more = _listed(1, min(latest, before - 1), NIGHTS_LISTED)
    return await ledger.on_tallies([Period("night", n) for n in numbers], _nights, numbers, more)


async def results_json(ledger: Ledger, period: Period, before: int) -> bytes:
    first, last = await ledger.on_tallies([period], games_of)
    numbers, more = _listed(first, min(last, before - 1), RESULTS_LISTED)
    results = [
        ListedResult(**asdict(result), recorded=result.game in ledger.room.recorded_games)
        for result in await ledger.results(numbers)
    ]
    return encode(Results(results, more))


async def results_csv(ledger: Ledger) -> bytes:
    rows = [part async for part in ledger.on_all_results(spreadsheet.csv_rows)]
    return "".join([spreadsheet.HEADER, *rows]).encode()


def _standings(tallies: list[Tally], room: Room, period: Period) -> bytes:
    return encode(standings(room, period, tallies[0]))


def _nights(tallies: list[Tally], numbers: range, more: int | None) -> bytes:
    nights = [night(n, tally) for n, tally in zip(numbers, tallies, strict=True) if tally.last_game]
    return encode(Nights(nights, more))


def _listed(first: int, last: int, most: int) -> tuple[range, int | None]:
    """The numbers in one answer, newest first, and the `before` that asks for the next."""
    numbers = range(last, first - 1, -1)
    return numbers[:most], numbers[most - 1] if len(numbers) > most else None
