"""A room's one timer, which makes whatever `rooms/schedule.py` says is due happen.

Every worker with a socket in the room runs one, and the store lets only one of their commits win.
"""

from collections.abc import Awaitable, Callable

from ..refusals import Refusal
from ..rooms.room import Room
from ..rooms.schedule import Due, all_due, apply_event, next_due
from ..storage.attachments import Attachments, new_attachments
from ..storage.clock import now_ms
from .audience import Audience
from .bot_turns import bot_move
from .replica import State
from .room_replica import RoomReplica
from .timer import AT_ONCE, Timer
from .worker import Worker


class Scheduler:
    def __init__(
        self,
        worker: Worker,
        replica: RoomReplica,
        audience: Audience,
        on_empty: Callable[[], Awaitable[None]],
    ) -> None:
        self._worker = worker
        self._replica = replica
        self._audience = audience
        self._on_empty = on_empty
        self.timer = Timer(worker, self._run)

    def plan(self, dues: list[Due]) -> None:
        """Sets the timer for whichever comes first."""
        if self._replica.state is not State.CURRENT:
            self.timer.set(AT_ONCE)
        else:
            self.timer.set(min(dues).at if dues else None)

    async def _run(self) -> None:
        """It leaves the timer set, unless nothing is due."""
        if self._audience.empty:
            await self._on_empty()
            return
        await self._replica.change(self._due_step)
        if not self.timer.is_set:
            room, presence = self._replica.document, self._audience.presence
            self.plan(all_due(room, presence, self._worker.timing, now_ms()))

    async def _due_step(self, room: Room) -> tuple[Room, Attachments]:
        worker = self._worker
        context = worker.context(room, self._audience.presence)
        due = next_due(room, context.presence, worker.timing, context.now)
        if due is None or due.at > context.now or self._audience.empty:
            return room, {}
        if worker.was_suspended():
            raise Refusal("unavailable")
        if due.event != "bot_move":
            after = apply_event(room, due.event, context)
        else:
            history = await self._replica.rounds.history(worker.store, room)
            after = bot_move(room, history, worker.bot_rng(room), now_ms())
        return after, new_attachments(room, after)
