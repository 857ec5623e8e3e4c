"""The machines that hosts really have: busy ones, Windows, Kubernetes, a strict Redis."""

import asyncio
import re
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop

import pytest
from redis import Redis
from uvicorn.importer import import_from_string

from liars_dice.cli import banner, launch
from liars_dice.cli.environment import tidy
from liars_dice.storage.redis import scripts as redis_scripts
from liars_dice.storage.redis.connection import ACL
from tests.support.devices import eventually
from tests.support.processes import ROOT, GameServer, RedisServer, refusal


def test_variables_lose_their_quotes_and_spaces_but_rooms_are_not_left_behind(tmp_path):
    for typed in ('"/srv/my dice"', " /srv/my dice ", " '/srv/my dice'\r"):
        environment = {"LIARS_DICE_DATA_DIR": typed, "LIARS_DICE_PACE": '""', "OTHER": typed}
        tidy(environment)
        assert environment == {"LIARS_DICE_DATA_DIR": "/srv/my dice", "OTHER": typed}
    (odd := tmp_path / "dice ").mkdir()
    (odd / "rooms.sqlite3").touch()
    tidy(environment := {"LIARS_DICE_DATA_DIR": str(odd)})
    assert environment == {"LIARS_DICE_DATA_DIR": str(odd)}


def test_the_port_variable_that_kubernetes_sets_is_ignored():
    tidy(environment := {"LIARS_DICE_PORT": "tcp://127.0.0.1:80"})
    assert environment == {}


def test_the_server_reads_tidied_variables():
    server = GameServer()
    server.env["LIARS_DICE_WORKERS"] = ' "2"'
    assert "needs Redis" in refusal(server)


def test_a_redis_that_is_full_or_forbids_a_command_is_refused_with_the_reason():
    with RedisServer() as redis, Redis.from_url(redis.url) as client:
        for command in ("TIME", "PUBSUB"):
            client.execute_command("ACL SETUSER dice on nopass", *ACL.split(), f"-{command}")
            line = refusal(GameServer("--redis-url", redis.url.replace("//", "//dice:x@")))
            assert f"{command} failed" in line
            assert ACL in line
        assert "option" in refusal(GameServer("--redis-url", f"{redis.url}?retry=3"))
        client.config_set("maxmemory", 1)
        assert "raise its maxmemory" in refusal(GameServer("--redis-url", redis.url))


def test_the_check_at_start_tries_every_command_that_a_script_uses():
    sources = "".join(script.source for script in redis_scripts.ALL)
    tried = set(re.findall(r"\{'([A-Z]+)'", redis_scripts.CHECK.source))
    assert set(re.findall(r"redis\.p?call\('(\w+)'", sources)) == tried


async def test_a_game_plays_on_two_servers_under_the_manuals_acl(party):
    assert ACL in (ROOT / "docs/hosting-reference.md").read_text()
    with RedisServer() as redis, Redis.from_url(redis.url) as client:
        client.execute_command("ACL SETUSER dice on >secret", *ACL.split())
        flags = ("--redis-url", redis.url.replace("//", "//dice:secret@"), "--pace", "0")
        with GameServer(*flags) as one, GameServer(*flags) as two:
            ann, bo = await party.table(one.url, two.url, dice=1)
            await asyncio.gather(ann.play(), bo.play())
            assert client.acl_log() == []


async def test_a_slow_worker_is_given_time_and_a_dead_one_is_logged_and_replaced(party, redis):
    with GameServer("--redis-url", redis.url, "--workers", "2") as server:
        slow, doomed = server.workers()
        slow.suspend()
        doomed.kill()

        async def replaced():
            return len(set(server.workers()) - {slow, doomed}) == 1

        await eventually(replaced)
        await party.health(server.url, 200)
        assert f"Worker {doomed.pid} ended with status -9" in server.output
        assert slow in server.workers()


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_qr_code_sets_its_own_black_and_white(encoding, tmp_path, monkeypatch):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLORTERM": "truecolor"}.items():
        monkeypatch.setenv(name, value)
    with (tmp_path / "screen").open("w+", encoding=encoding) as screen:
        monkeypatch.setattr(sys, "stdout", screen)
        banner._print_qr_code("http://table.test:8000")
        screen.seek(0)
        rows = screen.read().strip().splitlines()
    assert len(rows) > 10
    for row in rows:
        assert "8;2;255;255;255" in row
        assert re.sub(r"\x1b\[[34]8;[\d;]+m[^\x1b]+\x1b\[0m", "", row) == ""


class ResettingProactor:
    """Stands in for Windows under Python's real loop. The first connection is reset on arrival."""

    def __init__(self):
        self.accepts = 0

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        self.accepts += 1
        arrival = self.loop.create_future()
        if self.accepts == 1:
            arrival.set_exception(ConnectionResetError())
        return arrival

    def select(self, timeout):
        return []

    def close(self, *_):
        pass

    _stop_serving = close


@pytest.mark.parametrize(("workers", "survives"), [(1, True), (2, False)])
def test_on_windows_one_worker_listens_on_after_a_failed_accept(monkeypatch, workers, survives):
    """Several workers get Python's own loop here, which shows that the fault is real."""
    proactor = ResettingProactor()
    with monkeypatch.context() as on_windows:
        on_windows.setattr(sys, "platform", "win32")
        on_windows.setattr(asyncio, "new_event_loop", lambda: BaseProactorEventLoop(proactor))
        name = launch.event_loop(workers)
        loop = asyncio.new_event_loop() if name == "auto" else import_from_string(name)()

    async def still_listens():
        listener = socket.create_server(("127.0.0.1", 0))
        async with asyncio.timeout(40), await loop.create_server(asyncio.Protocol, sock=listener):
            while proactor.accepts < 2 and listener.fileno() != -1:  # noqa: ASYNC110 - no event
                await asyncio.sleep(0)
            return listener.fileno() != -1

    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        assert runner.run(still_listens()) == survives
