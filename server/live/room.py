"""A room with sockets on this worker. It joins a replica and a scheduler to an audience."""

import asyncio
from collections.abc import Callable, Collection

import msgspec

from ..coach.advice import Advice, advise
from ..engine.game import seat_view
from ..refusals import Refusal
from ..rooms import playing
from ..rooms.admission import is_invitation, require_admitted, require_not_removed
from ..rooms.apply import apply
from ..rooms.checks import game_in_play
from ..rooms.claims import ask_from_outside
from ..rooms.commands import MendName, ResultsCommand, RoomCommand
from ..rooms.reactions import DELAY_MS, bot_reaction
from ..rooms.room import Room
from ..rooms.schedule import countdowns
from ..rooms.view import Countdowns
from ..standings.ledger import Ledger
from ..standings.scoring import mend
from ..storage.clock import now_ms
from ..storage.pages import Pages, new_pages
from ..storage.store import READ_AGAIN
from ..work.pool import Job
from ..work.skipping import play_out
from .audience import Audience, Entry, Viewer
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
        self._worker = worker
        self._on_unloaded = on_unloaded
        self._frames = FrameBuilder()
        self._arriving = 0
        self._turn_seen: int | None = None

    @property
    def room(self) -> Room:
        return self.replica.room

    async def admit(
        self, viewer: Viewer, welcome: bytes, entry: Entry, members_only: Refusal | None
    ) -> None:
        """`members_only` is what to tell a device with no place in this room and no invitation."""
        self._arriving += 1
        try:
            async with self.replica.lock:
                await self.replica.read()
            known = self.room.belongs(viewer.device) or is_invitation(self.room, entry.invite)
            if members_only and not known:
                raise members_only
            if self.room.club or entry.organiser_key is not None:
                context = self._worker.context(self.room, self.audience.presence)
                await clubs.arrive(self.replica, viewer.device, entry, context)
            self._let_in(viewer, welcome, may_wait=entry.claim is not None)
        finally:
            self._arriving -= 1
            self.refresh()
        if entry.claim is not None and viewer in self.audience.outside:
            await self._ask_from_outside(viewer, entry.claim)

    def disconnect(self, viewer: Viewer) -> None:
        self.audience.viewers.remove(viewer)
        self.audience.outside.pop(viewer, None)
        self._recount()
        self.refresh()

    async def run(self, device: str, command: RoomCommand) -> int:
        async def step(room: Room) -> tuple[Room, Pages]:
            after = apply(room, device, command, self._worker.context(room, self.audience.presence))
            return after, new_pages(room, after)

        return await self.replica.change(step)

    async def mend(self, device: str, command: ResultsCommand, job: Job) -> int:
        async def step(room: Room) -> tuple[Room, Pages]:
            after = apply(room, device, command, self._worker.context(room, self.audience.presence))
            mended = await mend(await Ledger.open(self._worker.store, job, after), command)
            return (room, {}) if isinstance(command, MendName) and command.check else mended

        return await self.replica.change(step)

    async def skip(self, device: str, job: Job) -> int:
        async def step(room: Room) -> tuple[Room, Pages]:
            worker = self._worker
            playing.require_skippable(room, device)
            context = worker.context(room, self.audience.presence)
            return await play_out(job, worker.store, room, worker.bot_rng(room), context)

        return await self.replica.change(step)

    async def hint(self, device: str, turn: int, job: Job) -> tuple[int, Advice]:
        advice = []

        async def step(room: Room) -> tuple[Room, Pages]:
            context = self._worker.context(room, self.audience.presence)
            after = playing.ask_for_hint(room, device, turn, context)
            history = await self.replica.rounds.history(self._worker.store, room)
            # Before the commit, so that a hint refused for its cost changes nothing.
            advice.append(await job.run_by_size(0, advise, seat_view(game_in_play(room), history)))
            return after, {}

        return await self.replica.change(step), advice[-1]

    async def broadcast(self, frame: bytes) -> None:
        """Sends a frame that is not stored to every socket, on every worker."""
        self._worker.require_store()
        await self._worker.store.publish(self.code, frame)
        self.on_message(frame)

    def refresh(self) -> None:
        """Read the room again, and tell the other workers who is here."""
        self.replica.mark_stale()

    def show_all(self) -> None:
        if not self.audience.viewers:
            return
        shared = self._shared_frame()
        for viewer in self.audience.inside:
            viewer.show(shared)
        self.audience.tell_those_outside(self.room)
        self._scheduler.plan()

    def show_to(self, viewer: Viewer) -> None:
        if viewer not in self.audience.outside:
            viewer.show(self._shared_frame())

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
        async def step(room: Room) -> tuple[Room, Pages]:
            if room.admits(viewer.device):
                return room, {}
            require_not_removed(room, viewer.device)
            context = self._worker.context(room, self.audience.presence)
            return ask_from_outside(room, viewer.device, name, context), {}

        try:
            await self.replica.change(step)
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
        if before == room.turn - 1 and (reaction := bot_reaction(room)):
            delay = DELAY_MS * self._worker.timing.pace / 1000
            frame = msgspec.json.encode(reaction)
            asyncio.get_running_loop().call_later(delay, self.on_message, frame)

    def _recount(self) -> None:
        if self.audience.recount(self.room, now_ms()):
            self.show_all()

    def _shared_frame(self) -> SharedFrame:
        worker, room, waits = self._worker, self.room, Countdowns()
        if worker.available:
            waits = countdowns(room, self.audience.earliest(), worker.timing, now_ms())
        return self._frames.build(room, self.audience.presence, waits, worker.available)

    async def _unload(self) -> None:
        async with self.replica.lock:
            if self.audience.viewers or self._arriving:
                return
            await self.replica.detach()
            if not self._arriving:
                self._scheduler.set_timer(None)
                self._on_unloaded(self)
