"""A worker's copy of one stored room, and the only way to change that room.

Any number of workers may hold a copy. The store lets one commit win, and the others read the room
again and repeat their step on what they find.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from enum import Enum, auto
from typing import Protocol, TypeAlias

from msgspec.structs import replace

from ..refusals import Refusal
from ..rooms.context import Presence
from ..rooms.playing import after_step_back
from ..rooms.room import Room
from ..storage.attachments import Attachments
from ..storage.clock import now_ms
from ..storage.codec import decode_room, decode_stored_room
from ..storage.store import (
    MAY_HAVE_STEPPED_BACK,
    READ_AGAIN,
    DamagedRoomError,
    Stored,
)
from .bot_turns import RoundCache
from .listeners import Change, is_only_play, tell_listeners
from .worker import STORE_ERRORS, Worker, as_refusal

_ATTEMPTS = 50

Step: TypeAlias = Callable[[Room], Awaitable[tuple[Room, Attachments]]]
"""Gives the next room, and the attachments to store with it."""


class State(Enum):
    DETACHED = auto()
    """The store does not count this worker as in the room, and so tells it of no commit."""
    STALE = auto()
    """The copy may be behind, and must be read again before it is changed."""
    CURRENT = auto()


class Observer(Protocol):
    def presence_report(self) -> bytes:
        """Given to the other workers with every read."""

    def connected(self) -> Collection[str]:
        """The devices that are in the room, on any worker."""

    def on_read(self, reports: dict[str, bytes]) -> None: ...

    def on_change(self) -> None: ...

    def on_stale(self) -> None: ...

    def on_unreadable(self, why: Refusal) -> None: ...


class Replica:
    room: Room
    """Only ever a room that the store has accepted. Set by the first read."""

    def __init__(self, code: str, worker: Worker, observer: Observer) -> None:
        self.state = State.DETACHED
        self.lock = asyncio.Lock()
        self.rounds = RoundCache()
        self._code = code
        self._worker = worker
        self._observer = observer
        self._stamp = b""

    @property
    def has_room(self) -> bool:
        return bool(self._stamp)

    def mark_stale(self) -> None:
        if self.state is State.CURRENT:
            self.state = State.STALE
        self._observer.on_stale()

    def on_commit(self, stored: Stored) -> None:
        """Takes another worker's commit."""
        try:
            room = decode_room(stored.data)
        except Refusal:
            self.mark_stale()
            return
        if not self.has_room or room.version > self.room.version:
            self._adopt(room, stored.stamp)
        elif stored.stamp != self._stamp:
            self.mark_stale()  # The message is late, or the store has gone back to an older copy.

    async def change(self, step: Step) -> int:
        """Gives the version that the step made. Other workers may have made later ones by now."""
        async with self.lock:
            for _ in range(_ATTEMPTS):
                self._worker.require_store()
                if just_read := self.state is not State.CURRENT:
                    await self.read()
                before, stamp = self.room, self._stamp
                prepared, now, connected = before, now_ms(), self._observer.connected()
                for listener in self._worker.listeners:
                    prepared = listener.prepare(prepared, now, connected)
                try:
                    after, attachments = await step(prepared)
                except Refusal as refusal:
                    if just_read or refusal.code == "malformed":
                        raise
                    # The message about another worker's commit may still be on its way.
                    self.state = State.STALE
                    continue
                if not attachments and after == prepared:
                    return before.version
                only_play = prepared is before and is_only_play(before, after)
                if await self._commit(before, stamp, after, attachments, only_play):
                    return before.version + 1
            raise Refusal("unavailable")

    async def read(self) -> None:
        """Call it with the lock held."""
        self._worker.require_store()
        known, if_it_fails = self._stamp, State.STALE
        was_detached = self.state is State.DETACHED
        # Set before the wait, so that a `mark_stale` during it is not lost.
        self.state = State.CURRENT
        try:
            found = await self._join()
            if found is None:
                if_it_fails = State.DETACHED if was_detached else State.STALE
                raise Refusal("room_not_found")
            (stamp, data), reports = found
            room = self.room if stamp == known else decode_stored_room(self._code, data)
        except BaseException as error:
            self.state = if_it_fails
            if isinstance(error, Refusal | DamagedRoomError):
                self._observer.on_unreadable(as_refusal(error))
            raise
        # Even the same room can have other rounds behind it than those that were cached.
        self.rounds = RoundCache()
        # A read replaces the copy even with an older version, as after a failover, but never a
        # commit that arrived during the read.
        overtaken = self._stamp != known and self.room.version >= room.version
        if stamp != self._stamp and not overtaken:
            if known and room.version <= self.room.version:
                self._worker.spawn(self._ask_others_to_read())
            self._adopt(room, stamp)
        self._observer.on_read(reports)

    async def detach(self) -> None:
        """Call it with the lock held."""
        if self.state is not State.DETACHED:
            self._worker.require_store()
            with suppress(DamagedRoomError):
                await self._worker.store.leave(self._code)
            self.state = State.DETACHED

    async def _join(self) -> tuple[Stored, dict[str, bytes]] | None:
        """A room that may have stepped back is dealt afresh first, by whichever worker wins."""
        worker, code = self._worker, self._code
        for _ in range(_ATTEMPTS):
            found = await worker.store.join(code, self._observer.presence_report())
            if found is None or not found[0].stamp.startswith(MAY_HAVE_STEPPED_BACK):
                return found
            before = decode_stored_room(code, found[0].data)
            context = worker.context(before, Presence({}, now_ms()))
            # `changed_at` stays, as this is nobody's use of the room.
            after = after_step_back(before, "failed_over", context)
            after = replace(after, version=before.version + 1)
            await worker.store.commit(code, found[0].stamp, worker.stamp(after), {}, after.kind)
        raise Refusal("unavailable")

    async def _commit(
        self, before: Room, stamp: bytes, after: Room, attachments: Attachments, only_play: bool
    ) -> bool:
        worker, started = self._worker, time.perf_counter()
        after = replace(after, version=before.version + 1, changed_at=now_ms())
        if not only_play:
            change = Change(before, after, attachments)
            await tell_listeners(change, worker.listeners)
            after, attachments = change.room, change.attachments
        stored, won = worker.stamp(after), False
        try:
            won = await worker.store.commit(self._code, stamp, stored, attachments, after.kind)
        finally:
            if not won:  # Whether the race or the reply was lost, only the store knows the room.
                self.mark_stale()
        if won:
            worker.metrics.committed(time.perf_counter() - started, _moves_between(before, after))
            if after.version > self.room.version:
                self._adopt(after, stored.stamp)
        return won

    async def _ask_others_to_read(self) -> None:
        """A restore makes no commit, so the other workers would go on showing a newer room."""
        with suppress(*STORE_ERRORS):
            await self._worker.store.publish(self._code, READ_AGAIN)

    def _adopt(self, room: Room, stamp: bytes) -> None:
        self.room, self._stamp = room, stamp
        self._observer.on_change()


def _moves_between(before: Room, after: Room) -> int:
    """`turn` goes up with each move, with each round, and when guessing ends."""
    if after.game is None or before.phase == "guessing":
        return 0
    return after.turn - before.turn - after.game.round + (before.game.round if before.game else 0)
