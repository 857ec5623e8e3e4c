"""Rooms in an embedded SQLite file, for one process."""

import asyncio
import secrets
import sqlite3
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from .base import Listener, Pulse, Stored, StoreDownError, StoreFullError
from .batcher import Batcher

T = TypeVar("T")
Job: TypeAlias = Callable[[sqlite3.Connection], Any]

LAYOUT = 1
_SETUP = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA foreign_keys = ON;
PRAGMA temp_store = MEMORY;
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, stamp BLOB NOT NULL, expires_at INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (expires_at);
CREATE TABLE IF NOT EXISTS pages (
    code TEXT REFERENCES rooms ON DELETE CASCADE, key TEXT, data BLOB NOT NULL,
    PRIMARY KEY (code, key));
CREATE TEMP TABLE counters (key TEXT PRIMARY KEY, total INTEGER, expires_at INTEGER);
"""


def _now() -> int:
    return time.time_ns() // 1_000_000


class SqliteStore:
    def __init__(self, folder: Path, ttl_ms: int) -> None:
        self.worker = secrets.token_hex(4)
        self._folder = folder
        self._ttl_ms = ttl_ms
        self._open = ExitStack()
        self._batcher: Batcher[Job] = Batcher(self._run_batch)
        self._failing = False

    async def open(self, listener: Listener) -> None:
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._lock_folder()
            self._db = self._connect("rooms.sqlite3")
            if self._db.execute("PRAGMA user_version").fetchone()[0] > LAYOUT:
                raise sqlite3.DatabaseError("a newer server wrote it")
            self._db.executescript(f"{_SETUP} PRAGMA user_version = {LAYOUT};")
        except (OSError, sqlite3.Error) as error:
            self._open.close()
            raise StoreDownError(f"Cannot keep rooms in {self._folder}: {error}.") from None
        # Waiting for the disk happens off the event loop.
        self._thread = self._open.enter_context(ThreadPoolExecutor(1, "sqlite"))

    async def close(self) -> None:
        await self._batcher.close(wait_s=1)
        self._open.close()

    async def ping(self) -> None:
        await self._do(lambda db: db.execute("SELECT 1 FROM rooms LIMIT 1").fetchall())

    async def beat(self, report: bytes) -> Pulse:
        def sweep(db: sqlite3.Connection) -> int:
            if self._failing:  # A full disk shows only to a write.
                db.execute(f"PRAGMA user_version = {LAYOUT}")
            db.execute("DELETE FROM counters WHERE expires_at <= ?", (_now(),))
            expired = "SELECT code FROM rooms WHERE expires_at <= ? LIMIT 1000"
            db.execute(f"DELETE FROM rooms WHERE code IN ({expired})", (_now(),))
            return _count_rooms(db)

        rooms = await self._do(sweep)
        self._failing = False
        return Pulse({self.worker: report}, rooms)

    async def create(self, code: str, stored: Stored, max_rooms: int) -> bool:
        def insert(db: sqlite3.Connection) -> bool | None:
            if _count_rooms(db) >= max_rooms:
                return None
            row = (code, stored.stamp, _now() + self._ttl_ms, stored.data)
            return db.execute("INSERT OR IGNORE INTO rooms VALUES (?, ?, ?, ?)", row).rowcount == 1

        created = await self._do(insert)
        if created is None:
            raise StoreFullError
        return created

    async def load(self, code: str) -> Stored | None:
        query = (
            "SELECT CAST(stamp AS BLOB), CAST(data AS BLOB) FROM rooms"
            " WHERE code = ? AND expires_at > ?"
        )
        row = await self._do(lambda db: db.execute(query, (code, _now())).fetchone())
        return Stored(*row) if row else None

    async def join(self, code: str, presence: bytes) -> tuple[Stored, dict[str, bytes]] | None:
        stored = await self.load(code)
        return (stored, {}) if stored else None

    async def leave(self, code: str) -> None:
        """There is no other worker to tell."""

    async def tell(self, code: str, message: bytes) -> None:
        """There is no other worker to tell."""

    async def commit(
        self, code: str, expected: bytes, stored: Stored, pages: Mapping[str, bytes]
    ) -> bool:
        def update(db: sqlite3.Connection) -> bool:
            now = _now()
            swapped = db.execute(
                "UPDATE rooms SET stamp = ?, data = ?, expires_at = ?"
                " WHERE code = ? AND stamp = ? AND expires_at > ?",
                (*stored, now + self._ttl_ms, code, expected, now),
            ).rowcount
            if swapped and pages:
                rows = [(code, key, data) for key, data in pages.items()]
                db.executemany("INSERT OR REPLACE INTO pages VALUES (?, ?, ?)", rows)
            return swapped == 1

        return await self._do(update)

    async def pages(self, code: str, keys: Sequence[str]) -> list[bytes | None]:
        query = "SELECT CAST(data AS BLOB) FROM pages WHERE code = ? AND key = ?"
        rows = await self._do(lambda db: [db.execute(query, (code, k)).fetchone() for k in keys])
        return [row[0] if row else None for row in rows]

    async def count(self, key: str, add: int, window_ms: int) -> int:
        def bump(db: sqlite3.Connection) -> int:
            db.execute("DELETE FROM counters WHERE key = ? AND expires_at <= ?", (key, _now()))
            if add:
                db.execute(
                    "INSERT INTO counters VALUES (?, ?, ?)"
                    " ON CONFLICT (key) DO UPDATE SET total = total + excluded.total",
                    (key, add, _now() + window_ms),
                )
            row = db.execute("SELECT total FROM counters WHERE key = ?", (key,)).fetchone()
            return int(row[0]) if row else 0

        return await self._do(bump)

    def _connect(self, name: str, timeout: float = 2) -> sqlite3.Connection:
        path = self._folder / name
        if not path.exists():
            path.touch(mode=0o600)  # It holds the dice of rounds in play.
        db = sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)
        return self._open.enter_context(closing(db))

    def _lock_folder(self) -> None:
        # SQLite's own lock works on every system and ends with the process. Held on a second
        # file, it leaves the rooms open to a backup.
        try:
            self._connect("server.lock", timeout=0).execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise OSError(
                "another server is using it. Stop that one, choose another --data-dir,"
                " or give both the same --redis-url"
            ) from None

    def _do(self, job: Callable[[sqlite3.Connection], T]) -> Awaitable[T]:
        return self._batcher.submit(job)

    def _run_batch(self, jobs: list[Job]) -> Awaitable[list[Any]]:
        return asyncio.get_running_loop().run_in_executor(self._thread, self._transact, jobs)

    def _transact(self, jobs: list[Job]) -> list[Any]:
        try:
            self._db.execute("BEGIN IMMEDIATE")
            results = [job(self._db) for job in jobs]
            self._db.execute("COMMIT")
        except sqlite3.Error as error:
            self._failing = True
            with suppress(sqlite3.Error):
                self._db.rollback()
            raise StoreDownError(f"SQLite failed: {error}.") from None
        return results


def _count_rooms(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT count(*) FROM rooms").fetchone()[0])
