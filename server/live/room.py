"""A room with sockets on this worker. It joins a replica and a scheduler to an audience."""

import asyncio
from collections.abc import Awaitable, Callable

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
from ..storage.store import READ_AGAIN, Allowances, Stored
from .audience import Audience, Viewer
from .frames import FrameBuilder, SharedFrame
from .room_replica import RoomReplica
from .scheduler import Scheduler
from .timer import AT_ONCE
from .worker import Worker, log


class LiveRoom:
    def __init__(
        self, code: str, worker: Worker, on_unloaded: Callable[["LiveRoom"], None]
    ) -> None:
        self.code = code
        self.audience = Audience(now_ms())
        self.replica = RoomReplica(code, worker, self, self.audience)
        self._scheduler = Scheduler(worker, self.replica, self.audience, self._unload)
        self.worker = worker
        self._on_unloaded = on_unloaded
        self._frames = FrameBuilder()
        self.unreadable_since = 0
        """When the room was first found missing or damaged, if it still is."""
        self._arriving = 0
        self._turn_seen: int | None = None

    @property
    def room(self) -> Room:
        return self.replica.document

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

    def keep(self, keeper: Callable[[Room], None] | None) -> None:
        """With a keeper, the game goes on whether or not anybody is connected."""
        self.audience.keeper = keeper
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
        if audience.empty or not self.replica.is_read:
            return
        shared, dues = self._frame_and_dues()
        for viewer in audience.inside:
            viewer.show(shared)
        audience.tell_those_outside(self.replica.document)
        self._scheduler.plan(dues)

    def show_to(self, viewer: Viewer) -> None:
        if viewer not in self.audience.outside:
            viewer.show(self._frame_and_dues()[0])

    # These make the room one of the hub's `OpenDocument`s.

    def shares_with(self, workers: set[str]) -> bool:
        return self.audience.shares_with(workers)

    def has_expired(self, allowances: Allowances) -> bool:
        if not self.audience.viewers:
            return False
        return now_ms() - self.room.changed_at > allowances[self.room.kind].life_ms

    def wake(self) -> None:
        self.audience.wake(now_ms())
        self.refresh()
        self.show_all()

    def on_commit(self, stored: Stored) -> None:
        self.replica.on_commit(stored)

    def on_presence(self, worker: str, report: bytes) -> None:
        self.audience.on_report(worker, report)
        if self.replica.lock.locked():
            self.refresh()  # A read under way may be older than this report.
        if self.replica.is_read:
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

    def on_read(self, reports: dict[str, bytes]) -> None:
        self.unreadable_since = 0
        self.audience.on_all_reports(reports)
        self._recount()

    def on_change(self) -> None:
        room = self.replica.document
        self.audience.check_admission(room)
        self.show_all()
        self._let_bots_react(room)
        if self.audience.keeper:
            self.audience.keeper(room)

    def on_stale(self) -> None:
        self._scheduler.timer.set(AT_ONCE)

    def on_unreadable(self, why: Refusal) -> None:
        first = not self.unreadable_since
        if first and why.code != "unavailable":
            self.unreadable_since = now_ms()
        if first and why.code == "room_unreadable":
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
        worker, room, presence = self.worker, self.replica.document, self.audience.presence
        now, earliest = now_ms(), self.audience.earliest()
        dues = shown = all_due(room, presence, worker.timing, now)
        if not worker.available:
            shown = []
        elif earliest is not presence:
            shown = all_due(room, earliest, worker.timing, now)
        return self._frames.build(room, presence, countdowns(shown, now), worker.available), dues

    async def _unload(self) -> None:
        async with self.replica.lock:
            if not self.audience.empty or self._arriving:
                return
            await self.replica.detach()
            if self.audience.empty and not self._arriving:
                self._scheduler.timer.set(None)
                self._on_unloaded(self)
