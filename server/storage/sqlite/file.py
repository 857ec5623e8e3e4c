"""The SQLite file itself: its layout, and opening it."""

import logging
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

log = logging.getLogger("liars_dice")

ROOMS_FILE = "rooms.sqlite3"
LAYOUT = 3
REMEDY = f"Stop the server, move {ROOMS_FILE}* aside, and restore a backup."
_KIND_COLUMN = "kind INTEGER NOT NULL DEFAULT 0"
_KIND_INDEX = "CREATE INDEX IF NOT EXISTS other_kinds ON rooms (expires_at) WHERE kind"
# The table `pages` holds the attachments.
_TABLES = f"""
CREATE TABLE IF NOT EXISTS rooms (
    code TEXT PRIMARY KEY, stamp BLOB NOT NULL, expires_at INTEGER NOT NULL, data BLOB NOT NULL,
    {_KIND_COLUMN});
CREATE INDEX IF NOT EXISTS rooms_by_expiry ON rooms (expires_at);
CREATE TABLE IF NOT EXISTS pages (
    code TEXT REFERENCES rooms ON DELETE CASCADE, key TEXT, data BLOB NOT NULL,
    PRIMARY KEY (code, key));
PRAGMA user_version = {LAYOUT};
"""
# On macOS only fullfsync reaches the disk itself.
_SETTINGS = """
PRAGMA synchronous = FULL;
PRAGMA fullfsync = ON;
PRAGMA temp_store = MEMORY;
PRAGMA foreign_keys = ON;
"""
_SETUP = f"""
PRAGMA journal_mode = WAL;
{_SETTINGS}
{_TABLES}
CREATE TEMP TABLE counters (key TEXT PRIMARY KEY, total INTEGER, expires_at INTEGER);
"""


def connect(path: Path, timeout: float = 2) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)  # It holds the dice of rounds in play.
    return sqlite3.connect(path, timeout=timeout, isolation_level=None, check_same_thread=False)


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Keeps other servers out of the folder, but not the host's commands, until it is closed."""
    if (lock := try_lock(folder / "server.lock")) is None:
        raise OSError(
            "another server is using it. Stop that one, choose another --data-dir,"
            " or give both the same --redis-url"
        )
    return lock


def try_lock(path: Path) -> sqlite3.Connection | None:
    """None if it is taken. SQLite's own lock works on every system and ends with the process."""
    try:
        lock = connect(path, timeout=0)
        with _closed_on_error(lock):
            lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            return None
        raise OSError(f"{path.name} cannot be locked: {error}") from None
    return lock


def new_stamp() -> bytes:
    """For a change that no worker made."""
    return secrets.token_hex(8).encode()


def open_rooms(path: Path) -> sqlite3.Connection:
    """Creates the file, or brings its layout up to date."""
    db = _open(path, _SETUP, timeout=2)
    with _closed_on_error(db):
        _add_kinds(db)
    return db


def open_existing(path: Path) -> sqlite3.Connection:
    """Changes nothing, and waits longer for a busy file than a server can."""
    # Before SQLite 3.51.3, two processes that write and checkpoint can corrupt the file. With no
    # server running, this connection is the last to close, which checkpoints all the same.
    return _open(path, f"{_SETTINGS} PRAGMA wal_autocheckpoint = 0;", timeout=10)


def temporary_rooms() -> sqlite3.Connection:
    """Empty tables, in a file that is deleted when it is closed."""
    db = sqlite3.connect("")
    db.executescript(f"PRAGMA foreign_keys = ON; {_TABLES} {_KIND_INDEX}")
    return db


def kind_column(db: sqlite3.Connection) -> str | None:
    """Layout 1 had none, and layout 2 named it after the only other kind that there was."""
    columns = [column[1] for column in db.execute("PRAGMA table_info(rooms)").fetchall()]
    return columns[4] if len(columns) > 4 else None


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _open(path: Path, script: str, timeout: float) -> sqlite3.Connection:
    try:
        return _set_up(connect(path, timeout), "NORMAL", script)
    except sqlite3.OperationalError:
        # A write-ahead log needs shared memory, which a network drive may lack, unless one
        # connection has the file to itself.
        db = _set_up(connect(path), "EXCLUSIVE", script)
        log.warning("%s cannot be shared, as on a network drive. Stop the server to copy it.", path)
        return db


def _set_up(db: sqlite3.Connection, locking: str, script: str) -> sqlite3.Connection:
    with _closed_on_error(db):
        db.execute(f"PRAGMA locking_mode = {locking}")
        if db.execute("PRAGMA user_version").fetchone()[0] > LAYOUT:
            raise sqlite3.DatabaseError("a newer server wrote it")
        db.executescript(script)
    return db


@contextmanager
def _closed_on_error(db: sqlite3.Connection) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error:
        db.close()
        raise


def _add_kinds(db: sqlite3.Connection) -> None:
    if (column := kind_column(db)) is None:
        db.execute(f"ALTER TABLE rooms ADD COLUMN {_KIND_COLUMN}")
    elif column != "kind":
        db.execute(f"ALTER TABLE rooms RENAME COLUMN {column} TO kind")
    try:
        db.execute(_KIND_INDEX)
        db.execute("DROP INDEX IF EXISTS clubs")  # Layout 2's name for it.
    except sqlite3.DatabaseError as error:
        if not is_damage(error):  # A damaged file gets its index when it is rebuilt.
            raise
