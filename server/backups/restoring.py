"""Copying a backup's rooms into a store, a few at a time."""

from collections.abc import Collection, Iterable, Iterator
from typing import IO

from msgspec.structs import replace

from ..refusals import Refusal
from ..rooms.context import Context, Dealer, Presence
from ..rooms.room import Room
from ..storage.admin import Admin, Outcome, Snapshot
from ..storage.clock import now_ms
from ..storage.codec import encode
from ..tournaments import formats
from ..tournaments.tournament import Tournament
from .access import restored, restored_tournament
from .documents import document_or_refusal
from .file import BackupError, read_backup
from .saving import Contents

# Live games wait while a batch is written.
_BATCH_ROOMS = 50
_BATCH_BYTES = 500_000


def check_backup(file: IO[bytes]) -> Contents:
    """Raises BackupError unless all of it can be restored."""
    contents = Contents.of(file)
    # No attachment is in a newer format than its room, as each is written in a commit of that room.
    if contents.too_new:
        code = contents.too_new[0]
        raise BackupError(f"holds a room in a newer format ({code}), so upgrade liars-dice")
    if len(set(contents.codes)) < len(contents.codes):
        raise BackupError("is damaged: it holds a room twice")
    return contents


def restore_rooms(
    store: Admin, file: IO[bytes], codes: Collection[str], *, overwrite: bool
) -> Iterator[tuple[str, Outcome]]:
    """Writes these rooms of a backup that has been checked, and says what became of each."""
    for batch in _batches(snapshot for snapshot in read_backup(file) if snapshot.code in codes):
        present = _rooms_in(store, [snapshot.code for snapshot in batch]) if overwrite else {}
        ready = []
        for snapshot in batch:
            if restorable := _ready_to_play(snapshot, present.get(snapshot.code)):
                ready.append(restorable)
            else:
                yield snapshot.code, Outcome.SKIPPED
        outcomes = store.write(ready, overwrite=overwrite)
        yield from zip((snapshot.code for snapshot in ready), outcomes, strict=True)


def _rooms_in(store: Admin, codes: list[str]) -> dict[str, Room | Tournament]:
    snapshots = (s for s in store.read(codes, attachments=False) if isinstance(s, Snapshot))
    found = map(document_or_refusal, snapshots)
    return {each.code: each for each in found if not isinstance(each, Refusal)}


def _ready_to_play(snapshot: Snapshot, present: Room | Tournament | None) -> Snapshot | None:
    """A sound room is not replaced by a damaged copy, nor a club or tournament by another kind."""
    if isinstance(saved := document_or_refusal(snapshot), Refusal):
        return None if present else snapshot
    if present and present.kind not in ("room", saved.kind):
        return None
    if isinstance(saved, Tournament):
        replaced = present if isinstance(present, Tournament) else None
        return replace(snapshot, data=formats.encode(restored_tournament(saved, replaced)))
    assert not isinstance(present, Tournament)
    now = now_ms()
    room = restored(saved, present, Context(now, Presence({}, now), Dealer()))
    return replace(snapshot, data=encode(room))


def _batches(snapshots: Iterable[Snapshot]) -> Iterator[list[Snapshot]]:
    batch, size = [], 0
    for snapshot in snapshots:
        batch.append(snapshot)
        size += len(snapshot.data) + sum(
            map(len, (*snapshot.attachments, *snapshot.attachments.values()))
        )
        if len(batch) >= _BATCH_ROOMS or size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
