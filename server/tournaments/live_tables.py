"""The rooms of a tournament's tables on one worker: opening them, and keeping them running."""

import asyncio
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from ..live.hub import Hub
from ..live.room import LiveRoom
from ..live.timer import AT_ONCE
from ..live.worker import STORE_ERRORS
from ..refusals import Refusal
from ..rooms.context import Context, Presence
from ..rooms.pace import showdown_ms
from ..rooms.room import Room, new_room
from ..storage.clock import now_ms
from ..storage.codec import encode
from ..storage.store import StoreFullError
from . import table_rooms
from .tournament import Finish, Table, Tournament

# A restore may bring a tournament back some moments before its tables.
GIVE_UP_MS = 30_000


class Result(NamedTuple):
    code: str
    finishes: tuple[Finish, ...]
    counts_at: int


class LiveTables:
    def __init__(self, hub: Hub, on_news: Callable[[], None]) -> None:
        """`on_news` is called when a table has been read, or has finished."""
        self._hub = hub
        self._on_news = on_news
        self._kept: dict[str, LiveRoom] = {}
        self._seen: set[str] = set()

    async def open(self, tournament: Tournament, opened: list[str]) -> Tournament:
        """Stores a room for each table that has none, and adds its code to `opened`."""

        async def with_room(table: Table) -> Table:
            opened.append(code := await self._hub.create(partial(self._room, tournament, table)))
            return replace(table, code=code)

        stored = [table for table in tournament.tables if table.code]
        wanted = tournament.tables[len(stored) :]
        if not wanted:
            return tournament
        outcomes = await asyncio.gather(*map(with_room, wanted), return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, BaseException):
                raise Refusal("server_full") if isinstance(outcome, StoreFullError) else outcome
            stored.append(outcome)
        return replace(tournament, tables=tuple(stored))

    async def discard(self, codes: Collection[str]) -> None:
        """For rooms whose seating was never stored. Nobody has been told their codes."""
        with suppress(*STORE_ERRORS):
            await asyncio.gather(*map(self._hub.worker.store.delete, codes))

    def keep(self, tables: list[Table]) -> None:
        """Runs these tables' rooms whether or not anybody is at them, and no others."""
        codes = {table.code for table in tables}
        for code in self._kept.keys() - codes:
            self._kept.pop(code).keep(None)
            self._seen.discard(code)
        for code in codes - self._kept.keys():
            self._kept[code] = live = self._hub.live_room(code)
            live.keep(self._on_change)

    async def follow(self, latest: Callable[[], Tournament]) -> None:
        """Changes each room that differs from the tournament. `latest` gives that as it is now."""

        def step(table: Table, room: Room, context: Context) -> Room:
            return table_rooms.following(room, latest(), table, context)

        changes = [
            live.change(partial(step, table))
            for table, live in self._with_rooms(latest())
            if step(table, live.room, live.context(live.room)) is not live.room
        ]
        await asyncio.gather(*changes)

    def results(self, tournament: Tournament) -> Iterator[Result]:
        """Of the tables that have ended, or lost their rooms, and have not been counted yet."""
        for table in tournament.playing:
            if (live := self._kept.get(table.code)) is None:
                continue
            if live.unreadable_since:
                yield Result(
                    table.code, table_rooms.drawn(table), live.unreadable_since + GIVE_UP_MS
                )
            elif not live.replica.is_read:
                continue
            elif not table_rooms.is_room_of(room := live.room, tournament, table):
                yield Result(table.code, table_rooms.drawn(table), AT_ONCE)
            elif not room.in_play:
                yield Result(table.code, table_rooms.finishes_in(room), self._told_at(room))

    def closest(self, tournament: Tournament) -> int | None:
        dullness = {
            t.number: table_rooms.dullness(live.room) for t, live in self._with_rooms(tournament)
        }
        return min(dullness, key=dullness.__getitem__, default=None)

    def _told_at(self, room: Room) -> int:
        """A result waits for its last showdown, so that no other screen gives it away."""
        if room.since > now_ms():  # The clock has been set back.
            return AT_ONCE
        return room.since + round(showdown_ms(room) * self._hub.worker.timing.pace)

    def _with_rooms(self, tournament: Tournament) -> list[tuple[Table, LiveRoom]]:
        return [
            (table, live)
            for table in tournament.playing
            if (live := self._kept.get(table.code))
            and live.replica.is_read
            and not live.unreadable_since
            and table_rooms.is_room_of(live.room, tournament, table)
        ]

    def _room(self, tournament: Tournament, table: Table, code: str) -> tuple[bytes, str]:
        empty = new_room(code, "", tournament.rules, now_ms())
        context = self._hub.worker.context(empty, Presence({}, now_ms()))
        room = table_rooms.room_for(tournament, table, code, context)
        return encode(room), room.kind

    def _on_change(self, room: Room) -> None:
        if not room.in_play or room.code not in self._seen:
            self._seen.add(room.code)
            self._on_news()
