"""Rebuilding a damaged SQLite file from every row that can still be read."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Protocol

from .file import connect, is_damage, new_stamp, temporary_rooms

log = logging.getLogger("liars_dice")

_PRIMARY_KEYS = {"rooms": "code", "pages": "code, key"}


class Repairer(Protocol):
    def repaired(self, code: str, data: bytes) -> bytes:
        """What to store in place of a document that may have lost some of its attachments."""

    def advice(self, codes: list[str]) -> str:
        """A sentence for the log, on how to get back what these have lost."""


def rebuild(db: sqlite3.Connection, aside: Path, repairer: Repairer) -> None:
    """Keep every row that can still be read, after copying the file as it is to `aside`.

    SQLite cannot delete a row on a damaged page, nor add one beside it, so the damage would
    otherwise spread to healthy rooms. The contents are replaced in one transaction.
    """
    aside.unlink(missing_ok=True)
    with closing(connect(aside)) as copy:
        db.backup(copy)
    with closing(temporary_rooms()) as fresh:
        lost_rooms = _copy_rows(db, fresh, "rooms")
        damaged = {*lost_rooms.values(), *_copy_rows(db, fresh, "pages").values()}
        # Only this index tells the kind of a room whose row has gone.
        other_kinds = "rooms INDEXED BY other_kinds WHERE kind"
        if lost_rooms and not _is_whole(db, other_kinds, "expires_at"):
            to_name = set(lost_rooms.values())
            damaged.add(None)
        else:
            to_name = {lost_rooms.get(rowid) for rowid in _rowids(db, other_kinds, "expires_at")}
        untraced = None in damaged
        query = "SELECT code, kind, CAST(data AS BLOB) FROM rooms"
        for code, kind, data in fresh.execute(query).fetchall():
            if code in damaged or (kind and untraced):
                if (repaired := repairer.repaired(code, data)) != data:
                    row = (new_stamp(), repaired, code)
                    fresh.execute("UPDATE rooms SET stamp = ?, data = ? WHERE code = ?", row)
                to_name.add(code if kind else None)
        fresh.commit()
        fresh.backup(db)
    codes = sorted(filter(None, to_name))
    log.error(
        "The rooms' file was damaged, and has been rebuilt from all that could be read. %s %s"
        " Check the disk. The damaged file is kept as %s, which you may delete.",
        _losses(codes, unknown=untraced),
        repairer.advice(codes),
        aside,
    )


def _copy_rows(
    db: sqlite3.Connection, fresh: sqlite3.Connection, table: str
) -> dict[int, str | None]:
    """Gives the room's code for each row that is lost. None is a loss that cannot be traced."""
    in_table = set(_rowids(db, table, "rowid"))
    in_index = dict(_from_both_ends(db, "rowid, code", table, _PRIMARY_KEYS[table]))
    lost: dict[int, str | None] = {}
    if not any(_is_whole(db, table, order) for order in ("rowid", _PRIMARY_KEYS[table])):
        lost[0] = None
    for rowid in sorted(in_table.union(in_index)):
        try:
            row = db.execute(f"SELECT * FROM {table} WHERE rowid = ?", (rowid,)).fetchone()
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", 0) and not is_damage(error):
                raise  # The disk has failed, and the row may be whole.
            row = None
        if row is None:
            lost[rowid] = in_index.get(rowid)
            continue
        try:
            fresh.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)
        except sqlite3.IntegrityError:  # Its room is lost.
            lost[rowid] = in_index.get(rowid)
    return lost


def _rowids(db: sqlite3.Connection, source: str, order: str) -> Iterator[int]:
    return (rowid for rowid, _ in _from_both_ends(db, "rowid, ''", source, order))


def _from_both_ends(
    db: sqlite3.Connection, columns: str, source: str, order: str
) -> Iterator[tuple[int, str]]:
    """A scan ends at the first damaged page."""
    for by in (order, f"{order.replace(',', ' DESC,')} DESC"):
        with suppress(sqlite3.DatabaseError):
            yield from db.execute(f"SELECT {columns} FROM {source} ORDER BY {by}")


def _is_whole(db: sqlite3.Connection, table: str, order: str) -> bool:
    with suppress(sqlite3.DatabaseError):
        for _ in db.execute(f"SELECT rowid FROM {table} ORDER BY {order}"):
            pass
        return True
    return False


def _losses(codes: list[str], *, unknown: bool) -> str:
    """Documents of the first kind are short-lived, and are not named."""
    if unknown:
        return f"Any of these may have lost rows: {', '.join(codes) or 'none is left'}."
    return f"These lost rows: {', '.join(codes)}." if codes else "Nothing lasting lost any rows."
