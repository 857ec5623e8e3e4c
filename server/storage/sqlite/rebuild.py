"""Rebuilding a damaged SQLite file from every row that can still be read."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from ...backups.folder import days_in, path_for
from ...refusals import Refusal
from ...standings.tally import PeriodKind
from ..codec import decode_stored_room, encode
from .file import connect, is_damage, new_stamp, temporary_rooms

log = logging.getLogger("liars_dice")

_PRIMARY_KEYS = {"rooms": "code", "pages": "code, key"}


def rebuild(db: sqlite3.Connection, aside: Path, backups: Path) -> None:
    """Keep every row that can still be read, after copying the file as it is to `aside`.

    SQLite cannot delete a row on a damaged page, nor add one beside it, so the damage would
    otherwise spread to healthy rooms. The contents are replaced in one transaction.
    """
    aside.unlink(missing_ok=True)
    with closing(connect(aside)) as copy:
        db.backup(copy)
    with closing(temporary_rooms()) as fresh:
        were_clubs = set(_rowids(db, "rooms INDEXED BY clubs WHERE club", "expires_at"))
        lost = _copy_rows(db, fresh, "rooms")
        clubs = {code for rowid, code in lost.items() if rowid in were_clubs}
        hurt = {*lost.values(), *_copy_rows(db, fresh, "pages").values()}
        query = "SELECT code, club, CAST(data AS BLOB) FROM rooms"
        for code, club, data in fresh.execute(query).fetchall():
            if code in hurt or (club and None in hurt):
                _count_again(fresh, code, data)
                clubs.add(code if club else None)
        fresh.commit()
        fresh.backup(db)
    log.error(
        "The rooms' file was damaged, and has been rebuilt from all that could be read. %s %s"
        " Check the disk. The damaged file is kept as %s, which you may delete.",
        _losses(sorted(filter(None, clubs)), unknown=None in hurt),
        _latest_backup(backups),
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


def _count_again(db: sqlite3.Connection, code: str, data: bytes) -> None:
    """The tallies may count results that are gone, or be gone themselves."""
    with suppress(Refusal):
        room = replace(decode_stored_room(code, data), recount=True)
        query = "UPDATE rooms SET stamp = ?, data = ? WHERE code = ?"
        db.execute(query, (new_stamp(), encode(room), code))
        tallies = [(code, f"{kind}.*") for kind in get_args(PeriodKind)]
        db.executemany("DELETE FROM pages WHERE code = ? AND key GLOB ?", tallies)


def _losses(clubs: list[str], *, unknown: bool) -> str:
    if unknown:
        return f"Any club may have lost rows: {', '.join(clubs) or 'none is left'}."
    return f"These clubs lost rows: {', '.join(clubs)}." if clubs else "No club lost anything."


def _latest_backup(folder: Path) -> str:
    with suppress(OSError):
        if days := days_in(folder):
            return f"The latest backup is {path_for(folder, days[-1])}."
    return f"There is no backup in {folder}."
