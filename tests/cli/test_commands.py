"""`rooms`, `close`, `backup` and `restore`, on both stores."""

import asyncio
import json
import sqlite3
import subprocess
import sys
import tomllib
from contextlib import closing

import pytest

from liars_dice.cli.admin import opened_store
from liars_dice.storage.admin import Snapshot
from liars_dice.storage.redis.store import room_key
from liars_dice.storage.sqlite.file import lock_folder
from liars_dice.storage.store import Stored, StoreFullError
from tests.backups.test_file import write_backup
from tests.cli.places import DAY_MS, refusal, room, run
from tests.storage.test_sqlite_file import LAYOUT_1
from tests.support.devices import simple_move
from tests.support.processes import ROOT, GameServer, free_port

TOO_NEW = b'{"format":999,"code":"NNNNN"}'

also_on_valkey = pytest.mark.parametrize("place", ["sqlite", "redis", "valkey"], indirect=True)


def test_the_version_is_the_packages():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    printed = subprocess.check_output([sys.executable, "-m", "liars_dice", "--version"], text=True)
    assert printed == f"liars-dice {version}\n"


async def test_a_host_lists_backs_up_restores_and_closes_a_room_in_play(party, place, file):
    async def command(*args):
        return await asyncio.to_thread(place.run, *args)

    def is_dealt_afresh(state):
        game, told = state["game"], [notice["kind"] for notice in state["table"]["notices"]]
        dealt = (game["round"], game["bids"]) == (2, []) and "restored" in told
        return dealt and game["commitment"] != saved["commitment"]

    with GameServer("--pace", "0", *place.flags) as server:
        ann, bo = await party.table(server.url, server.url, dice=2)
        bystander, _ = await party.table(server.url, server.url)
        await asyncio.gather(
            *(p.play(lambda s: s["game"]["round"] == 2 and s["game"]["bids"]) for p in (ann, bo))
        )
        code, saved = ann.state["code"], ann.state["game"]
        record_url = f"{server.url}/api/rooms/{code}/games/1"
        record = (await party.http.get(record_url)).json()

        [entry] = [e for e in json.loads(await command("rooms", "--json")) if e["code"] == code]
        assert entry.pop("expires_at") - entry.pop("changed_at") == pytest.approx(DAY_MS, rel=0.01)
        assert entry.pop("players") == ["Player 0", "Player 1"]
        assert entry == {
            "code": code,
            "club": None,
            "tournament": None,
            "state": "bidding",
            "games": 1,
        }
        assert "Backed up 2 rooms and 0 clubs" in await command("backup", file)

        await asyncio.gather(ann.play(), bo.play())
        assert "Skipped 2 rooms" in await command("restore", file)
        assert "Replaced 1 room" in await command("restore", file, "--overwrite", "--only", code)
        await ann.until(is_dealt_afresh)
        await bo.until(lambda state: state["phase"] == "bidding")
        assert (await party.http.get(record_url)).json() == record
        await asyncio.gather(ann.play(), bo.play())

        assert await command("close", f"{server.url}/r/{code.lower()}") == f"Deleted room {code}.\n"
        for phone in (ann, bo):
            assert (await phone.farewell())[0] == "room_not_found"
        await bystander.do(**simple_move(bystander.state))

        assert "Restored 1 room" in await command("restore", file)
        assert is_dealt_afresh((await party.join(server.url, code, ann.token)).state)
        assert "ERROR" not in server.output


async def test_a_club_moves_to_the_other_store_with_its_results(party, places, file):
    place, other = places["sqlite"], places["redis"]

    async def standings(server):
        return (await party.get(f"{server.url}/api/rooms/{code}/standings", token)).json()

    async def play_a_game(tablet):
        await tablet.do("start")
        await tablet.play()
        await tablet.do("rematch")

    with GameServer(*place.flags) as old, GameServer(*other.flags) as new:
        code, token = await party.room(old.url, dice=1)
        tablet = await party.join(old.url, code, token)
        for name in ("Ann", "Bo"):
            await tablet.do("sit", name=name)
        await tablet.do("keep_room", name="Thursdays")
        await play_a_game(tablet)
        await asyncio.to_thread(place.run, "backup", file)
        await asyncio.to_thread(other.run, "restore", file)
        listing = await asyncio.to_thread(other.run, "rooms")
        assert "400 days  Thursdays: Ann, Bo\n0 rooms and 1 club" in listing
        saved = await standings(old)
        assert (saved["games"], await standings(new)) == (1, saved)

        tablet = await party.join(new.url, code, token)
        assert tablet.state["you"]["organiser"]
        await play_a_game(tablet)
        assert (await standings(new))["games"] == 2
        await asyncio.to_thread(other.run, "restore", file, "--overwrite")
        assert await standings(new) == saved


@also_on_valkey
def test_a_backup_restores_into_the_other_store_whole(place, other, file):
    attachments = {str(number): b"\xff%d" % number for number in range(5000)} | {"empty": b""}
    rooms = [room("BRZKT", club=True, life_ms=399 * DAY_MS, attachments=attachments)]
    rooms += [room(f"C{number:04}", "Ann") for number in range(120)]
    place.put(*rooms)
    assert "120 rooms and 1 club " in place.run("backup", file)
    assert "Restored 120 rooms and 1 club " in other.run("restore", file)
    assert other.held() == rooms

    async def serve():
        async with other.worker() as store:
            assert (await store.heartbeat(b"")).rooms == 121
            club, plain = await store.load("BRZKT"), await store.load("C0000")
            assert await store.commit("BRZKT", club.stamp, club, {}, "club")
            with pytest.raises(StoreFullError):
                await store.commit("C0000", plain.stamp, plain, {}, "club")

    asyncio.run(serve())
    assert other.held()[0].life_ms == 400 * DAY_MS


@also_on_valkey
async def test_a_room_and_its_attachments_are_read_at_one_moment(place):
    def read_often():
        with opened_store(place.url, place.folder) as (admin, _):
            found = {}
            while len(found) < 30:
                [snapshot] = admin.read(["KMPTR"], attachments=True)
                assert snapshot.attachments == {snapshot.data.decode(): snapshot.data}
                found[snapshot.data] = snapshot

    async with place.worker() as store:
        await store.create("KMPTR", Stored(b"s", b""), "room")
        await store.commit("KMPTR", b"s", Stored(b"s", b"0"), {"0": b"0"}, "room")
        await store.join("KMPTR", b"here")
        reading, number = asyncio.create_task(asyncio.to_thread(read_often)), 0
        while not reading.done():
            number += 1
            attachments = {str(number): b"%d" % number, str(number - 1): None}
            await store.commit("KMPTR", b"s", Stored(b"s", b"%d" % number), attachments, "room")
        await reading


@also_on_valkey
def test_a_restore_replaces_only_when_told_to_and_then_wholly(place, file):
    old, new = (
        room("KMPTR", "Ann", attachments={"1": b"a"}),
        room("KMPTR", club=True, attachments={"2": b"b"}),
    )
    write_backup(file, [room("BRZKT"), old])
    place.put(new)
    said = place.run("restore", file)
    assert "Restored 1 room" in said
    assert "Skipped 1 room and 0 clubs already there: KMPTR." in said
    assert place.held() == [room("BRZKT"), new]
    assert "Replaced 2 rooms" in place.run("restore", "--overwrite", file)
    assert place.held() == [room("BRZKT"), old]


def test_an_unusable_backup_is_refused_before_a_store_is_touched(tmp_path, file):
    def cause(*args):
        line = refusal("restore", file, *args, "--data-dir", tmp_path / "new")
        assert not (tmp_path / "new").exists()
        return line

    assert "No such file" in cause()
    write_backup(
        file, [*(room(f"C{n:04}") for n in range(60)), Snapshot("NNNNN", "club", 1, TOO_NEW, {})]
    )
    assert "newer format (NNNNN)" in cause()
    write_backup(file, [room("KMPTR")])
    assert "does not hold BRZKT" in cause("--only", "brzkt")
    file.write_bytes(file.read_bytes()[:-1])
    assert "cut short" in cause()


def test_a_full_redis_stops_a_restore_and_keeps_what_it_had(own_redis, places, file):
    place = places["redis"]
    place.put(room("KMPTR", "Ann"))
    write_backup(file, [room("KMPTR")])
    own_redis.client.config_set("maxmemory", 1)
    try:
        line = refusal("restore", file, "--overwrite", *place.flags)
    finally:
        own_redis.client.config_set("maxmemory", 0)
    assert "stopped after 0 of 1" in line
    assert "Redis is full" in line
    assert place.held() == [room("KMPTR", "Ann")]


@also_on_valkey
def test_damaged_rooms_are_listed_copied_and_closed(place, other, file):
    damaged = Snapshot("DDDDD", "club", DAY_MS, b"\xff{", {"1": b"page"})
    place.put(damaged, room("KMPTR"), Snapshot("NNNNN", "room", DAY_MS, TOO_NEW, {}))
    states = {e["code"]: e["state"] for e in json.loads(place.run("rooms", "--json"))}
    assert states == {"DDDDD": "damaged", "KMPTR": "lobby", "NNNNN": "too_new"}
    assert "2 rooms and 1 club in" in place.run("rooms")
    assert "Only a newer liars-dice" in place.run("backup", file)
    place.run("close", " nn-nnn ")
    assert "copied as they are: DDDDD" in place.run("backup", file)
    assert "Already damaged" in other.run("restore", file)
    assert other.held() == [damaged, room("KMPTR")]
    assert place.run("close", "DDDDD") == "Deleted club DDDDD.\n"
    assert "no room DDDDD" in refusal("close", "DDDDD", *place.flags)
    assert "such as" in refusal("close", "everything", *place.flags)


def test_a_room_that_the_store_cannot_give_fails_a_backup_of_the_rest(
    own_redis, place, other, file
):
    place.put(room("KMPTR"), room("DDDDD", attachments={"1": b"lost" * 4000}))
    if place.url:
        own_redis.client.set(room_key("DDDDD"), "not a hash")
    else:
        path = place.folder / "rooms.sqlite3"
        whole = path.read_bytes()
        start = whole.index(b"lost" * 1000) // 4096 * 4096
        path.write_bytes(whole[:start] + bytes(4096) + whole[start + 4096 :])
    assert "DDDDD" in place.run("rooms")
    result = run("backup", file, *place.flags)
    assert (result.exit_code, "left out: DDDDD" in result.stderr) == (1, True)
    other.run("restore", file)
    assert other.held() == [room("KMPTR")]


def test_names_cannot_steer_the_terminal(places):
    names = ["\x1b[2J\x9b\x7f\nAnn", "\u202eoB", "👩‍👧 李"]
    places["sqlite"].put(room("KMPTR", *names))
    line = places["sqlite"].run("rooms").splitlines()[1]
    assert line.endswith(r"\x1b[2J\x9b\x7f\nAnn, \u202eoB, 👩‍👧 李")
    as_json = places["sqlite"].run("rooms", "--json")
    assert json.loads(as_json)[0]["players"] == names
    assert as_json.replace("\n", "").isprintable()


def test_a_wrong_place_gets_one_line_with_no_password_and_creates_nothing(
    own_redis, tmp_path, file
):
    for command in (["rooms"], ["close", "KMPTR"], ["backup", file]):
        for folder in (tmp_path, tmp_path / "mistyped"):
            assert "No server has kept rooms" in refusal(*command, "--data-dir", folder)
        for port in (free_port(), own_redis.port, "port"):
            line = refusal(*command, "--redis-url", f"redis://dice:hunter3@127.0.0.1:{port}")
            assert "redis" in line.lower()
            assert "hunter3" not in line
    assert "Cannot write" in refusal(
        "backup", tmp_path / "no" / "file", "--redis-url", own_redis.url
    )
    assert list(tmp_path.iterdir()) == []
    assert "in Redis." in run("rooms", LIARS_DICE_REDIS_URL=own_redis.url).stdout


def test_an_older_servers_file_is_backed_up_but_not_changed_under_it(places, file):
    place, old = places["sqlite"], room("KMPTR")
    place.folder.mkdir()
    with closing(sqlite3.connect(place.folder / "rooms.sqlite3")) as db:
        db.executescript(LAYOUT_1)
        db.execute("INSERT INTO rooms VALUES ('KMPTR', x'31', 9e12, ?)", (old.data,))
        db.commit()
        with closing(lock_folder(place.folder)):
            assert "1 room and 0 clubs" in place.run("backup", file)
            assert "another server is using it" in refusal("restore", file, *place.flags)
        assert db.execute("PRAGMA user_version").fetchone() == (1,)
    assert "Replaced 1 room" in place.run("restore", file, "--overwrite")
