"""The table of JSON routes, and the routes about the server itself."""

import io
import re
from functools import cache, lru_cache

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from ..history import records
from ..history.review import Review
from ..refusals import Refusal
from ..solo.daily import Daily
from ..solo.tells import Tells
from ..standings.table import Nights, Results, Standings
from ..tournaments.view import Board
from . import limits, protocol
from .daily_route import daily_five
from .game_routes import decision_attempt, decision_position, game_record, game_review, game_tells
from .proxies import is_on_this_machine
from .requests import count_request, json_response
from .room_routes import create_room, describe_room, find_room, list_my_rooms
from .site import site_of
from .standings_routes import night_results, past_nights, results_csv, results_xlsx, room_standings
from .tournament_routes import create_tournament, tournament_board, tournament_csv

_INVITATION = re.compile(r"https?://\S+")


async def describe_server(request: Request) -> Response:
    settings = count_request(request).settings
    lan_url = settings.lan_url if is_on_this_machine(request) else None
    clubs = {} if settings.max_clubs else {"clubs": False}
    return json_response({"public_url": settings.public_url, "lan_url": lan_url, **clubs})


async def qr_code(request: Request) -> Response:
    count_request(request, limits.QR_CODE_COST)
    url = request.query_params.get("url", "")
    if not _INVITATION.fullmatch(url) or len(url.encode()) > 200:
        raise Refusal("bad_qr_address")
    return Response(_qr_svg(url), 200, {"cache-control": "max-age=86400"}, "image/svg+xml")


async def message_schema(request: Request) -> Response:
    count_request(request)
    return json_response(published_schema())


async def health(request: Request) -> Response:
    worker = site_of(request).worker
    worker.require_store()
    await worker.store.ping()
    return json_response({"status": "ok"})


async def socket_without_upgrade(request: Request) -> Response:
    limits.require_own_origin(request, site_of(request).settings)
    raise Refusal("upgrade_required")


@cache
def published_schema() -> bytes:
    schema = protocol.schema(
        records.Record, Review, Standings, Nights, Results, Daily, Tells, Board
    )
    return msgspec.json.format(protocol.encode(schema), indent=1) + b"\n"


@lru_cache(maxsize=256)
def _qr_svg(url: str) -> bytes:
    import segno  # Slow to import, and not needed to start.

    drawn = io.BytesIO()
    # Any mask scans, and trying all eight would hold up the tables.
    code = segno.make_qr(url, error="m", mask=2)
    code.save(drawn, kind="svg", scale=8, border=3, light="#fff", omitsize=True, xmldecl=False)
    return drawn.getvalue()


_DECISION = "/api/rooms/{code}/games/{number}/review/{round}/{decision}"
ROUTES = [
    Route("/api/rooms", create_room, methods=["POST"]),
    Route("/api/my-rooms", list_my_rooms, methods=["POST"]),
    Route("/api/find", find_room),
    Route("/api/rooms/{code}", describe_room),
    Route("/api/rooms/{code}/games/{number}", game_record),
    Route("/api/rooms/{code}/games/{number}/review", game_review),
    Route("/api/rooms/{code}/games/{number}/tells", game_tells),
    Route("/api/rooms/{code}/standings", room_standings),
    Route("/api/rooms/{code}/nights", past_nights),
    Route("/api/rooms/{code}/nights/{number}", night_results),
    Route("/api/rooms/{code}/results.csv", results_csv),
    Route("/api/rooms/{code}/results.xlsx", results_xlsx),
    Route(_DECISION, decision_position),
    Route(_DECISION, decision_attempt, methods=["POST"]),
    Route("/api/daily/{date}", daily_five),
    Route("/api/tournaments", create_tournament, methods=["POST"]),
    Route("/api/tournaments/{code}", tournament_board),
    Route("/api/tournaments/{code}/results.csv", tournament_csv),
    Route("/api/server", describe_server),
    Route("/api/qr", qr_code),
    Route("/api/schema", message_schema),
    Route("/healthz", health),
    Route("/ws/{code}", socket_without_upgrade, methods=["GET", "POST"]),
    Route("/ws/tournaments/{code}", socket_without_upgrade, methods=["GET", "POST"]),
]
