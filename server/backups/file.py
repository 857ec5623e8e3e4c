"""The file that holds a backup.

It is the line `liars-dice backup VERSION`, then a frame for each room, then an empty frame, and
last the SHA-256 of all that. A frame is a length in four bytes, followed by that many bytes of a
`Snapshot` in MessagePack, compressed with zlib.
"""

import errno
import os
import re
import shutil
import tempfile
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import IO

import msgspec
from msgspec.structs import asdict, replace

from ..storage.admin import LONGEST_LIFE_MS, Snapshot, Unreadable
from ..storage.codec import UNDECODABLE
from ..storage.formats import KINDS

VERSION = 2
_TITLE = b"liars-dice backup "
_FIRST_LINE = re.compile(_TITLE + rb"([1-9][0-9]*)\n")
_LENGTH_BYTES = 4
_SPARE_BYTES = 16_000_000
_ABANDONED_S = 600
# What a file may inflate to. These are far beyond any real backup, and well within 1 GB of memory.
_LARGEST_ROOM = 128_000_000
_SMALL_BACKUP = 32_000_000
_BEST_RATIO = 200
_MOST_ROOMS = 1_000_000
_TOO_LARGE = "is damaged: it holds more than any real backup could"

_decode = msgspec.msgpack.Decoder(Snapshot).decode


class BackupError(Exception):
    """The message says what is wrong with the file, as a phrase that follows its name."""


@contextmanager
def drafted(folder: Path, snapshots: Iterable[Snapshot]) -> Iterator[IO[bytes]]:
    """A whole backup in a file that has no name, so that a killed process leaves nothing."""
    _remove_leftovers(folder)
    with tempfile.TemporaryFile(dir=folder) as draft:
        digest = sha256()
        first_line, last_frame = b"%s%d\n" % (_TITLE, VERSION), bytes(_LENGTH_BYTES)
        for part in chain([first_line], map(_frame, snapshots), [last_frame]):
            # The draft has yet to be copied, and a game on the same disk must go on.
            if shutil.disk_usage(folder).free < draft.tell() + 2 * len(part) + _SPARE_BYTES:
                raise OSError(errno.ENOSPC, "The disk is nearly full")
            digest.update(part)
            draft.write(part)
        draft.write(digest.digest())
        yield draft


def save(backup: IO[bytes], path: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    path = replaceable(path)
    descriptor, partial = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with open(descriptor, "wb") as file:
            backup.seek(0)
            shutil.copyfileobj(backup, file)
            file.flush()
            os.fsync(descriptor)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)
    _flush_folder(path.parent)


def replaceable(path: Path) -> Path:
    """The real path, which must be free or hold a backup."""
    path = Path(os.path.realpath(path))
    if path.exists() and not _is_a_backup(path):
        raise BackupError("already exists and is not a backup, so it was left alone")
    return path


def fit_to_write(snapshot: Snapshot) -> Snapshot | Unreadable:
    """One room that `read_backup` would refuse must not spoil a backup of the others."""
    snapshot = replace(snapshot, life_ms=min(snapshot.life_ms, LONGEST_LIFE_MS))
    packed = msgspec.msgpack.encode(snapshot)
    with suppress(msgspec.DecodeError):
        if len(packed) <= _LARGEST_ROOM:
            return _decode(packed)
    return Unreadable(snapshot.code)


def read_backup(file: IO[bytes]) -> Iterator[Snapshot]:
    """Checks the whole file's checksum before it gives the first room."""
    for _ in _frames(file):
        pass
    allowed = _SMALL_BACKUP + _BEST_RATIO * file.tell()
    file.seek(0)
    decode = _decode if _read_first_line(file) != _TITLE + b"1\n" else _decode_version_1
    for frame in _frames(file):
        try:
            inflater, most = zlib.decompressobj(), min(allowed, _LARGEST_ROOM)
            packed = inflater.decompress(frame, most + 1)
            if len(packed) > most:
                raise BackupError(_TOO_LARGE)
            allowed -= len(packed)
            snapshot = decode(packed)
            if snapshot.kind not in KINDS:
                raise BackupError("holds something of a newer kind, so upgrade liars-dice")
        except (zlib.error, *UNDECODABLE):
            raise BackupError("is damaged: one of its rooms cannot be unpacked") from None
        del packed
        yield snapshot


class _Version1(msgspec.Struct, forbid_unknown_fields=True):
    """Its parts stay packed until they are read as a `Snapshot`'s, within the same limits."""

    code: msgspec.Raw
    club: bool
    life_ms: msgspec.Raw
    data: msgspec.Raw
    attachments: msgspec.Raw = msgspec.field(name="pages")


def _decode_version_1(packed: bytes) -> Snapshot:
    parts = asdict(msgspec.msgpack.decode(packed, type=_Version1))
    parts["kind"] = "club" if parts.pop("club") else "room"
    return _decode(msgspec.msgpack.encode(parts))


def _frame(snapshot: Snapshot) -> bytes:
    packed = zlib.compress(msgspec.msgpack.encode(snapshot))
    return len(packed).to_bytes(_LENGTH_BYTES) + packed


def _frames(file: IO[bytes]) -> Iterator[bytes]:
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    digest = sha256(_read_first_line(file))

    def take(count: int) -> bytes:
        # A damaged length must not be believed, as it may be gigabytes.
        if file.tell() + count > size:
            raise BackupError("is cut short or damaged: it ends too soon")
        if count > _LARGEST_ROOM:
            raise BackupError(_TOO_LARGE)
        part = file.read(count)
        digest.update(part)
        return part

    rooms = 0
    while length := int.from_bytes(take(_LENGTH_BYTES)):
        if (rooms := rooms + 1) > _MOST_ROOMS:
            raise BackupError(_TOO_LARGE)
        yield take(length)
    expected = digest.digest()
    if take(len(expected)) != expected or file.tell() != size:
        raise BackupError("is damaged: its checksum does not match")


def _read_first_line(file: IO[bytes]) -> bytes:
    line = file.readline(len(_TITLE) + 10)
    if not (found := _FIRST_LINE.fullmatch(line)):
        raise BackupError("is not a backup made by `liars-dice backup`" if line else "is empty")
    if (version := int(found[1])) > VERSION:
        raise BackupError(f"is a newer kind of backup (version {version}), so upgrade liars-dice")
    return line


def _is_a_backup(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_TITLE)) in (_TITLE, b"")


def _remove_leftovers(folder: Path) -> None:
    """Those of a process that was killed in the moment that `save` takes."""
    for path in folder.glob(".*.????????.partial"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED_S and _is_a_backup(path):
                path.unlink()


def _flush_folder(folder: Path) -> None:
    """Makes the file's new name outlast a power cut, where the system allows that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
