"""The routes for a room's standings, past nights and results."""

from typing import cast, get_args

from msgspec.structs import asdict
from starlette.requests import Request
from starlette.responses import Response

from ..history import spreadsheet
from ..history.standings import ListedResult, Nights, Results, night, standings
from ..history.tally import Period, PeriodKind, present_period
from ..refusals import Refusal
from ..rooms.room import Room
from ..storage.ledger import Ledger
from ..storage.pages import first_recorded
from . import limits
from .requests import count_request, json_response, readable_room, whole_number
from .site import site_of

NIGHTS_LISTED = 20
RESULTS_LISTED = 50


async def room_standings(request: Request) -> Response:
    ledger = await _ledger(request)
    kind = request.query_params.get("period", "season")
    if kind not in get_args(PeriodKind):
        raise Refusal("bad_message", detail="period must be night, season or all.")
    period = _period(ledger.room, cast(PeriodKind, kind), request.query_params.get("number"))
    return json_response(standings(ledger.room, period, await ledger.tally(period)))


async def past_nights(request: Request) -> Response:
    ledger = await _ledger(request)
    latest = present_period(ledger.room, "night").number
    numbers, before = _listed(request, 1, latest, NIGHTS_LISTED)
    tallies = await ledger.tallies([Period("night", number) for number in numbers])
    nights = [night(n, tally) for n, tally in zip(numbers, tallies, strict=True) if tally.last_game]
    return json_response(Nights(nights, before))


async def night_results(request: Request) -> Response:
    ledger = await _ledger(request)
    tally = await ledger.tally(_period(ledger.room, "night", request.path_params["number"]))
    numbers, before = _listed(request, tally.first_game or 1, tally.last_game, RESULTS_LISTED)
    results = [
        ListedResult(**asdict(result), recorded=result.game >= first_recorded(ledger.room))
        for result in await ledger.results(numbers)
    ]
    return json_response(Results(results, before))


async def results_csv(request: Request) -> Response:
    count_request(request, limits.CSV_COST)
    ledger = await _ledger(request)
    rows = [spreadsheet.csv_rows(results) async for results in ledger.all_results()]
    headers = {
        "cache-control": "no-store",
        "content-disposition": f'attachment; filename="liars-dice-{ledger.room.code}.csv"',
    }
    return Response("".join([spreadsheet.HEADER, *rows]), 200, headers, "text/csv")


async def _ledger(request: Request) -> Ledger:
    return await Ledger.open(site_of(request).worker.store, await readable_room(request))


def _period(room: Room, kind: PeriodKind, typed: str | None) -> Period:
    present = present_period(room, kind)
    number = present.number if typed is None else whole_number(typed)
    if not 1 <= number <= present.number:
        raise Refusal("no_such_period")
    return Period(kind, number)


def _listed(request: Request, first: int, last: int, most: int) -> tuple[range, int | None]:
    """The numbers in one answer, newest first, and the `before` that asks for the next."""
    before = whole_number(request.query_params.get("before", ""))
    numbers = range(min(last, before - 1), first - 1, -1)
    return numbers[:most], numbers[most - 1] if len(numbers) > most else None
