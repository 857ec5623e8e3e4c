"""Copying a store's rooms into a backup, without ever losing what an earlier backup held."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import IO, NamedTuple, Self

from ..refusals import Refusal
from ..storage.admin import Admin, Snapshot, Unreadable
from ..tournaments.tournament import Tournament
from .documents import document_or_refusal
from .file import BackupError, drafted, fit_to_write, read_backup, replaceable, save


class SoundClub(NamedTuple):
    results: int
    life_ms: int


@dataclass
class Contents:
    """What a backup holds, by code."""

    codes: list[str] = field(default_factory=list)
    clubs: set[str] = field(default_factory=set)
    sound_clubs: dict[str, SoundClub] = field(default_factory=dict)
    tournaments: dict[str, list[str]] = field(default_factory=dict)
    """With the codes of each one's tables."""
    tables: set[str] = field(default_factory=set)
    damaged: list[str] = field(default_factory=list)
    """Copied as they are, though no server can open them."""
    too_new: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """The store could not give their bytes."""

    @classmethod
    def of(cls, file: IO[bytes]) -> Self:
        contents = cls()
        for snapshot in read_backup(file):
            contents._add(snapshot)
        return contents

    @classmethod
    def at(cls, path: Path) -> Self:
        """A file that is missing or damaged holds nothing."""
        with suppress(FileNotFoundError, BackupError), path.open("rb") as file:
            return cls.of(file)
        return cls()

    def noting(self, rooms: Iterable[Snapshot | Unreadable]) -> Iterator[Snapshot]:
        """Passes on the rooms that can be written, and adds each to the contents."""
        for room in rooms:
            found = fit_to_write(room) if isinstance(room, Snapshot) else room
            if isinstance(found, Unreadable):
                self.left_out.append(found.code)
            else:
                self._add(found)
                yield found

    def clubs_lost_in(self, later: "Contents", after_ms: float) -> list[str]:
        """Those that a later backup lacks, or has fewer results of, though they had not expired."""
        return [
            code
            for code, club in self.sound_clubs.items()
            if club.life_ms > after_ms
            and (code not in later.sound_clubs or later.sound_clubs[code].results < club.results)
        ]

    def _add(self, snapshot: Snapshot) -> None:
        code, room = snapshot.code, document_or_refusal(snapshot)
        self.codes.append(code)
        if snapshot.kind == "club":
            self.clubs.add(code)
        if snapshot.kind == "table":
            self.tables.add(code)
        if isinstance(room, Tournament):
            self.tournaments[code] = [table.code for table in room.tables]
        if isinstance(room, Refusal) and room.reason != "room_too_new":
            self.damaged.append(code)
            return
        if isinstance(room, Refusal):
            self.too_new.append(code)
        if snapshot.kind == "club":
            results = sum(key.startswith("result.") for key in snapshot.attachments)
            self.sound_clubs[code] = SoundClub(results, snapshot.life_ms)


@dataclass
class Made:
    contents: Contents
    path: Path | None
    """Where it was written. It is not the path asked for if that holds a better backup."""
    lost: list[str] = field(default_factory=list)
    """The rooms that the earlier backup at that path holds more of."""
    earlier: Path | None = None
    """Where the earlier backup was moved to."""


def back_up(store: Admin, path: Path) -> Made:
    new = Contents()
    rooms = new.noting(store.read(store.codes(), attachments=True))
    with drafted(replaceable(path).parent, rooms) as draft:
        return _save_safely(draft, new, path)


def _save_safely(draft: IO[bytes], new: Contents, path: Path) -> Made:
    old = Contents.at(replaceable(path))
    whole = set(old.codes).difference(old.damaged)
    if whole and not new.codes:
        return Made(new, None)
    spoiled = whole.intersection(new.damaged + new.left_out)
    lost = sorted(spoiled.union(old.clubs_lost_in(new, after_ms=0)))
    # A store with none of the clubs has more likely been wiped than tidied.
    if spoiled or (lost and new.clubs.isdisjoint(old.sound_clubs)):
        return Made(new, _save_safely(draft, new, path.with_name(f"{path.name}.new")).path, lost)
    # An earlier `.old` is some other club's last copy.
    names = (path.with_name(f"{path.name}.old{number or ''}") for number in count())
    earlier = next(name for name in names if not name.exists()) if lost else None
    if earlier:
        with path.open("rb") as file:
            save(file, earlier)
    save(draft, path)
    return Made(new, path, lost, earlier)


def listed(codes: list[str], most: int = 10) -> str:
    more = len(codes) - most
    return ", ".join(codes[:most]) + (f" and {more:,} more" if more > 0 else "")
