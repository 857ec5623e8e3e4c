"""A room with sockets on this worker: its cached copy, its commits and its timer.

Every change is apply, store if unchanged, then show. Any number of workers may hold the same room
and fire the same timer: the store lets one commit win, and the rest read the room and try again.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

from msgspec.structs import replace

from . import playing
from .apply import apply
from .audience import Audience, Viewer
from .bot_turns import Memory, bot_move, play_out
from .claims import seat_named
from .commands import ClaimSeat, HostCommand, PlayerCommand
from .format import decode_room, decode_stored_room
from .frames import Draft, Drafter
from .host_role import next_takeover
from .hosting import require_admitted
from .records import new_pages
from .refusal import Refusal, removed, room_not_found, unavailable
from .room import Room
from .scene import Scene
from .schedule import do_chore, due_in_play, next_due
from .stores.base import DamagedRoomError, Stored, StoreDownError
from .view import Countdowns, TakeoverState
from .worker import STORE_ERRORS, Worker, as_refusal, log, now_ms

MAX_SOCKETS = 200
MAX_DEVICE_SOCKETS = 50
# A device with a place in the room always gets this many, so nobody can keep it out.
RESERVED_SOCKETS = 4
_ATTEMPTS = 50
_RETRY_MS = 500
_RETRY_AFTER_FAULT_MS = 5000
_AT_ONCE = 0
_WENT_BACK = b"went back"

Step: TypeAlias = Callable[[Room], Awaitable[tuple[Room, dict[str, bytes]]]]


class LiveRoom:
    room: Room
    """Only ever a room that has been stored. Set by the first `admit`."""

    def __init__(self, code: str, worker: Worker, on_asleep: Callable[["LiveRoom"], None]) -> None:
        self.code = code
        self.audience = Audience(now_ms())
        self._worker = worker
        self._on_asleep = on_asleep
        self._lock = asyncio.Lock()
        self._memory = Memory()
        self._drafter = Drafter()
        self._stamp = b""
        self._in_doubt = True
        self._joined = False
        self._entering = 0
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: int | None = None

    async def admit(
        self, viewer: Viewer, welcome: bytes, members_only: Refusal | None, claim: str | None = None
    ) -> None:
        """`members_only` is what to tell a device that has no place in this room yet.

        `claim` names the seat to ask for if the room is locked against this device.
        """
        self._entering += 1
        try:
            async with self._lock:
                await self._reload()
                seat = self._let_in(viewer, welcome, members_only, claim)
        finally:
            self._entering -= 1
            self.refresh()
        if seat is not None:
            await self._ask_from_outside(viewer, seat)

    def part(self, viewer: Viewer) -> None:
        self.audience.viewers.remove(viewer)
        self.audience.outside.pop(viewer, None)
        self._recount()
        self.refresh()

    async def run(self, device: str, command: PlayerCommand | HostCommand) -> int:
        async def step(room: Room) -> tuple[Room, dict[str, bytes]]:
            after = apply(room, device, command, self._scene())
            return after, new_pages(room, after)

        return await self._change(step)

    async def skip(self, device: str) -> int:
        async def step(room: Room) -> tuple[Room, dict[str, bytes]]:
            playing.require_skippable(room, device)
            history = await self._memory.history(self._worker.store, room)
            return await play_out(room, history, self._worker.bot_rng, self._scene())

        return await self._change(step)

    async def tell(self, frame: bytes) -> None:
        self._worker.require_store()
        await self._worker.store.tell(self.code, frame)
        self.on_message(frame)

    def refresh(self) -> None:
        """Read the room again, and tell the other workers who is here."""
        self._in_doubt = True
        self._set_timer(_AT_ONCE)

    def show_all(self) -> None:
        if not self.audience.viewers:
            return
        draft = self._draft()
        for viewer in self.audience.inside:
            viewer.show(draft)
        self._set_next_timer()

    def show_to(self, viewer: Viewer) -> None:
        if viewer not in self.audience.outside:
            viewer.show(self._draft())

    def on_commit(self, stored: Stored) -> None:
        try:
            room = decode_room(stored.data)
        except Refusal:
            self.refresh()
            return
        if not self._stamp or room.version > self.room.version:
            self._adopt(room, stored.stamp)
        elif stored.stamp != self._stamp:
            self.refresh()  # The news is late, or the store has gone back to an older copy.

    def on_presence(self, worker: str, presence: bytes) -> None:
        self.audience.hear(worker, presence)
        if self._lock.locked():
            self.refresh()  # A read under way may be older than this news.
        if self._stamp:
            self._recount()

    def on_message(self, frame: bytes) -> None:
        if frame == _WENT_BACK:
            self.refresh()
            return
        for viewer in self.audience.inside:
            viewer.pass_on(frame)

    def _let_in(
        self, viewer: Viewer, welcome: bytes, members_only: Refusal | None, claim: str | None
    ) -> int | None:
        """Gives the seat to ask for, if the viewer has to wait outside."""
        room, device, seat = self.room, viewer.device, None
        member = room.belongs(device)
        if members_only and not member:
            raise members_only
        if claim is None or room.admits(device) or device in room.barred:
            require_admitted(room, device)
        else:
            seat = seat_named(room, claim)
        self._require_space(device, member)
        viewer.pass_on(welcome)
        self.audience.viewers.append(viewer)
        if seat is not None:
            self.audience.outside[viewer] = False
        if self.audience.recount(room, now_ms()):
            self.show_all()
        else:
            self.show_to(viewer)
        return seat

    def _require_space(self, device: str, member: bool) -> None:
        own = sum(viewer.device == device for viewer in self.audience.viewers) if member else 0
        if member and own < RESERVED_SOCKETS:
            return
        if own >= MAX_DEVICE_SOCKETS:
            raise Refusal("rate_limited", "This device has too many connections to this room.")
        if self.audience.sockets >= MAX_SOCKETS:
            raise Refusal("rate_limited", "This room has too many connections.")

    async def _ask_from_outside(self, viewer: Viewer, seat: int) -> None:
        try:
            await self.run(viewer.device, ClaimSeat(seat))
        except BaseException:
            self.part(viewer)
            raise
        if viewer in self.audience.outside:
            self.audience.outside[viewer] = True
            self._answer_outside()

    def _answer_outside(self) -> None:
        for viewer, asked in list(self.audience.outside.items()):
            if self.room.admits(viewer.device):
                del self.audience.outside[viewer]
            elif asked and not self.room.has_claim(viewer.device):
                why = "The host has not given that seat to this device."
                viewer.dismiss(Refusal("room_locked", why, "claim_denied"))

    async def _change(self, step: Step) -> int:
        """Gives the version that the step made. Other workers may have made later ones by now."""
        worker = self._worker
        async with self._lock:
            for _ in range(_ATTEMPTS):
                worker.require_store()
                if fresh := self._in_doubt:
                    await self._reload()
                before, stamp = self.room, self._stamp
                try:
                    after, pages = await step(before)
                except Refusal as refusal:
                    if fresh or refusal.code == "malformed":
                        raise
                    # News of another worker's commit may still be on its way.
                    self._in_doubt = True
                    continue
                if after == before:
                    return before.version
                if await self._commit(before, stamp, after, pages):
                    return before.version + 1
            raise unavailable()

    async def _commit(
        self, before: Room, stamp: bytes, after: Room, pages: dict[str, bytes]
    ) -> bool:
        worker, started = self._worker, time.perf_counter()
        after = replace(after, version=before.version + 1, changed_at=now_ms())
        stored, won = worker.stamp(after), False
        try:
            won = await worker.store.commit(self.code, stamp, stored, pages)
        finally:
            if not won:  # Lost the race, or the reply: either way the store knows best.
                self.refresh()
        if won:
            worker.tally.committed(time.perf_counter() - started, _moves_between(before, after))
            if after.version > self.room.version:
                self._adopt(after, stored.stamp)
        return won

    async def _reload(self) -> None:
        self._worker.require_store()
        known, was_joined = self._stamp, self._joined
        self._in_doubt, self._joined = False, True
        try:
            found = await self._worker.store.join(self.code, self.audience.presence())
            if found is None:
                self._joined = was_joined
                raise room_not_found()
            stored, others = found
            room = (
                self.room if stored.stamp == known else decode_stored_room(self.code, stored.data)
            )
        except (Refusal, DamagedRoomError) as error:
            self._in_doubt = True
            self._close_down(as_refusal(error))
            raise
        except BaseException:
            self._in_doubt = True
            raise
        self.audience.hear_all(others)
        # A read replaces the cache even with an older version, as after a failover, but not
        # news that arrived during the read.
        overtaken = self._stamp != known and self.room.version >= room.version
        if stored.stamp != self._stamp and not overtaken:
            if known and room.version <= self.room.version:
                self._worker.spawn(self._tell_of_going_back())
            self._memory = Memory()
            self._adopt(room, stored.stamp)
        self._recount()

    async def _tell_of_going_back(self) -> None:
        """A restore makes no commit, so the other workers would go on showing a newer room."""
        with suppress(*STORE_ERRORS):
            await self._worker.store.tell(self.code, _WENT_BACK)

    def _adopt(self, room: Room, stamp: bytes) -> None:
        self.room, self._stamp = room, stamp
        if room.barred:
            for viewer in self.audience.viewers:
                if viewer.device in room.barred:
                    viewer.dismiss(removed())
        if self.audience.outside:
            self._answer_outside()
        self.show_all()

    def _recount(self) -> None:
        if self.audience.recount(self.room, now_ms()):
            self.show_all()

    def _close_down(self, why: Refusal) -> None:
        if why.code == "room_unreadable":
            log.warning("Room %s cannot be read: %s", self.code, why.message)
        for viewer in self.audience.viewers:
            viewer.dismiss(why)

    def _draft(self) -> Draft:
        available = self._worker.available
        countdowns = self._countdowns() if available else Countdowns()
        return self._drafter.draft(self.room, self.audience.company, countdowns, available)

    def _countdowns(self) -> Countdowns:
        company, timing, now = self.audience.earliest(), self._worker.timing, now_ms()
        due = due_in_play(self.room, company, timing, now)
        heir = next_takeover(self.room, company, timing.host_grace_ms)
        return Countdowns(
            max(0, due.at - now) if due and due.shown else None,
            TakeoverState(heir.device, max(0, heir.at - now)) if heir and heir.at else None,
        )

    def _scene(self) -> Scene:
        return Scene(now_ms(), self.audience.company, self._worker.dealer)

    def _set_next_timer(self) -> None:
        due = next_due(self.room, self.audience.company, self._worker.timing, now_ms())
        self._set_timer(_AT_ONCE if self._in_doubt else due.at if due else None)

    def _set_timer(self, at: int | None) -> None:
        if at == self._timer_at:
            return
        if self._timer is not None:
            self._timer.cancel()
        self._timer, self._timer_at = None, at
        if at is not None:
            delay = max(0, at - now_ms()) / 1000
            self._timer = asyncio.get_running_loop().call_later(delay, self._ring)

    def _ring(self) -> None:
        self._timer = self._timer_at = None
        self._worker.spawn(self._tend())

    async def _tend(self) -> None:
        try:
            if not self.audience.viewers:
                await self._sleep()
                return
            await self._change(self._step_that_is_due)
        except (Refusal, StoreDownError, DamagedRoomError):
            self._set_timer(now_ms() + _RETRY_MS)
            return
        except Exception:
            log.exception("A room's timer failed, and will be tried again")
            self._set_timer(now_ms() + _RETRY_AFTER_FAULT_MS)
            return
        if self._timer is None:
            self._set_next_timer()

    async def _step_that_is_due(self, room: Room) -> tuple[Room, dict[str, bytes]]:
        scene = self._scene()
        due = next_due(room, scene.company, self._worker.timing, scene.now)
        if due is None or due.at > scene.now or not self.audience.viewers:
            return room, {}
        if self._worker.was_frozen():
            raise unavailable()
        if due.event != "bot_move":
            return do_chore(room, due.event, scene), {}
        history = await self._memory.history(self._worker.store, room)
        after = bot_move(room, history, self._worker.bot_rng, now_ms())
        return after, new_pages(room, after)

    async def _sleep(self) -> None:
        async with self._lock:
            if self.audience.viewers or self._entering:
                return
            if self._joined:
                self._worker.require_store()
                with suppress(DamagedRoomError):
                    await self._worker.store.leave(self.code)
                self._joined = False
            if not self._entering:
                self._set_timer(None)
                self._on_asleep(self)


def _moves_between(before: Room, after: Room) -> int:
    """`turn` goes up with each move and with each round."""
    if after.game is None:
        return 0
    return after.turn - before.turn - after.game.round + (before.game.round if before.game else 0)
