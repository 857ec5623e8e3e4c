"""The routes that make a tournament, and give its board and its results."""

from starlette.requests import Request
from starlette.responses import Response

from ..tournaments.settings import NewTournament
from ..tournaments.spreadsheet import results_csv
from ..tournaments.view import Views
from . import limits
from .requests import asking_device, count_request, download, json_body, json_response


async def create_tournament(request: Request) -> Response:
    site = count_request(request)
    limits.require_own_origin(request, site.settings)
    wanted = await json_body(request, NewTournament)
    async with site.limits.making_tournament(limits.address_of(request)):
        code, token = await site.tournaments.create(wanted)
    return json_response({"code": code, "token": token}, 201)


async def tournament_board(request: Request) -> Response:
    return json_response((await _requested(request)).board())


async def tournament_csv(request: Request) -> Response:
    tournament = (await _requested(request)).tournament
    return download(results_csv(tournament), f"liars-dice-{tournament.code}.csv", "text/csv")


async def _requested(request: Request) -> Views:
    site = count_request(request)
    code, guessing = await site.look_up(request, wanted="tournament")
    live = site.tournaments.live(code)
    await live.read()
    if guessing and not live.tournament.belongs(asking_device(request, code) or ""):
        raise guessing
    return live.views
