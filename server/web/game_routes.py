"""The routes for a game's record and review, and for trying one of its decisions again."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response

from ..coach.moves import ShownMove, engine_move
from ..engine.illegal import why_not
from ..engine.reveal import Round
from ..engine.view import SeatView
from ..history import records
from ..history.decisions import decision, view_at
from ..refusals import Refusal
from ..storage.pages import read_heading, read_rounds
from .requests import json_body, json_response, readable_room, whole_number
from .site import site_of


class _Attempt(Struct):
    move: ShownMove


async def game_record(request: Request) -> Response:
    return json_response(records.record(*await _game(request)))


async def game_review(request: Request) -> Response:
    _, heading, rounds = await _game(request)
    return json_response(await site_of(request).reviewer.review(heading, rounds))


async def decision_position(request: Request) -> Response:
    view, _ = await _decision(request)
    return json_response({"seat": view.seat, "legal": view.legal})


async def decision_attempt(request: Request) -> Response:
    view, played = await _decision(request)
    move = engine_move((await json_body(request, _Attempt)).move)
    if not view.legal.allows(move):
        error = why_not(view.rules, view.palifico, move, view.legal)
        raise Refusal(error.reason, **error.params)
    return json_response(decision(view, move, played))


async def _decision(request: Request) -> tuple[SeatView, Round]:
    _, heading, rounds = await _game(request)
    round_index, index = (whole_number(request.path_params[name]) for name in ("round", "decision"))
    return view_at(heading, rounds, round_index, index), rounds[round_index]


async def _game(request: Request) -> tuple[int, records.Heading, list[Round]]:
    room, store = await readable_room(request), site_of(request).worker.store
    number = whole_number(request.path_params["number"])
    heading = await read_heading(store, room, number)
    return number, heading, await read_rounds(store, room.code, number, 0, heading.rounds)
