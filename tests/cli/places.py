"""Running the host's commands on either store, and rooms to put there."""

import re
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace
from redis import Redis
from typer.testing import CliRunner

from liars_dice.cli import app
from liars_dice.cli.admin import opened_store
from liars_dice.engine.rules import Rules
from liars_dice.rooms.club import Club
from liars_dice.rooms.room import Seat, new_room
from liars_dice.settings import Settings
from liars_dice.storage.admin import Snapshot
from liars_dice.storage.codec import encode
from liars_dice.web.site import make_store
from tests.storage.test_stores import Recorder

DAY_MS = 86_400_000


def room(code, *names, club=False, life_ms=DAY_MS, attachments=None):
    seats = tuple(Seat(n, name, n, f"device-{n}") for n, name in enumerate(names))
    data = encode(replace(new_room(code, "device-0", Rules(), 0), seats=seats))
    return Snapshot(code, "club" if club else "room", life_ms, data, attachments or {})


def without_notice_number(snapshot):
    """A restore moves it on, past any notice that a page has seen."""
    return re.sub(rb',"next_notice":\d+', b"", snapshot.data)


def run(*args, **env):
    variables = {"LIARS_DICE_REDIS_URL": None, "LIARS_DICE_DATA_DIR": None} | env
    return CliRunner().invoke(
        app, [str(arg) for arg in args], env=variables, catch_exceptions=False
    )


def refusal(*args):
    result = run(*args)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.output
    return result.stderr


@dataclass
class Place:
    folder: Path
    url: str | None

    @property
    def flags(self):
        return ("--redis-url", self.url) if self.url else ("--data-dir", str(self.folder))

    def run(self, *args):
        result = run(*args, *self.flags)
        assert result.exit_code == 0, result.output
        return result.output

    def put(self, *snapshots):
        with opened_store(self.url, self.folder, for_restore=True) as (store, _):
            store.write(snapshots, overwrite=True)

    def wipe(self):
        if self.url:
            with Redis.from_url(self.url) as client:
                for key in client.scan_iter():
                    client.delete(key)
        for path in self.folder.glob("rooms.sqlite3*"):
            path.unlink()

    def held(self):
        """Every room, with its life rounded to whole days."""
        with opened_store(self.url, self.folder) as (store, _):
            found = list(store.read(store.codes(), attachments=True))
        return [
            replace(s, life_ms=round(s.life_ms / DAY_MS) * DAY_MS, data=without_notice_number(s))
            for s in found
        ]

    @asynccontextmanager
    async def worker(self):
        store = make_store(Settings(self.folder, self.url, max_clubs=1))
        await store.open(Recorder())
        try:
            yield store
        finally:
            await store.close()


def club(code, results=0, life_ms=400 * DAY_MS):
    kept = Club(name="Fridays", invite="key", organisers=("ann",))
    data = encode(replace(new_room(code, "ann", Rules(), 0), club=kept))
    return Snapshot(code, "club", life_ms, data, {f"result.{n + 1}": b"" for n in range(results)})


def damaged(code):
    return Snapshot(code, "club", DAY_MS, b"\xff", {})


async def play_in_a_club(party, url, games):
    code, token = await party.room(url, dice=1)
    tablet = await party.join(url, code, token)
    for name in ("Ann", "Bo"):
        await tablet.do("sit", name=name)
    await tablet.do("keep_room", name="Thursdays")
    for _ in range(games):
        await tablet.do("start")
        await tablet.play()
        await tablet.do("rematch")
    return code, token
