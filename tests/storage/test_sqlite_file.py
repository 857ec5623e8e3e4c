"""A damaged SQLite file, and one on an awkward disk."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from liars_dice.storage.admin import Snapshot
from liars_dice.storage.sqlite.admin import SqliteAdmin
from liars_dice.storage.sqlite.file import open_rooms
from liars_dice.storage.store import Stored, StoreDownError
from tests.storage.test_stores import Recorder
from tests.support.stores import allow, sqlite_store

PAGE = 4096
CODES = [f"ROOM{number}" for number in range(6)]
ROUNDS = [str(number) for number in range(4)]
LAYOUT_1 = """
CREATE TABLE rooms (
    code TEXT PRIMARY KEY, stamp BLOB NOT NULL, expires_at INTEGER NOT NULL, data BLOB NOT NULL);
CREATE INDEX rooms_by_expiry ON rooms (expires_at);
CREATE TABLE pages (
    code TEXT REFERENCES rooms ON DELETE CASCADE, key TEXT, data BLOB NOT NULL,
    PRIMARY KEY (code, key));
PRAGMA user_version = 1;
"""


def filling(code):
    return code.encode() * 180


async def opened(folder):
    store = sqlite_store(folder)
    await store.open(Recorder())
    return store


async def test_whichever_page_is_zeroed_the_other_rooms_play_on(tmp_path, caplog):
    store = await opened(tmp_path)
    for code in CODES:
        room = Stored(b"1", filling(code))
        await store.create(code, room, "room")
        await store.commit(code, b"1", room, dict.fromkeys(ROUNDS, filling(code)), "club")
    await store.close()
    whole = (tmp_path / "rooms.sqlite3").read_bytes()

    for start in range(PAGE, len(whole), PAGE):
        folder = tmp_path / str(start)
        folder.mkdir()
        (folder / "rooms.sqlite3").write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        caplog.clear()
        store = await opened(folder)
        await asyncio.gather(
            *(
                store.commit(c, b"1", Stored(b"2", filling(c)), {"new": b"round"}, "club")
                for c in CODES
            )
        )
        # A page that leads to a whole table takes the table with it.
        is_a_root = whole[start] == 5
        lost = whole[start : start + PAGE]
        for code in CODES:
            found = await store.load(code), await store.attachments(code, [*ROUNDS, "new"])
            if filling(code) not in lost and not is_a_root:
                assert found == ((b"2", filling(code)), [filling(code)] * 4 + [b"round"])
        with closing(sqlite3.connect(folder / "rooms.sqlite3")) as db:
            assert db.execute("SELECT code FROM rooms WHERE NOT kind").fetchall() == []
        allow(store, "club", life_ms=0)
        for code in CODES:
            await store.commit(code, b"2", Stored(b"3", b""), {}, "club")
        assert (await store.heartbeat(b"")).rooms == 0
        assert await store.create("FRESH", Stored(b"1", b""), "room")
        await store.close()
        assert caplog.text.count("has been rebuilt") == 1
        for code in CODES:
            assert is_a_root or (code in caplog.text) == (filling(code) in lost)
        assert "There is no backup" in caplog.text
        assert (folder / "damaged.sqlite3").read_bytes()[start : start + PAGE] == bytes(PAGE)
        with closing(sqlite3.connect(folder / "rooms.sqlite3")) as db:
            assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize("damaged", [False, True])
async def test_a_file_from_before_clubs_opens_and_can_keep_them(tmp_path, damaged):
    path = tmp_path / "rooms.sqlite3"
    with closing(sqlite3.connect(path)) as db:
        db.executescript(LAYOUT_1)
        db.executemany(
            "INSERT INTO rooms VALUES (?, x'31', 9e15, ?)", [(c, filling(c)) for c in CODES]
        )
        db.execute("INSERT INTO pages VALUES ('ROOM0', '1', x'32')")
        db.commit()
    if damaged:
        whole = path.read_bytes()
        start = whole.rindex(filling(CODES[-1])) // PAGE * PAGE
        path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
    for stamp in (b"1", b"2"):
        store = await opened(tmp_path)
        assert await store.load("ROOM0") == (stamp, filling("ROOM0"))
        assert await store.commit("ROOM0", stamp, Stored(b"2", filling("ROOM0")), {}, "club")
        assert await store.attachments("ROOM0", ["1"]) == [b"2"]
        await store.close()


async def test_a_file_beyond_repair_is_refused_with_a_remedy(tmp_path):
    (tmp_path / "rooms.sqlite3").write_bytes(bytes(2 * PAGE))
    with pytest.raises(StoreDownError, match="aside, and restore a backup"):
        await opened(tmp_path)


def test_commits_are_flushed_to_the_disk_itself(tmp_path):
    with closing(open_rooms(tmp_path / "rooms.sqlite3")) as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


async def test_rooms_are_kept_on_a_drive_with_no_shared_memory(tmp_path, caplog):
    (tmp_path / "rooms.sqlite3-shm").mkdir()
    store = await opened(tmp_path)
    assert await store.create("KMPTR", Stored(b"1", b"room"), "room")
    await store.close()
    store = await opened(tmp_path)
    assert await store.load("KMPTR") == (b"1", b"room")
    await store.close()
    assert "network drive" in caplog.text


async def test_only_the_server_checkpoints_while_it_runs(tmp_path):
    store, path = await opened(tmp_path), tmp_path / "rooms.sqlite3"
    size = path.stat().st_size
    with closing(SqliteAdmin(tmp_path, for_restore=True)) as admin:
        # SQLite would checkpoint once its log held a thousand pages.
        large = Snapshot("KMPTR", "club", 60_000, b"room", {"1": bytes(1100 * PAGE)})
        admin.write([large], overwrite=False)
    assert path.stat().st_size == size
    await store.create("BRZKT", Stored(b"1", b"room"), "room")
    assert path.stat().st_size > 1100 * PAGE
    await store.close()


async def test_rooms_lost_from_a_file_with_no_index_of_kinds_are_named(tmp_path, caplog):
    store = await opened(tmp_path)
    for code in CODES:
        await store.create(code, Stored(b"1", filling(code)), "club")
    await store.close()
    with closing(sqlite3.connect(path := tmp_path / "rooms.sqlite3")) as db:
        db.execute("DROP INDEX other_kinds")
    whole = path.read_bytes()
    start = whole.index(filling(CODES[0])) // PAGE * PAGE
    path.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
    store = await opened(tmp_path)
    assert await store.load(CODES[0]) is None
    await store.close()
    assert f"may have lost rows: {CODES[0]}" in caplog.text
