"""A room with sockets on this worker. It joins a replica and a scheduler to an audience."""

import asyncio
from collections.abc import Callable, Collection

import msgspec

from ..coach.advice import Advice, advise
from ..engine.game import seat_view
from ..refusals import Refusal
from ..rooms import playing
from ..rooms.apply import apply
from ..rooms.checks import game_in_play
from ..rooms.claims import seat_named
from ..rooms.commands import ClaimSeat, MendName, RoomCommand, StrikeGame
from ..rooms.nights import night_is_over
from ..rooms.reactions import DELAY_MS, bot_reaction
from ..rooms.room import Room
from ..rooms.schedule import countdowns
from ..rooms.table import require_admitted
from ..rooms.view import Countdowns
from ..storage.clock import now_ms
from ..storage.ledger import Ledger
from ..storage.pages import Pages, new_pages
from ..storage.scoring import mend
from ..storage.store import READ_AGAIN
from . import clubs
from .audience import Audience, Viewer
from .frames import FrameBuilder, SharedFrame
from .play_out import play_out
from .pool import Job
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
        self,
        viewer: Viewer,
        welcome: bytes,
        members_only: Refusal | None,
        claim: str | None = None,
        organiser_key: str | None = None,
    ) -> None:
        """`members_only` is what to tell a device that has no place in this room yet.

        `claim` names the seat to ask for if the room is locked against this device.
        """
        self._arriving += 1
        try:
            async with self.replica.lock:
                await self.replica.read()
            if members_only and not self.room.belongs(viewer.device):
                raise members_only
            if organiser_key is not None or night_is_over(self.room, now_ms()):
                context = self._worker.context(self.room, self.audience.presence)
                await clubs.arrive(self.replica, viewer.device, organiser_key, context)
            seat = self._let_in(viewer, welcome, claim)
        finally:
            self._arriving -= 1
            self.refresh()
        if seat is not None:
            await self._ask_from_outside(viewer, seat)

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

    async def mend(self, device: str, command: MendName | StrikeGame, job: Job) -> int:
        async def step(room: Room) -> tuple[Room, Pages]:
            after = apply(room, device, command, self._worker.context(room, self.audience.presence))
            return await mend(await Ledger.open(self._worker.store, job, after), command)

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
            after = playing.ask_for_hint(room, device, turn, now_ms())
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

    def _let_in(self, viewer: Viewer, welcome: bytes, claim: str | None) -> int | None:
        """Gives the seat to ask for, if the viewer has to wait outside."""
        room, device, seat, now = self.room, viewer.device, None, now_ms()
        # The seats of a night that is over are about to be cleared, so none can be claimed.
        may_claim = device not in room.barred and not night_is_over(room, now)
        if claim is None or room.admits(device) or not may_claim:
            require_admitted(room, device)
        else:
            seat = seat_named(room, claim)
        self.audience.require_space(device, room.belongs(device))
        viewer.send(welcome)
        self.audience.viewers.append(viewer)
        if seat is not None:
            self.audience.outside[viewer] = False
        if self.audience.recount(room, now):
            self.show_all()
        else:
            self.show_to(viewer)
        return seat

    async def _ask_from_outside(self, viewer: Viewer, seat: int) -> None:
        try:
            await self.run(viewer.device, ClaimSeat(seat))
        except BaseException:
            self.disconnect(viewer)
            raise
        if viewer in self.audience.outside:
            self.audience.outside[viewer] = True
            self.audience.check_admission(self.room)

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
