"""Rooms in an embedded SQLite file, for one server."""

import asyncio
import secrets
import sqlite3
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from ..batcher import Batcher
from ..clock import StepWatch, monotonic_ms, now_ms
from ..formats import KINDS
from ..store import (
    READ_AGAIN,
    Allowances,
    Heartbeat,
    Stored,
    StoreDownError,
    StoreFullError,
    Subscriber,
)
from .file import LAYOUT, REMEDY, ROOMS_FILE, is_damage, lock_folder, open_rooms
from .rebuild import Repairer, rebuild

T = TypeVar("T")
Job: TypeAlias = Callable[[sqlite3.Connection], Any]

_STEP_MS = 1000
_REBUILDS_APART_MS = 60_000


class SqliteStore:
    def __init__(self, folder: Path, allowances: Allowances, repairer: Repairer) -> None:
        self.worker = secrets.token_hex(4)
        self._folder = folder
        self._allowances = allowances
        self._repairer = repairer
        self._open = ExitStack()
        self._batcher: Batcher[Job] = Batcher(self._run_batch)
        self._failing = False
        self._joined: set[str] = set()
        self._clock = StepWatch(_STEP_MS)
        self._now = 0
        """Read once for each transaction, so that a step cannot fall between its jobs."""
        self._next_rebuild = monotonic_ms()

    async def open(self, listener: Subscriber) -> None:
        self._listener = listener
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._open.enter_context(closing(lock_folder(self._folder)))
            self._db = self._open.enter_context(closing(open_rooms(self._folder / ROOMS_FILE)))
            self._data_version = _data_version(self._db)
        except (OSError, sqlite3.Error) as error:
            self._open.close()
            remedy = f" {REMEDY}" if is_damage(error) else ""
            raise StoreDownError(f"Cannot keep rooms in {self._folder}: {error}.{remedy}") from None
        # Waiting for the disk happens off the event loop.
        self._thread = self._open.enter_context(ThreadPoolExecutor(1, "sqlite"))

    async def close(self) -> None:
        await self._batcher.close(wait_s=1)
        self._open.close()

    async def ping(self) -> None:
        await self._do(lambda db: db.execute("SELECT 1 FROM rooms LIMIT 1").fetchall())

    async def check(self) -> None:
        await self.heartbeat(b"")

    async def heartbeat(self, report: bytes) -> Heartbeat:
        def sweep(db: sqlite3.Connection) -> tuple[int, int]:
            if self._failing:  # A full disk shows only to a write.
                db.execute(f"PRAGMA user_version = {LAYOUT}")
            db.execute("DELETE FROM counters WHERE expires_at <= ?", (monotonic_ms(),))
            expired = "SELECT code FROM rooms WHERE expires_at <= ? LIMIT 1000"
            db.execute(f"DELETE FROM rooms WHERE code IN ({expired})", (self._now,))
            return _count_rooms(db), _data_version(db)

        rooms, data_version = await self._do(sweep)
        self._failing = False
        if data_version != self._data_version:  # The host has closed or restored a room.
            self._data_version = data_version
            self._listener.on_gap()
        return Heartbeat({self.worker: report}, rooms)

    async def create(self, code: str, stored: Stored, kind: str) -> bool:
        def insert(db: sqlite3.Connection) -> bool | StoreFullError:
            if _count_rooms(db) >= (most := self._allowances[KINDS[0]].most):
                return StoreFullError(most)
            if full := self._too_many(db, kind):
                return full
            row = (code, stored.stamp, self._expiry(kind), stored.data, KINDS.index(kind))
            return (
                db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?, ?)", row).rowcount == 1
            )

        return bool(await self._do(insert))

    async def load(self, code: str) -> Stored | None:
        query = (
            "SELECT CAST(stamp AS BLOB), CAST(data AS BLOB) FROM rooms"
            " WHERE code = ? AND expires_at > ?"
        )
        row = await self._do(lambda db: db.execute(query, (code, self._now)).fetchone())
        return Stored(*row) if row else None

    async def join(self, code: str, presence: bytes) -> tuple[Stored, dict[str, bytes]] | None:
        self._joined.add(code)
        stored = await self.load(code)
        if stored is None:
            self._joined.discard(code)
        return (stored, {}) if stored else None

    async def leave(self, code: str) -> None:
        self._joined.discard(code)

    async def publish(self, code: str, message: bytes) -> None:
        """Does nothing, since SQLite has only one worker."""

    async def commit(
        self,
        code: str,
        expected: bytes,
        stored: Stored,
        attachments: Mapping[str, bytes | None],
        kind: str,
    ) -> bool:
        def update(db: sqlite3.Connection) -> bool | StoreFullError:
            unchanged, its = (
                "code = ? AND stamp = ? AND expires_at > ?",
                (code, expected, self._now),
            )
            if number := KINDS.index(kind):
                row = db.execute(f"SELECT kind FROM rooms WHERE {unchanged}", its).fetchone()
                if row and row[0] != number and (full := self._too_many(db, kind)):
                    return full
            swapped = db.execute(
                f"UPDATE rooms SET stamp = ?, data = ?, expires_at = ?, kind = ? WHERE {unchanged}",
                (*stored, self._expiry(kind), number, *its),
            ).rowcount
            if swapped and attachments:
                _write_attachments(db, code, attachments)
            return swapped == 1

        return bool(await self._do(update))

    async def delete(self, code: str) -> bool:
        query = "DELETE FROM rooms WHERE code = ? AND expires_at > ?"
        try:
            return await self._do(lambda db: db.execute(query, (code, self._now)).rowcount == 1)
        finally:  # The room is deleted even if the caller is cancelled.
            if code in self._joined:
                self._listener.on_message(code, READ_AGAIN)

    async def attachments(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        query = "SELECT CAST(data AS BLOB) FROM pages WHERE code = ? AND key = ?"
        rows = await self._do(lambda db: [db.execute(query, (code, k)).fetchone() for k in keys])
        return [row[0] if row else None for row in rows]

    async def count(self, key: str, add: int, window_ms: int) -> int:
        def bump(db: sqlite3.Connection) -> int:
            db.execute(
                "DELETE FROM counters WHERE key = ? AND expires_at <= ?", (key, monotonic_ms())
            )
            if add:
                db.execute(
                    "INSERT INTO counters VALUES (?, ?, ?)"
                    " ON CONFLICT (key) DO UPDATE SET total = total + excluded.total",
                    (key, add, monotonic_ms() + window_ms),
                )
            row = db.execute("SELECT total FROM counters WHERE key = ?", (key,)).fetchone()
            return int(row[0]) if row else 0

        return await self._do(bump)

    def _expiry(self, kind: str) -> int:
        return self._now + self._allowances[kind].life_ms

    def _too_many(self, db: sqlite3.Connection, kind: str) -> StoreFullError | None:
        """It is returned, as raising it would fail the whole batch. The batcher then raises it."""
        # The bare `kind` lets SQLite use its partial index.
        query = "SELECT count(*) FROM rooms WHERE kind AND kind = ? AND expires_at > ?"
        [count] = db.execute(query, (KINDS.index(kind), self._now)).fetchone()
        most = self._allowances[kind].most
        return StoreFullError(most) if count >= most else None

    def _do(self, job: Callable[[sqlite3.Connection], T]) -> Awaitable[T]:
        return self._batcher.submit(job)

    def _run_batch(self, jobs: list[Job]) -> Awaitable[list[Any]]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._run_or_rebuild, jobs)

    def _run_or_rebuild(self, jobs: list[Job]) -> list[Any]:
        try:
            try:
                return self._transact(jobs)
            except sqlite3.Error as error:
                if not is_damage(error) or monotonic_ms() < self._next_rebuild:
                    raise
            self._next_rebuild = monotonic_ms() + _REBUILDS_APART_MS
            rebuild(self._db, self._folder / "damaged.sqlite3", self._repairer)
            self._data_version = -1  # The next heartbeat has the open rooms read again.
            return self._transact(jobs)
        except (OSError, sqlite3.Error) as error:
            self._failing = True
            remedy = f" {REMEDY}" if is_damage(error) else ""
            raise StoreDownError(f"SQLite failed in {self._folder}: {error}.{remedy}") from None

    def _transact(self, jobs: list[Job]) -> list[Any]:
        db = self._db
        try:
            db.execute("BEGIN IMMEDIATE")
            self._now = now_ms()
            if self._clock.step(self._now):
                for number, kind in enumerate(KINDS):
                    renewed = [(self._expiry(kind), code, number) for code in self._joined.copy()]
                    db.executemany(
                        "UPDATE rooms SET expires_at = ? WHERE code = ? AND kind = ?", renewed
                    )
                db.execute("COMMIT")
                db.execute("BEGIN IMMEDIATE")
            self._clock.note(self._now)
            results = [job(db) for job in jobs]
            db.execute("COMMIT")
        except sqlite3.Error:
            with suppress(sqlite3.Error):
                db.rollback()
            raise
        return results


def _write_attachments(
    db: sqlite3.Connection, code: str, attachments: Mapping[str, bytes | None]
) -> None:
    written = [(code, key, data) for key, data in attachments.items() if data is not None]
    db.executemany("INSERT OR REPLACE INTO pages VALUES (?, ?, ?)", written)
    if deleted := [(code, key) for key, data in attachments.items() if data is None]:
        db.executemany("DELETE FROM pages WHERE code = ? AND key = ?", deleted)


def _data_version(db: sqlite3.Connection) -> int:
    """It changes only when another connection writes."""
    return int(db.execute("PRAGMA data_version").fetchone()[0])


def _count_rooms(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])
