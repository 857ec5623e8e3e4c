"""The coach's answers during a game: a hint, and the read."""

from collections.abc import Callable
from typing import TypeVar

from ..coach.advice import Advice, advise
from ..coach.read import Levels
from ..coach.working import TableRead, read_table
from ..engine.game import seat_view
from ..engine.view import SeatView
from ..live.room import LiveRoom
from ..rooms.checks import game_in_play
from ..rooms.playing import ask_for_hint, ask_for_read
from ..rooms.room import Room
from ..storage.attachments import Attachments
from .pool import Job

T = TypeVar("T")


async def hint(live: LiveRoom, device: str, turn: int, job: Job) -> tuple[int, Advice]:
    def ask(room: Room) -> Room:
        return ask_for_hint(room, device, turn, live.context(room))

    return await _answer(live, ask, None, advise, job)


async def read(
    live: LiveRoom, device: str, turn: int, seat: int, job: Job
) -> tuple[int, TableRead]:
    def ask(room: Room) -> Room:
        return ask_for_read(room, device, turn, seat, live.context(room))

    return await _answer(live, ask, seat, read_table, job)


async def _answer(
    live: LiveRoom,
    ask: Callable[[Room], Room],
    seat: int | None,
    work: Callable[[SeatView, Levels], T],
    job: Job,
) -> tuple[int, T]:
    """With no `seat`, it is for the seat on turn."""
    answers = []

    async def step(room: Room) -> tuple[Room, Attachments]:
        after = ask(room)
        history = await live.replica.rounds.history(live.worker.store, room)
        view, levels = (
            seat_view(game_in_play(room), history, seat),
            {s.id: s.bot for s in room.seats},
        )
        # Before the commit, so that an answer refused for its cost changes nothing.
        answers.append(await job.run_by_size(0, work, view, levels))
        return after, {}

    return await live.replica.change(step), answers[-1]
