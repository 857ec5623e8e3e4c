"""A stored game's record and review, worked out as JSON in slices that the pool can take."""

import asyncio
import pickle
from collections.abc import Callable
from itertools import islice
from typing import NamedTuple

from msgspec.json import encode

from ..coach.moves import ShownMove, engine_move
from ..engine.illegal import why_not
from ..history import records
from ..history.decisions import count_decisions, decision, decisions, view_at
from ..history.review import review
from ..refusals import Refusal
from ..solo.tells import tells
from ..storage.codec import decode_rounds
from .pool import SIZE, Job

_DECISIONS_IN_A_SLICE = 16


class StoredGame(NamedTuple):
    """Its rounds stay as bytes, since decoding them is part of the work."""

    number: int
    summary: records.GameSummary
    attachments: list[bytes | None]


def record_json(game: StoredGame) -> bytes:
    return encode(records.record(game.number, game.summary, decode_rounds(game.attachments)))


def tells_json(game: StoredGame) -> bytes:
    return encode(tells(game.summary, decode_rounds(game.attachments)))


def position_json(game: StoredGame, round_index: int, index: int) -> bytes:
    view = view_at(game.summary, decode_rounds(game.attachments), round_index, index)
    return encode({"seat": view.seat, "legal": view.legal})


def attempt_json(game: StoredGame, round_index: int, index: int, shown: ShownMove) -> bytes:
    rounds, move = decode_rounds(game.attachments), engine_move(shown)
    view = view_at(game.summary, rounds, round_index, index)
    if not view.legal.allows(move):
        error = why_not(view.rules, view.palifico, move, view.legal)
        raise Refusal(error.reason, **error.params)
    return encode(decision(view, move, rounds[round_index], game.summary.levels))


async def review_json(job: Job, game: StoredGame, report: Callable[[float], None]) -> bytes:
    """`report` is told what share of the decisions has been judged."""
    starts = range(0, await job.run(_count, game), _DECISIONS_IN_A_SLICE)
    to_do, judged = iter(starts), dict[int, bytes]()

    # With one slice in hand for each process, the room's other work gets its turns too.
    async def judge_slices() -> None:
        for start in to_do:
            judged[start] = await job.run(_judge, game, start)
            report(len(judged) / len(starts))

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(SIZE):
                group.create_task(judge_slices())
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None
    return await job.run(_sum_up, game, [judged[start] for start in starts])


def _count(game: StoredGame) -> int:
    return count_decisions(decode_rounds(game.attachments))


def _judge(game: StoredGame, start: int) -> bytes:
    """Pickled here, so that the server passes the decisions on without unpacking them."""
    remaining = decisions(game.summary, decode_rounds(game.attachments), start)
    return pickle.dumps(list(islice(remaining, _DECISIONS_IN_A_SLICE)))


def _sum_up(game: StoredGame, slices: list[bytes]) -> bytes:
    judged = [each for part in slices for each in pickle.loads(part)]
    return encode(review(game.summary, decode_rounds(game.attachments), judged))
