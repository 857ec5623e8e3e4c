"""A room with sockets on this worker. It joins a replica and a scheduler to an audience."""

import asyncio
from collections.abc import Awaitable, Callable, Collection

import msgspec

from ..refusals import Refusal
from ..rooms.apply import apply
from ..rooms.checks import require_admitted, require_not_removed
from ..rooms.claims import ask_from_outside
from ..rooms.commands import RoomCommand
from ..rooms.context import Context
from ..rooms.pace import showdown_ms
from ..rooms.reactions import bot_reaction
from ..rooms.room import Room
from ..rooms.schedule import Due, all_due, countdowns
from ..storage.attachments import Attachments, new_attachments
from ..storage.clock import now_ms
from ..storage.store import READ_AGAIN
from .audience import Audience, Viewer
from .frames import FrameBuilder, SharedFrame
from .replica import Replica
from .scheduler import AT_ONCE, Scheduler
from .worker import Worker, log


class LiveRoom:
    def __init__(
        self, code: str, worker: Worker, on_unloaded: Callable[["LiveRoom"], None]
    ) -> None:
        self.code = code
        self.audience = Audience(now_ms())
        self.replica = Replica(code, worker, self)
        self._scheduler = Scheduler(worker, self.replica, self.audience, self._unload)
        self.worker = worker
        self._on_unloaded = on_unloaded
        self._frames = FrameBuilder()
        self._arriving = 0
        self._turn_seen: int | None = None

    @property
    def room(self) -> Room:
        return self.replica.room

    async def admit(
        self,
        viewer: Viewer,
        welcome: bytes,
        check: Callable[[], Awaitable[None]] | None = None,
        name: str | None = None,
    ) -> None:
        """`check` runs once the room has been read, and may refuse the viewer or change the room.

        With a `name` to give the host, a viewer that the lock keeps out waits for an answer.
        """
        self._arriving += 1
        try:
            async with self.replica.lock:
                await self.replica.read()
            if check:
                await check()
            self._let_in(viewer, welcome, may_wait=name is not None)
        finally:
            self._arriving -= 1
            self.refresh()
        if name is not None and viewer in self.audience.outside:
            await self._ask_from_outside(viewer, name)

    def disconnect(self, viewer: Viewer) -> None:
        self.audience.viewers.remove(viewer)
        self.audience.outside.pop(viewer, None)
        self._recount()
        self.refresh()

    def context(self, room: Room) -> Context:
        return self.worker.context(room, self.audience.presence)

    def change(self, step: Callable[[Room, Context], Room]) -> Awaitable[int]:
        """Stores what a pure step makes of the room, and gives the version."""

        async def with_attachments(room: Room) -> tuple[Room, Attachments]:
            after = step(room, self.context(room))
            return after, new_attachments(room, after)

        return self.replica.change(with_attachments)

    def run(self, device: str, command: RoomCommand) -> Awaitable[int]:
        async def step(room: Room) -> tuple[Room, Attachments]:
            after = apply(room, device, command, self.worker.context(room, self.audience.presence))
            return after, new_attachments(room, after)

        return self.replica.change(step)

    async def broadcast(self, frame: bytes) -> None:
        """Sends a frame that is not stored to every socket, on every worker."""
        self.worker.require_store()
        await self.worker.store.publish(self.code, frame)
        self.on_message(frame)

    def refresh(self) -> None:
        """Read the room again, and tell the other workers who is here."""
        self.replica.mark_stale()

    def show_all(self) -> None:
        audience = self.audience
        if not audience.viewers:
            return
        shared, dues = self._frame_and_dues()
        for viewer in audience.inside:
            viewer.show(shared)
        audience.tell_those_outside(self.replica.room)
        self._scheduler.plan(dues)

    def show_to(self, viewer: Viewer) -> None:
        if viewer not in self.audience.outside:
            viewer.show(self._frame_and_dues()[0])

    # The hub calls these with messages from other workers.

    def on_presence(self, worker: str, report: bytes) -> None:
        self.audience.on_report(worker, report)
        if self.replica.lock.locked():
            self.refresh()  # A read under way may be older than this report.
        if self.replica.has_room:
            self._recount()

    def on_message(self, frame: bytes) -> None:
        if frame == READ_AGAIN:
            self.refresh()
            return
        for viewer in self.audience.inside:
            viewer.send(frame)

    # These make the room its replica's `Observer`.

    def presence_report(self) -> bytes:
        return self.audience.report()

    def connected(self) -> Collection[str]:
        return self.audience.presence.devices

    def on_read(self, reports: dict[str, bytes]) -> None:
        self.audience.on_all_reports(reports)
        self._recount()

    def on_change(self) -> None:
        room = self.replica.room
        self.audience.check_admission(room)
        self.show_all()
        self._let_bots_react(room)

    def on_stale(self) -> None:
        self._scheduler.set_timer(AT_ONCE)

    def on_unreadable(self, why: Refusal) -> None:
        if why.code == "room_unreadable":
            log.warning("Room %s cannot be read: %s", self.code, why.message)
        for viewer in self.audience.viewers:
            viewer.close_with(why)

    def _let_in(self, viewer: Viewer, welcome: bytes, may_wait: bool) -> None:
        room, device = self.room, viewer.device
        (require_not_removed if may_wait else require_admitted)(room, device)
        self.audience.require_space(device, room.belongs(device))
        viewer.send(welcome)
        self.audience.viewers.append(viewer)
        if not room.admits(device):
            self.audience.outside[viewer] = False
        if self.audience.recount(room, now_ms()):
            self.show_all()
        else:
            self.show_to(viewer)

    async def _ask_from_outside(self, viewer: Viewer, name: str) -> None:
        def ask(room: Room, context: Context) -> Room:
            require_not_removed(room, viewer.device)
            admitted = room.admits(viewer.device)
            return room if admitted else ask_from_outside(room, viewer.device, name, context)

        try:
            await self.change(ask)
        except BaseException:
            self.disconnect(viewer)
            raise
        if viewer in self.audience.outside:
            self.audience.outside[viewer] = True
            self.audience.check_admission(self.room)
            self.audience.tell_those_outside(self.room)

    def _let_bots_react(self, room: Room) -> None:
        """Only to a call that has just been made, and not to one found on opening the room."""
        before, self._turn_seen = self._turn_seen, room.turn
        called = before == room.turn - 1 and room.game and room.game.reveal
        if called and any(seat.bot for seat in room.seats) and (reaction := bot_reaction(room)):
            # Before the verdict, it would give the ending away.
            delay = showdown_ms(room) * self.worker.timing.pace / 1000
            frame = msgspec.json.encode(reaction)
            asyncio.get_running_loop().call_later(delay, self._react, room.turn, frame)

    def _react(self, turn: int, frame: bytes) -> None:
        if self.room.turn == turn:
            self.on_message(frame)

    def _recount(self) -> None:
        if self.audience.recount(self.room, now_ms()):
            self.show_all()

    def _frame_and_dues(self) -> tuple[SharedFrame, list[Due]]:
        worker, room, presence = self.worker, self.replica.room, self.audience.presence
        now, earliest = now_ms(), self.audience.earliest()
        dues = shown = all_due(room, presence, worker.timing, now)
        if not worker.available:
            shown = []
        elif earliest is not presence:
            shown = all_due(room, earliest, worker.timing, now)
        return self._frames.build(room, presence, countdowns(shown, now), worker.available), dues

    async def _unload(self) -> None:
        async with self.replica.lock:
            if self.audience.viewers or self._arriving:
                return
            await self.replica.detach()
            if not self._arriving:
                self._scheduler.set_timer(None)
                self._on_unloaded(self)
