"""The routes for a game's record and review, and for trying one of its decisions again."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Self, TypeVarTuple

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from ..coach.moves import ShownMove
from ..history.records import GameSummary
from ..storage.attachments import read_summary, round_attachments, size_of
from ..storage.store import Store
from ..work import analysis
from ..work.analysis import StoredGame
from ..work.pool import Job
from .requests import job_for, json_body, json_response, readable_room, whole_number
from .site import site_of

Args = TypeVarTuple("Args")

# Without the second, nginx would hold the lines back until the last.
_STREAMED = {"cache-control": "no-store", "x-accel-buffering": "no"}


class _Attempt(Struct):
    move: ShownMove


@dataclass(frozen=True)
class _AskedGame:
    """The game that a request names. Its rounds are read only if the answer is not at hand."""

    store: Store
    job: Job
    number: int
    summary: GameSummary

    @classmethod
    async def of(cls, request: Request) -> Self:
        room, store = await readable_room(request), site_of(request).worker.store
        number = whole_number(request.path_params["number"])
        return cls(store, job_for(request, room), number, await read_summary(store, room, number))

    async def key(self, kind: str) -> Hashable:
        """The last round's salt tells this game from any other, even after a restore."""
        rounds, code = self.summary.rounds, self.job.code
        last = await round_attachments(self.store, code, self.number, rounds, max(0, rounds - 1))
        return kind, code, self.number, self.summary, *last

    async def read(self) -> StoredGame:
        attachments = await round_attachments(
            self.store, self.job.code, self.number, self.summary.rounds
        )
        return StoredGame(self.number, self.summary, attachments)

    async def run(self, work: Callable[[StoredGame, *Args], bytes], *args: *Args) -> bytes:
        game = await self.read()
        return await self.job.run_by_size(size_of(game.attachments), work, game, *args)


async def game_record(request: Request) -> Response:
    game, answers = await _AskedGame.of(request), site_of(request).answers
    key = await game.key("record")
    return json_response(
        await answers.wait_for(request, key, lambda _: game.run(analysis.record_json))
    )


async def game_review(request: Request) -> Response:
    game, answers = await _AskedGame.of(request), site_of(request).answers
    key = await game.key("review")

    async def work(report: Callable[[float], None]) -> bytes:
        return await analysis.review_json(game.job, await game.read(), report)

    if "progress" in request.query_params:
        lines = answers.with_progress(key, work)
        return StreamingResponse(lines, 200, _STREAMED, "application/x-ndjson")
    return json_response(await answers.wait_for(request, key, work))


async def game_tells(request: Request) -> Response:
    game = await _AskedGame.of(request)
    return json_response(await game.run(analysis.tells_json))


async def decision_position(request: Request) -> Response:
    game = await _AskedGame.of(request)
    return json_response(await game.run(analysis.position_json, *_place(request)))


async def decision_attempt(request: Request) -> Response:
    game, attempt = await _AskedGame.of(request), await json_body(request, _Attempt)
    return json_response(await game.run(analysis.attempt_json, *_place(request), attempt.move))


def _place(request: Request) -> tuple[int, int]:
    return whole_number(request.path_params["round"]), whole_number(request.path_params["decision"])
