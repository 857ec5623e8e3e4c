"""Skipping to the end of a game that only bots are in."""

import time
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from ..engine.reveal import Round
from ..history.records import rounds_recorded
from ..live.bot_turns import bot_move
from ..live.room import LiveRoom
from ..refusals import Refusal
from ..rooms import playing
from ..rooms.checks import game_in_play
from ..rooms.context import Context
from ..rooms.room import Room
from ..storage.attachments import Attachments, new_attachments, round_attachments
from ..storage.codec import decode_rounds
from ..storage.store import Store
from .pool import Job

_SLICE_S = 0.025


class _Progress(NamedTuple):
    """Passed from slice to slice, as each process works on its own copy of the chance."""

    room: Room
    rng: np.random.Generator
    context: Context
    attachments: Attachments


async def skip(live: LiveRoom, device: str, job: Job) -> int:
    async def step(room: Room) -> tuple[Room, Attachments]:
        playing.require_skippable(room, device)
        rng, context = live.worker.bot_rng(room), live.context(room)
        return await _play_out(job, live.worker.store, room, rng, context)

    return await live.replica.change(step)


async def _play_out(
    job: Job, store: Store, room: Room, rng: np.random.Generator, context: Context
) -> tuple[Room, Attachments]:
    """The room at the game's end, and the attachments that record the rest of it."""
    earlier = await round_attachments(
        store, room.code, room.games, rounds_recorded(game_in_play(room))
    )
    progress = _Progress(room, rng, context, {})
    while progress.room.in_play:
        progress = await job.run(_play_on, earlier, progress)
    return progress.room, progress.attachments


def _play_on(earlier: list[bytes | None], progress: _Progress) -> _Progress:
    room, rng, context, attachments = progress
    end = time.thread_time() + _SLICE_S
    while room.in_play and time.thread_time() < end:
        if room.phase == "reveal":
            room = playing.roll_next_round(room, context)
        history: tuple[Round, ...] = ()
        with suppress(Refusal):  # A damaged record is no reason to stop the game.
            history = decode_rounds([*earlier, *attachments.values()])
        before, room = room, bot_move(room, history, rng, context.now)
        attachments |= new_attachments(before, room)
    return _Progress(room, rng, context, attachments)
