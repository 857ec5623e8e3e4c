"""A worker's copy of one stored document, such as a room, and the only way to change it.

Any number of workers may hold a copy. The store lets one commit win, and the others read the
document again and repeat their step on what they find.
"""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import Generic, Protocol, TypeAlias, TypeVar

from ..refusals import Refusal
from ..storage.attachments import Attachments
from ..storage.store import MAY_HAVE_STEPPED_BACK, READ_AGAIN, DamagedRoomError, Stored
from .worker import STORE_ERRORS, Worker, as_refusal

_ATTEMPTS = 50


class Document(Protocol):
    @property
    def version(self) -> int: ...

    @property
    def kind(self) -> str: ...


D = TypeVar("D", bound=Document)
Step: TypeAlias = Callable[[D], Awaitable[tuple[D, Attachments]]]
"""Gives the next document, and the attachments to store with it."""


class State(Enum):
    DETACHED = auto()
    """The store does not count this worker as in the room, and so tells it of no commit."""
    STALE = auto()
    """The copy may be behind, and must be read again before it is changed."""
    CURRENT = auto()


class Observer(Protocol):
    def presence_report(self) -> bytes:
        """Given to the other workers with every read."""

    def on_read(self, reports: dict[str, bytes]) -> None: ...

    def on_change(self) -> None: ...

    def on_stale(self) -> None: ...

    def on_unreadable(self, why: Refusal) -> None: ...


class Replica(ABC, Generic[D]):
    document: D
    """Only ever one that the store has accepted. Set by the first read."""

    def __init__(self, code: str, worker: Worker, observer: Observer) -> None:
        self.state = State.DETACHED
        self.lock = asyncio.Lock()
        self._code = code
        self._worker = worker
        self._observer = observer
        self._stamp = b""

    @abstractmethod
    def _decode(self, data: bytes, *, at_rest: bool) -> D:
        """Data at rest may have been altered, while another worker's commit needs no checks."""

    @abstractmethod
    def _encode(self, document: D) -> bytes: ...

    def _prepared(self, document: D) -> D:
        """As the next step should find it. It is stored only if that step changes it."""
        return document

    @abstractmethod
    async def _to_store(
        self, before: D, prepared: D, after: D, attachments: Attachments
    ) -> tuple[D, Attachments]:
        """What a step's outcome is stored as, with the next version."""

    @abstractmethod
    def _stepped_back(self, document: D) -> D:
        """The next version of one whose latest commits the store may have lost."""

    def _on_committed(self, before: D, after: D, seconds: float) -> None:
        """This worker's commit has won."""

    @property
    def is_read(self) -> bool:
        return bool(self._stamp)

    def mark_stale(self) -> None:
        if self.state is State.CURRENT:
            self.state = State.STALE
        self._observer.on_stale()

    def on_commit(self, stored: Stored) -> None:
        """Takes another worker's commit."""
        try:
            document = self._decode(stored.data, at_rest=False)
        except Refusal:
            self.mark_stale()
            return
        if not self.is_read or document.version > self.document.version:
            self._adopt(document, stored.stamp)
        elif stored.stamp != self._stamp:
            self.mark_stale()  # The message is late, or the store has gone back to an older copy.

    async def change(self, step: Step[D]) -> int:
        """Gives the version that the step made. Other workers may have made later ones by now."""
        async with self.lock:
            for _ in range(_ATTEMPTS):
                self._worker.require_store()
                if just_read := self.state is not State.CURRENT:
                    await self.read()
                before, stamp = self.document, self._stamp
                prepared = self._prepared(before)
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
                if await self._commit(before, stamp, prepared, after, attachments):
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
            document = self.document if stamp == known else self._decode(data, at_rest=True)
        except BaseException as error:
            self.state = if_it_fails
            if isinstance(error, Refusal | DamagedRoomError):
                self._observer.on_unreadable(as_refusal(error))
            raise
        # A read replaces the copy even with an older version, as after a failover, but never a
        # commit that arrived during the read.
        overtaken = self._stamp != known and self.document.version >= document.version
        if stamp != self._stamp and not overtaken:
            if known and document.version <= self.document.version:
                self._worker.spawn(self._ask_others_to_read())
            self._adopt(document, stamp)
        self._observer.on_read(reports)

    async def detach(self) -> None:
        """Call it with the lock held."""
        if self.state is not State.DETACHED:
            self._worker.require_store()
            with suppress(DamagedRoomError):
                await self._worker.store.leave(self._code)
            self.state = State.DETACHED

    async def _join(self) -> tuple[Stored, dict[str, bytes]] | None:
        """One that may have stepped back is made safe first, by whichever worker wins."""
        worker, code = self._worker, self._code
        for _ in range(_ATTEMPTS):
            found = await worker.store.join(code, self._observer.presence_report())
            if found is None or not found[0].stamp.startswith(MAY_HAVE_STEPPED_BACK):
                return found
            after = self._stepped_back(self._decode(found[0].data, at_rest=True))
            stored = worker.stamp(self._encode(after))
            await worker.store.commit(code, found[0].stamp, stored, {}, after.kind)
        raise Refusal("unavailable")

    async def _commit(
        self, before: D, stamp: bytes, prepared: D, after: D, attachments: Attachments
    ) -> bool:
        worker, started = self._worker, time.perf_counter()
        after, attachments = await self._to_store(before, prepared, after, attachments)
        stored, won = worker.stamp(self._encode(after)), False
        try:
            won = await worker.store.commit(self._code, stamp, stored, attachments, after.kind)
        finally:
            if not won:  # Whether the race or the reply was lost, only the store knows the rest.
                self.mark_stale()
        if won:
            self._on_committed(before, after, time.perf_counter() - started)
            if after.version > self.document.version:
                self._adopt(after, stored.stamp)
        return won

    async def _ask_others_to_read(self) -> None:
        """A restore makes no commit, so the other workers would go on showing a newer copy."""
        with suppress(*STORE_ERRORS):
            await self._worker.store.publish(self._code, READ_AGAIN)

    def _adopt(self, document: D, stamp: bytes) -> None:
        self.document, self._stamp = document, stamp
        self._observer.on_change()
