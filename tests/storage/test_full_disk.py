"""A server on SQLite whose disk fills up in the middle of a game."""

import errno
import resource
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.support.devices import simple_move
from tests.support.processes import GameServer


class TinyDisk:
    """A tmpfs that only the server sees, so that it goes away with the server."""

    def __init__(self, server):
        mount = 'mount -t tmpfs -o size=2m tmpfs "$0" && exec "$@"'
        prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, str(server.data_dir)]
        subprocess.run([*prefix, "true"], check=True, capture_output=True)
        server.program = [*prefix, *server.program]
        self._server = server

    @property
    def folder(self):
        return Path(f"/proc/{self._server.pid}/root{self._server.data_dir}")

    def fill(self):
        with pytest.raises(OSError, match=f"Errno {errno.ENOSPC}"):
            (self.folder / "filler").write_bytes(bytes(3_000_000))

    def free(self):
        (self.folder / "filler").unlink()


class FileSizeLimit:
    """The nearest thing to a full disk on a machine that allows no mount."""

    def __init__(self, server):
        self._server = server
        self.folder = server.data_dir

    def fill(self):
        self._limit((self.folder / "rooms.sqlite3-wal").stat().st_size)

    def free(self):
        self._limit(resource.RLIM_INFINITY)

    def _limit(self, size):
        resource.prlimit(self._server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


async def test_a_full_disk_refuses_moves_loses_none_and_recovers(party, tmp_path):
    for name in ("rooms", "copy"):
        (tmp_path / name).mkdir()
    server = GameServer("--pace", "0", data_dir=tmp_path / "rooms")
    try:
        disk = TinyDisk(server)
    except (OSError, subprocess.CalledProcessError):
        disk = FileSizeLimit(server)
    with server:
        ann, bo = await party.table(server.url, server.url, dice=2)
        acknowledged = await ann.do("bid", turn=1, count=1, face=2)
        disk.fill()
        assert await bo.refusal(**simple_move(acknowledged)) == "unavailable"
        await ann.until(lambda state: not state["available"])
        assert ann.state["version"] == acknowledged["version"]
        await party.health(server.url, 503)
        assert "The store is down. SQLite failed" in server.output

        # The files as they are on the full disk are what a crash would leave.
        for name in ("rooms.sqlite3", "rooms.sqlite3-wal"):
            shutil.copy(disk.folder / name, tmp_path / "copy")
        with GameServer(data_dir=tmp_path / "copy") as restarted:
            back = await party.join(restarted.url, ann.state["code"], ann.token)
            assert back.state["version"] == acknowledged["version"]
            assert back.state["game"]["bids"] == acknowledged["game"]["bids"]

        disk.free()
        await party.health(server.url, 200)
        assert len((await bo.do(**simple_move(acknowledged)))["game"]["bids"]) == 2
        assert "The store is back" in server.output
