"""The backup's file: what it keeps, and that no change to it goes unnoticed."""

import io
import stat

import pytest

from liars_dice.storage.admin import Snapshot
from liars_dice.storage.backup_file import BackupError, read_backup, write_backup
from liars_dice.storage.store import StoreDownError

ROOMS = [
    Snapshot("KMPTR", True, 400 * 86_400_000, b"one \xff", {"1": b"", "李": b"\x00page"}),
    Snapshot("BRZKT", False, 1, b"two", {}),
]
VERSION_1 = bytes.fromhex(
    "6c696172732d64696365206261636b757020310a0000004d789c6b5d929c9f92bad4db3720246849724e69d2e1e5"
    "399969a9f1b9c5e719181838b8df1f6058929258927884353f2f55e1ffd282c4f4d4e2a685864718163f9bdb7784"
    "950124000000c51d6b00000035789c6b5d929c9f92bad42928ca3b6449724e69d2a1e5399969a9f1b9c58c4b5212"
    "4b128f309794e72f2d484c4f2d6e0000b0d4131e000000002f63467983b38d21920c189ef22c489cd78cd1ac57d3"
    "c9926e22bda46e80c898"
)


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
