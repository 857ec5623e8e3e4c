"""The coach's advice for the seat on turn."""

from ..coach.advice import Advice, advise
from ..engine.game import seat_view
from ..live.room import LiveRoom
from ..rooms.checks import game_in_play
from ..rooms.playing import ask_for_hint
from ..rooms.room import Room
from ..storage.attachments import Attachments
from .pool import Job


async def hint(live: LiveRoom, device: str, turn: int, job: Job) -> tuple[int, Advice]:
    advice = []

    async def step(room: Room) -> tuple[Room, Attachments]:
        after = ask_for_hint(room, device, turn, live.context(room))
        history = await live.replica.rounds.history(live.worker.store, room)
        # Before the commit, so that a hint refused for its cost changes nothing.
        advice.append(await job.run_by_size(0, advise, seat_view(game_in_play(room), history)))
        return after, {}

    return await live.replica.change(step), advice[-1]
