"""The host's commands on an SQLite file, through a connection beside the server's."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from ..admin import Outcome, Snapshot, Unreadable
from ..clock import now_ms
from ..formats import KINDS
from ..store import Stored, StoreDownError
from .file import (
    REMEDY,
    ROOMS_FILE,
    is_damage,
    kind_column,
    lock_folder,
    new_stamp,
    open_existing,
    open_rooms,
)


class SqliteAdmin:
    def __init__(self, folder: Path, *, for_restore: bool = False) -> None:
        """Only a restore creates the file, or brings its layout up to date."""
        self._folder = folder
        path = folder / ROOMS_FILE
        with self._explaining():
            if for_restore:
                _prepare(folder)
            elif not path.exists():
                raise StoreDownError(
                    f"No server has kept rooms in {folder}."
                    " Give the --data-dir or --redis-url that the server has."
                )
            self._db = open_existing(path)
            self._db.text_factory = partial(bytes.decode, errors="replace")
            self._kind = kind_column(self._db) or "0"

    def close(self) -> None:
        self._db.close()

    def codes(self) -> list[str]:
        with self._explaining():
            return [code for (code,) in self._db.execute("SELECT code FROM rooms ORDER BY code")]

    def codes_of(self, kind: str) -> list[str]:
        query = f"SELECT code FROM rooms WHERE {self._kind} AND {self._kind} = ? AND expires_at > ?"
        with self._explaining():
            return sorted(
                code for (code,) in self._db.execute(query, (KINDS.index(kind), now_ms()))
            )

    def load(self, code: str) -> Stored | None:
        query = (
            "SELECT CAST(stamp AS BLOB), CAST(data AS BLOB) FROM rooms"
            " WHERE code = ? AND expires_at > ?"
        )
        with self._explaining():
            row = self._db.execute(query, (code, now_ms())).fetchone()
        return Stored(*row) if row else None

    def commit(self, code: str, expected: bytes, data: bytes) -> bool:
        query = "UPDATE rooms SET stamp = ?, data = ? WHERE code = ? AND CAST(stamp AS BLOB) = ?"
        with self._transaction("IMMEDIATE") as db:
            return db.execute(query, (new_stamp(), data, code, expected)).rowcount == 1

    def read(self, codes: Sequence[str], *, attachments: bool) -> Iterator[Snapshot | Unreadable]:
        for code in codes:
            # A transaction for each room, as a long one would make the server's log grow.
            with self._transaction("DEFERRED"):
                try:
                    found = self._read(code, attachments)
                except sqlite3.DatabaseError as error:
                    if not is_damage(error):
                        raise
                    self._db.rollback()  # After damage, even a reading transaction cannot commit.
                    found = Unreadable(code)
            if found is not None:
                yield found

    def delete(self, code: str) -> bool:
        with self._transaction("IMMEDIATE") as db:
            return db.execute("DELETE FROM rooms WHERE code = ?", (code,)).rowcount == 1

    def write(self, snapshots: Sequence[Snapshot], *, overwrite: bool) -> list[Outcome]:
        with self._transaction("IMMEDIATE") as db:
            locked_at = time.monotonic()
            outcomes = [_write(db, snapshot, overwrite) for snapshot in snapshots]
        # SQLite's lock has no queue, so the server gets it only if it is left free for a while.
        time.sleep(min(2 * (time.monotonic() - locked_at), 0.2))
        return outcomes

    def _read(self, code: str, attachments: bool) -> Snapshot | Unreadable | None:
        query = (
            f"SELECT {self._kind}, CAST(expires_at AS INTEGER) - ?, CAST(data AS BLOB)"
            " FROM rooms WHERE code = ?"
        )
        if (row := self._db.execute(query, (now_ms(), code)).fetchone()) is None:
            return None
        kind, life_ms, data = row
        if life_ms is None or data is None or kind not in range(len(KINDS)):
            return Unreadable(code)
        if life_ms <= 0:
            return None
        query = "SELECT key, CAST(data AS BLOB) FROM pages WHERE code = ?"
        kept = dict(self._db.execute(query, (code,))) if attachments else {}
        return Snapshot(code, KINDS[kind], life_ms, data, kept)

    @contextmanager
    def _transaction(self, kind: str) -> Iterator[sqlite3.Connection]:
        with self._explaining(), self._db as db:
            db.execute(f"BEGIN {kind}")
            yield db

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            advice = ""
            if is_damage(error):
                advice = (
                    f" A server rebuilds the file when it meets the damage. If it cannot: {REMEDY}"
                )
            elif getattr(error, "sqlite_errorcode", 0) == sqlite3.SQLITE_BUSY:
                advice = " On a network drive, stop the server first."
            message = f"Cannot use the rooms in {self._folder}: {error}.{advice}"
            raise StoreDownError(message) from None


def _prepare(folder: Path) -> None:
    path = folder / ROOMS_FILE
    if path.exists():
        with closing(open_existing(path)) as db:
            if kind_column(db):
                return
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The lock keeps the layout from changing under an older server.
    with closing(lock_folder(folder)):
        open_rooms(path).close()


def _write(db: sqlite3.Connection, snapshot: Snapshot, overwrite: bool) -> Outcome:
    code, now = snapshot.code, now_ms()
    query = "SELECT 1 FROM rooms WHERE code = ? AND expires_at > ?"
    exists = db.execute(query, (code, now)).fetchone()
    if exists and not overwrite:
        return Outcome.SKIPPED
    db.execute("DELETE FROM rooms WHERE code = ?", (code,))
    row = (code, new_stamp(), now + snapshot.life_ms, snapshot.data, KINDS.index(snapshot.kind))
    db.execute("INSERT INTO rooms VALUES (?, ?, ?, ?, ?)", row)
    rows = ((code, key, data) for key, data in snapshot.attachments.items())
    db.executemany("INSERT OR REPLACE INTO pages VALUES (?, ?, ?)", rows)
    return Outcome.REPLACED if exists else Outcome.ADDED
