"""The backup's file: what it keeps, and that no change to it goes unnoticed."""

import io
import os
import resource
import shutil
import stat
import subprocess
import sys
import zlib
from hashlib import sha256

import msgspec
import pytest

from liars_dice.backups.file import BackupError, drafted, read_backup, save
from liars_dice.storage.admin import Snapshot
from liars_dice.storage.store import StoreDownError

ROOMS = [
    Snapshot("KMPTR", "club", 400 * 86_400_000, b"one \xff", {"1": b"", "李": b"\x00page"}),
    Snapshot("BRZKT", "room", 1, b"two", {}),
]
VERSION_1 = bytes.fromhex(
    "6c696172732d64696365206261636b757020310a0000004d789c6b5d929c9f92bad4db3720246849724e69d2e1e5"
    "399969a9f1b9c5e719181838b8df1f6058929258927884353f2f55e1ffd282c4f4d4e2a685864718163f9bdb7784"
    "950124000000c51d6b00000035789c6b5d929c9f92bad42928ca3b6449724e69d2a1e5399969a9f1b9c58c4b5212"
    "4b128f309794e72f2d484c4f2d6e0000b0d4131e000000002f63467983b38d21920c189ef22c489cd78cd1ac57d3"
    "c9926e22bda46e80c898"
)


def write_backup(path, snapshots):
    with drafted(path.parent, snapshots) as draft:
        save(draft, path)


def first_room(content):
    return next(read_backup(io.BytesIO(content)))


@pytest.mark.parametrize("rooms", [ROOMS, []])
def test_a_backup_is_private_and_gives_back_what_it_was_given(tmp_path, rooms):
    write_backup(tmp_path / "backup", rooms)
    assert stat.S_IMODE((tmp_path / "backup").stat().st_mode) == 0o600
    with (tmp_path / "backup").open("rb") as file:
        assert list(read_backup(file)) == rooms


def test_a_backup_of_the_first_version_still_opens():
    assert list(read_backup(io.BytesIO(VERSION_1))) == ROOMS


def test_any_cut_or_changed_bit_is_refused_before_the_first_room():
    for at in range(len(VERSION_1)):
        with pytest.raises(BackupError, match=r"empty|not a backup|cut short"):
            first_room(VERSION_1[:at])
        for bit in range(8):
            changed = bytearray(VERSION_1)
            changed[at] ^= 1 << bit
            with pytest.raises(BackupError):
                first_room(changed)
    with pytest.raises(BackupError, match="checksum"):
        first_room(VERSION_1 * 2)
    with pytest.raises(BackupError, match=r"newer kind of backup \(version 12\)"):
        first_room(b"liars-dice backup 12\nanything")


def test_a_backup_that_fails_leaves_the_last_one_whole(tmp_path):
    def failing():
        yield ROOMS[0]
        raise StoreDownError

    path = tmp_path / "backup"
    path.write_bytes(VERSION_1)
    with pytest.raises(StoreDownError):
        write_backup(path, failing())
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], VERSION_1)


def test_a_backup_replaces_nothing_but_a_backup(tmp_path):
    (tmp_path / "notes").write_text("Buy more dice.")
    for path in (tmp_path / "notes", tmp_path):
        with pytest.raises(BackupError, match="not a backup"):
            write_backup(path, ROOMS)
    assert (tmp_path / "notes").read_text() == "Buy more dice."
    (tmp_path / "monday").write_bytes(VERSION_1)
    (tmp_path / "latest").symlink_to("monday")
    write_backup(tmp_path / "latest", ROOMS[1:])
    assert first_room((tmp_path / "monday").read_bytes()) == ROOMS[1]


KILLED_WHILE_WRITING = """
import os, pathlib
from liars_dice.storage.admin import Snapshot
from liars_dice.backups.file import drafted
def rooms():
    yield Snapshot("KMPTR", "club", 1, os.urandom(100_000), {})
    os.kill(os.getpid(), 9)
with drafted(pathlib.Path(), rooms()):
    pass
"""


def test_a_killed_backup_leaves_nothing(tmp_path):
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING], cwd=tmp_path)
    assert (killed.returncode, list(tmp_path.iterdir())) == (-9, [])


def test_a_backup_removes_abandoned_partial_backups_and_nothing_else(tmp_path):
    files = {
        ".monday.abcd1234.partial": VERSION_1[:40],
        ".under-way.abcd1234.partial": VERSION_1[:40],
        ".film.abcd1234.partial": b"Another program's download",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
        if "under-way" not in name:
            os.utime(tmp_path / name, (0, 0))
    write_backup(tmp_path / "tuesday", ROOMS)
    assert {path.name for path in tmp_path.iterdir()} == {*list(files)[1:], "tuesday"}


def test_a_backup_does_not_take_the_last_of_the_disk(tmp_path, monkeypatch):
    nearly_full = shutil.disk_usage(tmp_path)._replace(free=1_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: nearly_full)
    with pytest.raises(OSError, match="nearly full"):
        write_backup(tmp_path / "backup", ROOMS)
    assert list(tmp_path.iterdir()) == []


def packed(**changes):
    return msgspec.msgpack.encode(msgspec.structs.asdict(ROOMS[1]) | changes)


def zeros(megabytes):
    """Each block stands alone after a full flush, so one is compressed and then repeated."""
    deflater = zlib.compressobj()
    first, block = (
        deflater.compress(bytes(10**6)) + deflater.flush(zlib.Z_FULL_FLUSH) for _ in range(2)
    )
    return first + block * (megabytes - 1)


def file_of(frames):
    body = b"".join(len(frame).to_bytes(4) + frame for frame in (*frames, b""))
    body = b"liars-dice backup 1\n" + body
    return body + sha256(body).digest()


NESTED = msgspec.Raw(b"\x91" * 100_000 + b"\x01")
ABSURD = {
    "nesting": lambda: [packed(attachments=NESTED)],
    "nesting in an unknown field": lambda: [packed(more=NESTED)],
    "a huge life": lambda: [packed(life_ms=2**63 - 1)],
    "no life": lambda: [packed(life_ms=-1)],
    "a huge room": lambda: [packed(data=b"[" + b"[]," * 400_000)],
    "a huge code": lambda: [packed(code="K" * 1000)],
    "countless pages": lambda: [packed(attachments={str(n): b"" for n in range(500_001)})],
    "gigabytes in many rooms": lambda: [packed(attachments={"1": bytes(10**6)})] * 1200,
}


@pytest.mark.parametrize("kind", ABSURD)
def test_an_absurd_file_with_a_good_checksum_is_refused(kind):
    rooms = ABSURD[kind]()
    content = file_of([zlib.compress(rooms[0])] * len(rooms))
    with pytest.raises(BackupError, match="damaged"):
        for _ in read_backup(io.BytesIO(content)):
            pass


def test_a_file_that_inflates_to_gigabytes_gets_one_line_under_a_memory_cap(tmp_path):
    (tmp_path / "huge").write_bytes(file_of([zeros(1200)]))
    command = [sys.executable, "-m", "liars_dice", "restore", "huge", "--data-dir", "rooms"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as process:
        resource.prlimit(process.pid, resource.RLIMIT_AS, (2**30, 2**30))
        [line] = process.stderr
    assert "more than any real backup could. Nothing was restored." in line
