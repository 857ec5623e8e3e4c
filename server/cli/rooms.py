"""`liars-dice rooms` and `liars-dice close`."""

import json
from dataclasses import asdict, dataclass, field
from typing import Annotated

import typer

from ..backups.documents import document_or_refusal
from ..refusals import Refusal
from ..storage.admin import Snapshot, Unreadable
from ..storage.clock import now_ms
from ..tournaments.tournament import Tournament
from .admin import counted, fail, opened_store, require_code, rooms_and_clubs, say
from .flags import DataDir, RedisUrl

_STATES = {"bidding": "playing", "guessing": "playing", "reveal": "playing", "too_new": "too new"}
_UNITS = (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))
_ROW = "{:<5}  {:<{kind}}  {:<7}  {:>6}  {:>10}  {:>10}  {}"


@dataclass
class Entry:
    """All that is shown of a room. Times are in milliseconds since the epoch."""

    code: str
    club: dict[str, str | None] | None = None
    state: str = "damaged"
    players: list[str] = field(default_factory=list)
    games: int | None = None
    changed_at: int | None = None
    expires_at: int | None = None
    tournament: dict[str, str | list[str] | None] | None = None
    """Its name, and the codes of its tables."""

    @property
    def kind(self) -> str:
        return "club" if self.club else "tournament" if self.tournament else "room"

    @property
    def name(self) -> str:
        return str((self.club or self.tournament or {}).get("name") or "")

    @property
    def tables(self) -> list[str]:
        return list(self.tournament["tables"] or ()) if self.tournament else []


def rooms(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """List the rooms, clubs and tournaments."""
    with opened_store(redis_url, data_dir) as (store, place):
        entries = [_entry(found) for found in store.read(store.codes(), attachments=False)]
    tables = {table for entry in entries for table in entry.tables}
    entries = [entry for entry in entries if entry.code not in tables]
    entries.sort(key=lambda entry: (not entry.club, not entry.tournament, -(entry.changed_at or 0)))
    if as_json:
        print(json.dumps([asdict(entry) for entry in entries], indent=2))
        return
    kinds = [entry.kind for entry in entries]
    width = max(map(len, kinds), default=0)
    if entries:
        say(_ROW.format("CODE", "KIND", "STATE", "GAMES", "IDLE", "EXPIRES IN", "WHO", kind=width))
    for entry in entries:
        say(_row(entry, width))
    counts = rooms_and_clubs(len(entries), kinds.count("club"), kinds.count("tournament"))
    say(f"{counts} in {place}.")


def close(
    code: Annotated[str, typer.Argument(help="The room's code, or its link.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Delete a room, club or tournament with all its results, and tell those who are in it."""
    code = require_code(code)
    with opened_store(redis_url, data_dir) as (store, place):
        entry = next(map(_entry, store.read([code], attachments=False)), None)
        if entry is None or not store.delete(code):
            fail(f"There is no room {code} in {place}.")
        for found in list(store.read(entry.tables, attachments=False)):
            if isinstance(found, Snapshot) and found.kind == "table":
                store.delete(found.code)
    name = f" ({entry.name})" if entry.name else ""
    say(f"Deleted {entry.kind} {code}{name}.")


def _entry(snapshot: Snapshot | Unreadable) -> Entry:
    code = snapshot.code
    if isinstance(snapshot, Unreadable):
        return Entry(code)
    room, expires_at = document_or_refusal(snapshot), now_ms() + snapshot.life_ms
    if isinstance(room, Refusal):
        state = "too_new" if room.reason == "room_too_new" else "damaged"
        entry = Entry(code, state=state, expires_at=expires_at)
        entry.club = {"name": None} if snapshot.kind == "club" else None
        entry.tournament = {"name": None, "tables": []} if snapshot.kind == "tournament" else None
        return entry
    if isinstance(room, Tournament):
        names, tables = [each.name for each in room.entrants], [each.code for each in room.tables]
        entry = Entry(code, None, room.phase, names, len(tables), room.changed_at, expires_at)
        entry.tournament = {"name": room.name, "tables": tables}
        return entry
    club: dict[str, str | None] | None = {"name": room.club.name} if room.club else None
    return Entry(code, club, room.phase, room.names, room.games, room.changed_at, expires_at)


def _row(entry: Entry, kind_width: int) -> str:
    # Names come last, where their width and direction cannot upset the columns.
    players = entry.players
    listed = counted(len(players), "entrant") if entry.tournament else ", ".join(players)
    who = filter(None, (entry.name, listed))
    return _ROW.format(
        entry.code,
        entry.kind,
        _STATES.get(entry.state, entry.state),
        "-" if entry.games is None else entry.games,
        "-" if entry.changed_at is None else _duration(now_ms() - entry.changed_at),
        "-" if entry.expires_at is None else _duration(entry.expires_at - now_ms()),
        ": ".join(who),
        kind=kind_width,
    ).rstrip()


def _duration(ms: int) -> str:
    unit, size = next((pair for pair in _UNITS if ms >= 2 * pair[1]), _UNITS[-1])
    return counted(max(0, round(ms / size)), unit)
