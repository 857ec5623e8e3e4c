"""The routes for a room's standings, past nights and results."""

from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import TypeVarTuple, cast, get_args

from starlette.requests import Request
from starlette.responses import Response

from ..refusals import Refusal
from ..rooms.room import Room
from ..standings import reports, workbook
from ..standings.ledger import Ledger
from ..standings.tally import Period, PeriodKind, present_period
from .requests import download, job_for, json_response, readable_room, whole_number
from .site import site_of

Args = TypeVarTuple("Args")

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_LONGEST_WORDS = 100


async def room_standings(request: Request) -> Response:
    room = await readable_room(request)
    kind = request.query_params.get("period", "season")
    if kind not in get_args(PeriodKind):
        raise Refusal("bad_message", detail="period must be night, season or all.")
    period = _period(room, cast(PeriodKind, kind), request.query_params.get("number"))
    body = await _answer(request, room, reports.standings_json, period)
    return json_response(body)


async def past_nights(request: Request) -> Response:
    room = await readable_room(request)
    return json_response(await _answer(request, room, reports.nights_json, _before(request)))


async def night_results(request: Request) -> Response:
    room = await readable_room(request)
    night = _period(room, "night", request.path_params["number"])
    body = await _answer(request, room, reports.results_json, night, _before(request))
    return json_response(body)


async def results_csv(request: Request) -> Response:
    room = await readable_room(request)
    body = await _answer(request, room, reports.results_csv)
    return download(body, f"liars-dice-{room.code}.csv", "text/csv")


async def results_xlsx(request: Request) -> Response:
    room = await readable_room(request)
    asked = request.query_params
    words = tuple((key, asked[key]) for key in workbook.WORDS if asked.get(key))
    if any(len(text) > _LONGEST_WORDS for _, text in words):
        raise Refusal("bad_message", detail=f"A heading is at most {_LONGEST_WORDS} characters.")
    reader = workbook.Reader(asked.get("zone", "UTC"), asked.get("dir") == "rtl", words)
    report = partial(workbook.results_xlsx, job=job_for(request, room), reader=reader)
    body = await _shared(request, room, reader, report)
    return download(body, f"liars-dice-{room.code}.xlsx", _XLSX)


async def _answer(
    request: Request, room: Room, report: Callable[[Ledger, *Args], Awaitable[bytes]], *args: *Args
) -> bytes:
    return await _shared(request, room, (report, *args), lambda ledger: report(ledger, *args))


async def _shared(
    request: Request, room: Room, asked: Hashable, report: Callable[[Ledger], Awaitable[bytes]]
) -> bytes:
    """Those who have `asked` the same of a room that has not changed share one answer."""
    site = site_of(request)

    async def work(_: object) -> bytes:
        ledger = await Ledger.open(site.worker.store, job_for(request, room), room)
        return await report(ledger)

    key = (room.code, room.version, room.changed_at, asked)
    return await site.answers.wait_for(request, key, work)


def _period(room: Room, kind: PeriodKind, typed: str | None) -> Period:
    present = present_period(room, kind)
    number = present.number if typed is None else whole_number(typed)
    if not 1 <= number <= present.number:
        raise Refusal("no_such_period")
    return Period(kind, number)


def _before(request: Request) -> int:
    return whole_number(request.query_params.get("before", ""))
