"""The file that holds a backup.

It is the line `liars-dice backup VERSION`, then a frame for each room, then an empty frame, and
last the SHA-256 of all that. A frame is a length in four bytes, followed by that many bytes of a
`Snapshot` in MessagePack, compressed with zlib.
"""

import os
import re
import tempfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import BinaryIO

import msgspec

from .admin import Snapshot

VERSION = 1
_TITLE = b"liars-dice backup "
_FIRST_LINE = re.compile(_TITLE + rb"([1-9][0-9]*)\n")
_LENGTH_BYTES = 4


class BackupError(Exception):
    """The message says what is wrong with the file, as a phrase that follows its name."""


def write_backup(path: Path, snapshots: Iterable[Snapshot]) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    path = Path(os.path.realpath(path))
    if path.exists() and not _may_be_replaced(path):
        raise BackupError("already exists and is not a backup, so it was left alone")
    descriptor, partial = tempfile.mkstemp(".partial", f".{path.name}.", path.parent)
    try:
        with open(descriptor, "wb") as file:
            digest = sha256()
            first_line, last_frame = b"%s%d\n" % (_TITLE, VERSION), bytes(_LENGTH_BYTES)
            for part in chain([first_line], map(_frame, snapshots), [last_frame]):
                digest.update(part)
                file.write(part)
            file.write(digest.digest())
            file.flush()
            os.fsync(descriptor)
        os.replace(partial, path)
    finally:
        Path(partial).unlink(missing_ok=True)
    _flush_folder(path.parent)


def read_backup(file: BinaryIO) -> Iterator[Snapshot]:
    """Checks the whole file before it gives the first room."""
    for _ in _frames(file):
        pass
    for frame in _frames(file):
        try:
            yield msgspec.msgpack.decode(zlib.decompress(frame), type=Snapshot)
        except (zlib.error, msgspec.DecodeError, UnicodeError):
            raise BackupError("is damaged: one of its rooms cannot be unpacked") from None


def _frame(snapshot: Snapshot) -> bytes:
    packed = zlib.compress(msgspec.msgpack.encode(snapshot))
    return len(packed).to_bytes(_LENGTH_BYTES) + packed


def _frames(file: BinaryIO) -> Iterator[bytes]:
    size = file.seek(0, os.SEEK_END)
    file.seek(0)
    digest = sha256(_read_first_line(file))

    def take(count: int) -> bytes:
        # A damaged length must not be believed, as it may be gigabytes.
        if file.tell() + count > size:
            raise BackupError("is cut short or damaged: it ends too soon")
        part = file.read(count)
        digest.update(part)
        return part

    while length := int.from_bytes(take(_LENGTH_BYTES)):
        yield take(length)
    expected = digest.digest()
    if take(len(expected)) != expected or file.tell() != size:
        raise BackupError("is damaged: its checksum does not match")


def _read_first_line(file: BinaryIO) -> bytes:
    line = file.readline(len(_TITLE) + 10)
    if not (found := _FIRST_LINE.fullmatch(line)):
        raise BackupError("is not a backup made by `liars-dice backup`" if line else "is empty")
    if (version := int(found[1])) > VERSION:
        raise BackupError(f"is a newer kind of backup (version {version}), so upgrade liars-dice")
    return line


def _may_be_replaced(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_TITLE)) in (_TITLE, b"")


def _flush_folder(folder: Path) -> None:
    """Makes the file's new name outlast a power cut, where the system allows that."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
