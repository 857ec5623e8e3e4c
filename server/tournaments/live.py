"""A tournament on one worker: its sockets, and the timer that runs it without its organiser.

Every worker that has it open runs it, and the store lets only one of their commits win.
"""

import asyncio
import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

from msgspec.json import encode

from ..live.hub import Hub
from ..live.timer import AT_ONCE, Timer
from ..live.worker import log
from ..refusals import Refusal
from ..storage.attachments import Attachments
from ..storage.clock import now_ms
from ..storage.store import Allowances, Stored
from . import heats
from .entries import require_not_removed
from .live_tables import LiveTables
from .replica import TournamentReplica
from .tournament import MOST_ENTRANTS, Tournament
from .view import Views

MAX_SOCKETS = 3 * MOST_ENTRANTS
MAX_DEVICE_SOCKETS = 10
# A change within a phase is sent after this long times the number of sockets, so that a rush of
# entries makes only a few frames.
_NEWS_WAIT_MS = 2
_SYSTEM = random.SystemRandom()


class Viewer(Protocol):
    device: str
    tv: bool

    def show(self, frame: bytes) -> None: ...

    def close_with(self, why: Refusal) -> None: ...


class LiveTournament:
    def __init__(self, code: str, hub: Hub) -> None:
        self.code = code
        self.replica = TournamentReplica(code, hub.worker, self)
        self._hub = hub
        self._timer = Timer(hub.worker, self._run)
        self._news = Timer(hub.worker, self._show_all)
        self._running = asyncio.Lock()
        self._tables = LiveTables(hub, self._run_soon)
        self._viewers: dict[Viewer, None] = {}
        self._arriving = 0
        self._gone = False
        self._views: Views | None = None
        self._closest: int | None = None
        self._stage: object = None

    @property
    def tournament(self) -> Tournament:
        return self.replica.document

    @property
    def chance(self) -> random.Random:
        """For lots and seating. Browser tests seed it."""
        return _SYSTEM

    @property
    def under_way(self) -> bool:
        return self.replica.is_read and not self._gone and self.tournament.under_way

    @property
    def views(self) -> Views:
        if self._views is None or self._views.tournament is not self.tournament:
            self._views = Views(self.tournament)
        return self._views

    async def read(self) -> None:
        """Brings the copy up to date. One that is under way then stays open until it is over."""
        with self._held_open():
            async with self.replica.lock:
                await self.replica.read()

    async def admit(
        self,
        viewer: Viewer,
        arrive: Callable[[Tournament], Tournament],
        welcome: Callable[[], None],
    ) -> None:
        """`arrive` may refuse the viewer, or change the tournament."""
        with self._held_open():
            await self.read()
            await self.change(lambda tournament, _: arrive(tournament))
            require_not_removed(self.tournament, viewer.device)
            self._require_space(viewer.device)
            welcome()
            self._viewers[viewer] = None
            self.show_to(viewer)

    def disconnect(self, viewer: Viewer) -> None:
        del self._viewers[viewer]
        if not self._viewers:
            self._run_soon()

    async def change(self, step: Callable[[Tournament, int], Tournament]) -> int:
        """Stores what a pure step makes of it at this moment, and gives the version.

        A heat's rooms are stored first, so the commit that seats it names only rooms that exist.
        """
        opened: list[str] = []

        async def with_rooms(tournament: Tournament) -> tuple[Tournament, Attachments]:
            now = now_ms()
            return await self._tables.open(step(heats.keep_time(tournament, now), now), opened), {}

        # After any other failure the commit may stand, so its rooms must stay.
        try:
            version = await self.replica.change(with_rooms)
        except Refusal:
            await self._discard_unused(opened)
            raise
        await self._discard_unused(opened)
        return version

    async def follow(self) -> None:
        """Brings the tables' rooms into line with the tournament."""
        self._tables.keep(self.tournament.playing if self.under_way else [])
        await self._tables.follow(lambda: self.tournament)

    def show_to(self, viewer: Viewer) -> None:
        available = self._hub.worker.available
        frame = self.views.frame(viewer.device, viewer.tv, now_ms(), self._closest, available)
        viewer.show(encode(frame))

    # These make it one of the hub's `OpenDocument`s.

    def on_commit(self, stored: Stored) -> None:
        self.replica.on_commit(stored)

    def on_presence(self, worker: str, report: bytes) -> None:
        """Nothing in a tournament depends on who is connected."""

    def on_message(self, frame: bytes) -> None:
        self.refresh()

    def refresh(self) -> None:
        self.replica.mark_stale()

    def wake(self) -> None:
        self.refresh()
        self._news.set(AT_ONCE)

    def shares_with(self, workers: set[str]) -> bool:
        return False

    def has_expired(self, allowances: Allowances) -> bool:
        life_ms = allowances["tournament"].life_ms
        return self.replica.is_read and now_ms() - self.tournament.changed_at > life_ms

    # These make it its replica's `Observer`.

    def presence_report(self) -> bytes:
        return b"{}"

    def on_read(self, reports: dict[str, bytes]) -> None:
        self._gone = False

    def on_change(self) -> None:
        tournament = self.tournament
        before, self._stage = self._stage, (tournament.phase, tournament.heat, tournament.paused_at)
        self._news.set_by(AT_ONCE if before != self._stage else self._in_a_moment())
        if tournament.phase != "entry":
            self._run_soon()

    def on_stale(self) -> None:
        self._run_soon()

    def on_unreadable(self, why: Refusal) -> None:
        if why.code == "unavailable":
            return
        why = Refusal("tournament_not_found") if why.code == "room_not_found" else why
        if why.code == "room_unreadable" and not self._gone:
            log.warning("Tournament %s cannot be read: %s", self.code, why.message)
        self._gone = True
        for viewer in self._viewers:
            viewer.close_with(why)

    @contextmanager
    def _held_open(self) -> Iterator[None]:
        self._arriving += 1
        try:
            yield
        finally:
            self._arriving -= 1
            if not self._viewers:
                self._run_soon()

    def _require_space(self, device: str) -> None:
        if sum(viewer.device == device for viewer in self._viewers) >= MAX_DEVICE_SOCKETS:
            raise Refusal("device_crowded")
        if len(self._viewers) >= MAX_SOCKETS and not self.tournament.belongs(device):
            raise Refusal("room_crowded")

    async def _discard_unused(self, opened: list[str]) -> None:
        if opened:
            await self._tables.discard(set(opened) - {t.code for t in self.tournament.tables})

    def _in_a_moment(self) -> int:
        return now_ms() + _NEWS_WAIT_MS * len(self._viewers)

    async def _show_all(self) -> None:
        for viewer in self._viewers:
            if viewer.device in self.tournament.barred:
                viewer.close_with(Refusal("entry_removed"))
            else:
                self.show_to(viewer)

    def _run_soon(self) -> None:
        self._timer.set(AT_ONCE)

    async def _run(self) -> None:
        async with self._running:
            if not self._viewers and not self.under_way:
                await self._unload()
                return
            await self.change(self._advance)
            await self.follow()
            if (closest := self._tables.closest(self.tournament)) != self._closest:
                self._closest = closest
                self._news.set_by(self._in_a_moment())
            if self.under_way:
                # It looks again at every tick, as nothing tells it of a room that has been closed.
                dues = [result.counts_at for result in self._tables.results(self.tournament)]
                dues.append(now_ms() + heats.TICK_MS)
                if (clock_due := heats.due_at(self.tournament)) is not None:
                    dues.append(clock_due)
                self._timer.set_by(min(dues))

    def _advance(self, tournament: Tournament, now: int) -> Tournament:
        results = self._tables.results(tournament)
        finished = {result.code: result.finishes for result in results if result.counts_at <= now}
        return heats.advance(tournament, finished, now, self.chance)

    async def _unload(self) -> None:
        self._tables.keep([])
        async with self.replica.lock:
            if self._viewers or self._arriving or self.under_way:
                return
            await self.replica.detach()
            if not self._arriving:
                self._timer.set(None)
                self._hub.unload(self)
