"""The routes for a game's record and review."""

import re

from starlette.requests import Request
from starlette.responses import Response

from ..engine.reveal import Round
from ..history import records
from ..refusals import Refusal
from ..storage.pages import read_heading, read_rounds
from .requests import asking_device, json_response, requested_room
from .site import site_of


async def game_record(request: Request) -> Response:
    return json_response(records.record(*await _game(request)))


async def game_review(request: Request) -> Response:
    _, heading, rounds = await _game(request)
    return json_response(await site_of(request).reviewer.review(heading, rounds))


async def _game(request: Request) -> tuple[int, records.Heading, list[Round]]:
    room, store = await requested_room(request), site_of(request).worker.store
    if room.private and not ((device := asking_device(request, room)) and room.admits(device)):
        raise Refusal("records_private")
    typed = request.path_params["number"]
    number = int(typed) if re.fullmatch("[0-9]{1,9}", typed) else 0
    heading = await read_heading(store, room, number)
    return number, heading, await read_rounds(store, room.code, number, 0, heading.rounds)
