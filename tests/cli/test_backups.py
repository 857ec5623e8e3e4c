"""No backup is lost to a worse one, and a server makes its own."""

import asyncio
import csv
import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta

import pytest
from msgspec.structs import replace

from liars_dice.backups.daily import DailyBackups
from liars_dice.backups.damage import RoomRepairer
from liars_dice.backups.saving import Contents
from liars_dice.storage.sqlite.file import try_lock
from tests.backups.test_file import write_backup
from tests.cli.places import DAY_MS, Place, club, damaged, play_in_a_club, refusal, room, run
from tests.storage.test_formats import SAMPLES, as_version_2, holds, lead_to_the_day_of, sample
from tests.support.devices import eventually
from tests.support.processes import GameServer, ServerWithAClock

MONDAY = date(2030, 1, 7)


def codes_in(path):
    return Contents.at(path).codes


async def test_a_deleted_store_gets_its_club_back_from_what_the_server_saved_by_itself(
    party, place
):
    async def backed_up():
        server.set_clock(next(minutes))
        return any(code in codes_in(path) for path in backups.glob("*.backup"))

    minutes = iter(range(61, 10**6, 61))
    with ServerWithAClock(*(place.flags if place.url else ())) as server:
        code, token = await play_in_a_club(party, server.url, games=2)
        standings = f"{server.url}/api/rooms/{code}/standings"
        before, backups = (await party.get(standings, token)).json(), server.data_dir / "backups"
        await eventually(backed_up)
        server.kill()
        server.set_clock(0)
        place.folder = server.data_dir
        place.wipe()
        server.start()
        assert (await party.get(standings, token)).status_code == 404
        said = await asyncio.to_thread(place.run, "restore", max(backups.glob("*.backup")))
        assert "Restored 0 rooms and 1 club" in said
        assert (before["games"], (await party.get(standings, token)).json()) == (2, before)
        assert (await party.join(server.url, code, token)).state["you"]["organiser"]
        assert "ERROR" not in server.output


class Daily:
    def __init__(self, place, folder):
        self.place, self.folder = place, folder
        self.backups = DailyBackups(place.url, place.folder, folder)

    def on(self, *days):
        return {self.backups.look(MONDAY + timedelta(day)) for day in days} == {True}

    def kept(self):
        """The codes in each day's file."""
        paths = sorted(self.folder.glob("2*.backup"))
        return {(date.fromisoformat(p.stem) - MONDAY).days: codes_in(p) for p in paths}


@pytest.fixture
def sqlite(tmp_path):
    return Place(tmp_path / "rooms", None)


@pytest.fixture
def daily(sqlite, tmp_path):
    return Daily(sqlite, tmp_path / "backups")


def test_a_days_backup_gains_each_new_club_and_loses_nothing(place, tmp_path):
    daily = Daily(place, tmp_path / "backups")
    place.put(room("RRRRR"))
    assert daily.on(0)
    assert not daily.folder.exists()
    place.put(club("BBBBB"))
    assert daily.on(0)
    place.wipe()
    place.put(club("CCCCC"))
    assert daily.on(0, 1)
    assert daily.kept() == {0: ["BBBBB", "CCCCC"], 1: ["CCCCC"]}


def test_seven_are_kept_beside_the_hosts_own_files_and_any_from_a_wrong_clock(daily):
    daily.place.put(club("BBBBB"))
    daily.on(*range(900, 907))
    (daily.folder / "mine.backup").touch()
    daily.on(*range(10))
    assert list(daily.kept()) == [*range(3, 10), *range(900, 907)]
    assert (daily.folder / "mine.backup").exists()


@pytest.mark.parametrize("left", [[], [room("RRRRR")], [damaged("BBBBB")]])
def test_a_store_with_no_sound_club_pushes_out_no_backup(daily, left):
    daily.place.put(club("BBBBB"))
    daily.on(0)
    daily.place.wipe()
    daily.place.put(*left)
    daily.on(*range(1, 60, 5))
    assert daily.kept() == {0: ["BBBBB"]}


@pytest.mark.parametrize("left", [club("CCCCC"), club("BBBBB", results=2)])
def test_the_last_copy_of_a_club_is_named_and_kept_for_a_month(daily, left, caplog):
    daily.place.put(club("BBBBB", results=3))
    daily.on(*range(7))
    daily.place.wipe()
    daily.place.put(left)
    daily.on(*range(100, 130))
    assert list(daily.kept()) == [6, 100, *range(123, 130)]
    assert caplog.text.count("lost results: BBBBB") == 1
    assert "2030-01-13.backup" in caplog.text
    daily.on(130)
    assert list(daily.kept()) == list(range(124, 131))


def test_a_club_that_expired_is_no_loss(daily, caplog):
    daily.place.put(club("BBBBB", life_ms=DAY_MS), club("CCCCC"))
    daily.on(0)
    daily.place.run("close", "BBBBB")
    daily.on(*range(1, 8))
    assert (list(daily.kept()), caplog.text) == (list(range(1, 8)), "")


def test_only_one_worker_writes_a_backup(daily):
    daily.place.put(club("BBBBB"))
    daily.folder.mkdir()
    with closing(try_lock(daily.folder / ".lock")):
        daily.on(0)
        assert daily.kept() == {}
    daily.on(0)
    [path] = daily.folder.glob("*.backup")
    written = path.stat().st_ino
    Daily(daily.place, daily.folder).on(0)
    assert path.stat().st_ino == written


def test_a_failure_is_logged_and_the_next_try_mends_it(daily, caplog):
    daily.place.put(club("BBBBB"))
    daily.folder.write_text("In the way.")
    assert not daily.on(0)
    assert f"Backing up the clubs in {daily.folder} failed" in caplog.text
    daily.folder.unlink()
    assert daily.on(0)
    (daily.folder / f"{MONDAY}.backup").unlink()
    assert daily.on(0)
    assert daily.kept() == {0: ["BBBBB"]}


@pytest.mark.parametrize(
    "left", [[], [room("RRRRR")], [club("DDDDD")], [damaged("BBBBB"), club("CCCCC")]]
)
def test_a_backup_of_a_wiped_or_damaged_store_leaves_a_good_one_as_it_is(sqlite, file, left):
    sqlite.put(club("BBBBB"), club("CCCCC"))
    sqlite.run("backup", file)
    good = file.read_bytes()
    sqlite.wipe()
    sqlite.put(*left)
    for _ in range(2):
        result = run("backup", file, *sqlite.flags)
        assert (result.exit_code, file.read_bytes()) == (1, good)
        assert "left as it is" in result.stderr
    assert codes_in(file.with_name("dice.backup.new")) == [snapshot.code for snapshot in left]


def test_whichever_page_is_damaged_a_good_backup_survives(sqlite, file):
    sqlite.put(*(replace(club(c * 5), attachments={"result.1": bytes(3000)}) for c in "BCD"))
    sqlite.run("backup", file)
    good, path = Contents.at(file), sqlite.folder / "rooms.sqlite3"
    whole = path.read_bytes()
    for start in range(0, len(whole), 4096):
        path.write_bytes(whole[:start] + bytes(4096) + whole[start + 4096 :])
        run("backup", file, *sqlite.flags)
        assert good.clubs_lost_in(Contents.at(file), after_ms=0) == []


def test_a_backup_that_lacks_a_closed_club_keeps_the_last_one_beside_it(sqlite, file):
    sqlite.put(club("BBBBB"), club("CCCCC"), room("RRRRR"))
    sqlite.run("backup", file)
    sqlite.run("close", "RRRRR")
    assert "kept as" not in sqlite.run("backup", file)
    sqlite.run("close", "BBBBB")
    assert "more of BBBBB" in sqlite.run("backup", file)
    sqlite.run("backup", file)
    assert codes_in(file) == ["CCCCC"]
    assert codes_in(file.with_name("dice.backup.old")) == ["BBBBB", "CCCCC"]
    sqlite.put(club("DDDDD"))
    sqlite.run("backup", file)
    sqlite.run("close", "CCCCC")
    sqlite.run("backup", file)
    assert [codes_in(file.with_name(f"dice.backup.{end}"))[0] for end in ("old", "old1")] == [
        "BBBBB",
        "CCCCC",
    ]


def test_overwriting_makes_no_club_a_plain_room_or_a_damaged_one(sqlite, file):
    sqlite.put(room("BBBBB"), damaged("CCCCC"))
    sqlite.run("backup", file)
    sqlite.run("close", "BBBBB")
    sqlite.run("close", "CCCCC")
    sqlite.put(*(clubs := [club("BBBBB"), club("CCCCC")]))
    assert "from before they were clubs" in sqlite.run("restore", file, "--overwrite")
    assert [held.data for held in sqlite.held()] == [each.data for each in clubs]


def test_the_advice_after_damage_names_the_latest_backup_that_has_the_club(sqlite, tmp_path):
    for day, code in (("2020-01-01", "BBBBB"), ("2020-01-02", "CCCCC")):
        sqlite.put(club(code))
        sqlite.run("backup", tmp_path / f"{day}.backup")
        sqlite.run("close", code)
    assert RoomRepairer(tmp_path).advice(["BBBBB"]).endswith("01.backup --overwrite --only BBBBB.")


def test_a_room_that_no_restore_would_take_does_not_spoil_a_backup(sqlite, file):
    sqlite.put(club("BBBBB", life_ms=10**15), replace(room("RRRRR"), data=bytes(2_000_000)))
    assert "left out: RRRRR" in run("backup", file, *sqlite.flags).stderr
    assert codes_in(file) == ["BBBBB"]


def test_a_backup_that_holds_a_room_twice_is_refused(sqlite, file):
    write_backup(file, [club("BBBBB")] * 2)
    assert "twice" in refusal("restore", file, *sqlite.flags)


async def test_a_backup_of_the_release_with_format_3_restores_whole(party, place):
    kept = sample(3, "sqlite")
    said = await asyncio.to_thread(place.run, "restore", SAMPLES / "format-3.backup")
    assert said.startswith("Restored 4 rooms and 3 clubs")
    assert said.count("\n") == 1
    with ServerWithAClock(*place.flags, lead_s=lead_to_the_day_of(kept)) as server:
        for old in kept["rooms"]:
            code, token = old["state"]["code"], old["token"]
            state = (await party.join(server.url, code, token)).state
            assert holds(state["seats"], old["state"]["seats"])
            told = [{"kind": "restored"}] if state["phase"] in ("bidding", "reveal") else []
            assert holds(state["table"], as_version_2(old["state"]["table"]) | {"notices": told})
            for record in old["records"]:
                address = f"{server.url}/api/rooms/{code}/games/{record['number']}"
                assert holds((await party.get(address, token)).json(), record)


async def test_a_rebuild_names_the_club_and_the_backup_and_the_figures_agree(party, tmp_path):
    with GameServer("--pace", "0", "--no-rate-limits", data_dir=tmp_path) as server:
        code, token = await play_in_a_club(party, server.url, games=12)
        server.stop()
        for day in ("2020-01-01", "2020-01-02"):
            (tmp_path / "backups").mkdir(exist_ok=True)
            shutil.copy(SAMPLES / "format-3.backup", tmp_path / "backups" / f"{day}.backup")
        path = tmp_path / "rooms.sqlite3"
        with closing(sqlite3.connect(path)) as db:
            # Padded, so that the damage takes this result and nothing else.
            [[result]] = db.execute("SELECT data FROM pages WHERE key = 'result.5'")
            db.execute("UPDATE pages SET data = ? WHERE key = 'result.5'", [result + b" " * 20_000])
            db.commit()
        whole = path.read_bytes()
        start = whole.index(b" " * 4092) // 4096 * 4096
        path.write_bytes(whole[:start] + bytes(4096) + whole[start + 4096 :])
        server.start()

        async def games():
            api = f"{server.url}/api/rooms/{code}"
            rows = csv.DictReader((await party.get(f"{api}/results.csv", token)).text.splitlines())
            standings = (await party.get(f"{api}/standings", token)).json()
            return len(list(rows)) // 2, standings["games"]

        tablet = await party.join(server.url, code, token)
        assert await games() == (11, 11)
        await tablet.do("start")
        await tablet.play()
        assert await games() == (12, 12)
        assert f"These lost rows: {code}." in server.output
        assert f"The latest backup is {tmp_path}/backups/2020-01-02.backup." in server.output
