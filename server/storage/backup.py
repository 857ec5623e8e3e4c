"""Copying a store's rooms into a backup and back, a few at a time."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO

from ..refusals import Refusal
from .admin import Admin, Outcome, Snapshot, Unreadable
from .backup_file import BackupError, read_backup, write_backup

# Live games wait while a batch is written.
_BATCH_ROOMS = 50
_BATCH_BYTES = 500_000


@dataclass
class Contents:
    """What a backup holds, by code."""

    codes: list[str] = field(default_factory=list)
    clubs: set[str] = field(default_factory=set)
    damaged: list[str] = field(default_factory=list)
    """Copied as they are, though no server can open them."""
    too_new: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    """The store could not give their bytes."""

    def add(self, snapshot: Snapshot) -> None:
        self.codes.append(snapshot.code)
        if snapshot.club:
            self.clubs.add(snapshot.code)
        if isinstance(why := snapshot.room(), Refusal):
            (self.too_new if why.reason == "room_too_new" else self.damaged).append(snapshot.code)


def back_up(store: Admin, path: Path) -> Contents:
    contents = Contents()

    def snapshots() -> Iterator[Snapshot]:
        for found in store.read(store.codes(), pages=True):
            if isinstance(found, Unreadable):
                contents.left_out.append(found.code)
            else:
                contents.add(found)
                yield found

    write_backup(path, snapshots())
    return contents


def check_backup(file: BinaryIO) -> Contents:
    """Raises BackupError unless all of it can be restored."""
    contents = Contents()
    # No page is in a newer format than its room, as each is written in a commit of that room.
    for snapshot in read_backup(file):
        contents.add(snapshot)
    if contents.too_new:
        code = contents.too_new[0]
        raise BackupError(f"holds a room in a newer format ({code}), so upgrade liars-dice")
    return contents


def restore_rooms(
    store: Admin, file: BinaryIO, codes: Collection[str], *, overwrite: bool
) -> Iterator[tuple[str, Outcome]]:
    """Writes these rooms of a backup that has been checked, and says what became of each."""
    for batch in _batches(snapshot for snapshot in read_backup(file) if snapshot.code in codes):
        outcomes = store.write(batch, overwrite=overwrite)
        yield from zip((snapshot.code for snapshot in batch), outcomes, strict=True)


def _batches(snapshots: Iterable[Snapshot]) -> Iterator[list[Snapshot]]:
    batch, size = [], 0
    for snapshot in snapshots:
        batch.append(snapshot)
        size += len(snapshot.data) + sum(map(len, snapshot.pages.values()))
        if len(batch) >= _BATCH_ROOMS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
