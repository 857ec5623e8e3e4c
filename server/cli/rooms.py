"""`liars-dice rooms` and `liars-dice close`."""

import json
from dataclasses import asdict, dataclass, field
from typing import Annotated

import typer

from ..refusals import Refusal
from ..storage.admin import Snapshot, Unreadable
from ..storage.clock import now_ms
from ..storage.codec import room_or_refusal
from .admin import counted, fail, opened_store, require_code, rooms_and_clubs, say
from .flags import DataDir, RedisUrl

_STATES = {"bidding": "playing", "guessing": "playing", "reveal": "playing", "too_new": "too new"}
_UNITS = (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))
_ROW = "{:<5}  {:<4}  {:<7}  {:>6}  {:>10}  {:>10}  {}"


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

    @property
    def kind(self) -> str:
        return "club" if self.club else "room"

    @property
    def club_name(self) -> str | None:
        return self.club["name"] if self.club else None


def rooms(
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")] = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """List the rooms and clubs."""
    with opened_store(redis_url, data_dir) as (store, place):
        entries = [_entry(found) for found in store.read(store.codes(), attachments=False)]
    entries.sort(key=lambda entry: (not entry.club, -(entry.changed_at or 0)))
    if as_json:
        print(json.dumps([asdict(entry) for entry in entries], indent=2))
        return
    if entries:
        say(_ROW.format("CODE", "KIND", "STATE", "GAMES", "IDLE", "EXPIRES IN", "WHO"))
    for entry in entries:
        say(_row(entry))
    say(f"{rooms_and_clubs(len(entries), sum(bool(e.club) for e in entries))} in {place}.")


def close(
    code: Annotated[str, typer.Argument(help="The room's code, or its link.")],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Delete a room or a club with all its results, and tell those who are in it."""
    code = require_code(code)
    with opened_store(redis_url, data_dir) as (store, place):
        entry = next(map(_entry, store.read([code], attachments=False)), None)
        if entry is None or not store.delete(code):
            fail(f"There is no room {code} in {place}.")
    name = f" ({entry.club_name})" if entry.club_name else ""
    say(f"Deleted {entry.kind} {code}{name}.")


def _entry(snapshot: Snapshot | Unreadable) -> Entry:
    code = snapshot.code
    if isinstance(snapshot, Unreadable):
        return Entry(code)
    room, expires_at = room_or_refusal(snapshot.code, snapshot.data), now_ms() + snapshot.life_ms
    if isinstance(room, Refusal):
        state = "too_new" if room.reason == "room_too_new" else "damaged"
        return Entry(
            code, {"name": None} if snapshot.kind == "club" else None, state, expires_at=expires_at
        )
    club: dict[str, str | None] | None = {"name": room.club.name} if room.club else None
    return Entry(code, club, room.phase, room.names, room.games, room.changed_at, expires_at)


def _row(entry: Entry) -> str:
    # Names come last, where their width and direction cannot upset the columns.
    who = filter(None, (entry.club_name, ", ".join(entry.players)))
    return _ROW.format(
        entry.code,
        entry.kind,
        _STATES.get(entry.state, entry.state),
        "-" if entry.games is None else entry.games,
        "-" if entry.changed_at is None else _duration(now_ms() - entry.changed_at),
        "-" if entry.expires_at is None else _duration(entry.expires_at - now_ms()),
        ": ".join(who),
    ).rstrip()


def _duration(ms: int) -> str:
    unit, size = next((pair for pair in _UNITS if ms >= 2 * pair[1]), _UNITS[-1])
    return counted(max(0, round(ms / size)), unit)
