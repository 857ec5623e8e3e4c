"""Finding the primary through real Sentinels. The fault run plays games across failovers."""

import asyncio
import socket
from contextlib import AsyncExitStack, closing

import pytest
from redis.asyncio.connection import parse_url
from typer.testing import CliRunner

from liars_dice.cli import app
from liars_dice.storage.redis.admin import RedisAdmin
from liars_dice.storage.redis.connection import ACL
from liars_dice.storage.redis.sentinel_url import read_sentinel_url
from liars_dice.storage.redis.store import RedisStore, room_key
from liars_dice.storage.store import MAY_HAVE_STEPPED_BACK, Stored, StoreDownError
from tests.support.devices import eventually
from tests.support.processes import GameServer, RedisServer, free_port, refusal
from tests.support.sentinels import SERVICE, Sentinel, WatchedRedis, ask, sentinel_url
from tests.support.stores import allowances

FIRST, SECOND = Stored(b"a-1", b"one"), Stored(b"a-2", b"two")


class Subscriber:
    def __init__(self):
        self.commits, self.gaps = [], 0

    def on_commit(self, code, stored):
        self.commits.append(stored)

    def on_presence(self, *_):
        pass

    def on_gap(self):
        self.gaps += 1


@pytest.fixture
async def open_store():
    async def open_one(url):
        store = RedisStore(url, allowances())
        stack.push_async_callback(store.close)
        store.listener = Subscriber()
        await store.open(store.listener)
        return store

    async with AsyncExitStack() as stack:
        yield open_one


def test_a_url_gives_the_sentinels_and_the_primary_their_own_logins():
    url = read_sentinel_url(
        "REDISS+sentinel://dice:p%40ss,w@rd@one,[::1]:5000,two.test:1/my-dice/3"
        "?sentinel_password=a+b%26/&ssl_ca_certs=/ca&sentinel_username=eye&client_name=x"
    )
    assert url.service == "my-dice"
    sentinels = [parse_url(sentinel) for sentinel in url.sentinels]
    places = [(sentinel.pop("host"), sentinel.pop("port")) for sentinel in sentinels]
    assert places == [("one", 26379), ("::1", 5000), ("two.test", 1)]
    tls = parse_url("rediss://?ssl_ca_certs=/ca")
    assert sentinels == [tls | {"username": "eye", "password": "a+b&/"}] * 3
    login = {"username": "dice", "password": "p@ss,w@rd", "client_name": "x"}
    assert parse_url(url.primary("::1", 7)) == tls | login | {"host": "::1", "port": 7, "db": 3}
    assert "p%40ss" not in repr(url)


@pytest.mark.parametrize(
    "rest",
    [
        *("", "one", "one/", "/dice", "one,/dice", "one:0/dice", "one:65536/dice", "::1/dice"),
        *("one/dice/x", "one/dice/0/1", "one/dice&sentinel_password=hunter2", ":hunter2/dice"),
        *("user:1/hunter2@one", "user:1/hunter2?@one/dice", ":hunter2#@one/dice"),
    ],
)
def test_a_malformed_url_is_refused_without_being_quoted(rest):
    with pytest.raises(StoreDownError, match=r"must look like redis\+sentinel:") as refused:
        read_sentinel_url(f"redis+sentinel://{rest}")
    assert "hunter2" not in str(refused.value)


def test_each_mistake_gets_one_line_without_a_password():
    def why(url):
        with closing(RedisAdmin(url)) as admin, pytest.raises(StoreDownError) as refused:
            admin.codes()
        [line] = str(refused.value).splitlines()
        assert "hunter" not in line
        return line

    with (
        RedisServer("--requirepass", "x") as redis,
        Sentinel(redis.port, "requirepass hunter2") as one,
    ):
        url, dead = sentinel_url(one), f"127.0.0.1:{free_port()}"
        assert "?sentinel_password=" in why(url)
        assert "?sentinel_password=" in why(f"{url}?sentinel_password=hunter3")
        line = why(f"redis+sentinel://{dead},{one.address}/other?sentinel_password=hunter2")
        assert line.startswith(f"No Sentinel names a primary for 'other'. {dead}: ")
        assert line.endswith(f"{one.address}: it monitors no service of that name.")
        assert "If it is a Sentinel" in why(f"redis://:hunter2@{one.address}")
        url = f"{url}?sentinel_password=hunter2"
        assert f"Redis at 127.0.0.1:{redis.port}" in why(url.replace("//", "//:hunter4@"))
        assert "unknown option" in why(f"{url}&sentinel_pasword=hunter2")
    line = refusal(GameServer("--redis-url", f"redis+sentinel://:hunter2@{dead}/{SERVICE}"))
    assert "No Sentinel names a primary" in line
    assert "hunter" not in line


async def test_the_hosts_commands_pass_dead_and_silent_sentinels_under_the_manuals_acl(
    party, open_store, tmp_path
):
    async def run(*words):
        result = await asyncio.to_thread(CliRunner().invoke, app, [*words, "--redis-url", url])
        assert result.exit_code == 0, result.output
        return result.output

    redis = party.enter_context(RedisServer())
    await ask(redis, f"ACL SETUSER dice on >secret {ACL}")
    silent = party.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
    rights = "+sentinel|master +sentinel|get-master-addr-by-name"
    sentinel = party.enter_context(
        Sentinel(redis.port, "user default off", f"user eye on >other {rights}")
    )
    hosts = f"127.0.0.1:{silent},127.0.0.1:{free_port()},{sentinel.address}"
    login = "sentinel_username=eye&sentinel_password=other"
    url = f"redis+sentinel://dice:secret@{hosts}/{SERVICE}/2?{login}"
    store, code = await open_store(url), "KMPTR"
    await store.check()
    await store.create(code, FIRST, "room")
    await run("backup", str(tmp_path / "backup"))
    await run("close", code)
    assert await ask(redis, "SELECT 2", f"EXISTS {room_key(code)}") == 0
    await run("restore", str(tmp_path / "backup"))
    assert await ask(redis, "SELECT 2", f"EXISTS {room_key(code)}") == 1
    assert code in await run("rooms")
    assert await ask(redis, "ACL LOG") == []


async def test_a_replica_that_a_sentinel_takes_for_the_primary_is_refused(open_store):
    with (
        RedisServer("--replicaof", "127.0.0.1", str(free_port())) as replica,
        Sentinel(replica.port) as sentinel,
    ):
        store = await open_store(sentinel_url(sentinel))
        with pytest.raises(StoreDownError, match="it is not the primary"):
            await store.load("KMPTR")


async def test_the_latest_epoch_wins_and_its_primary_outlasts_the_sentinels(party, open_store):
    old, new = party.enter_context(RedisServer()), party.enter_context(RedisServer())
    stale = party.enter_context(Sentinel(old.port))
    fresh = party.enter_context(Sentinel(new.port, f"sentinel config-epoch {SERVICE} 1"))
    await ask(new, f"HSET {room_key('KMPTR')} stamp a-1 data one")
    store = await open_store(sentinel_url(stale, fresh))
    await eventually(lambda: _loads(store, FIRST))
    for sentinel in (fresh, stale):
        sentinel.kill()
        await asyncio.sleep(0.3)
        await ask(new, "CLIENT KILL TYPE normal")
        await eventually(lambda: _loads(store, FIRST))


async def test_both_links_leave_an_old_primary_that_stays_writable(party, open_store):
    redis = party.enter_context(WatchedRedis())
    # Without the command, Sentinel can neither demote it nor close its connections.
    await redis.start(sentinels=1, primary_flags=("--rename-command", "SLAVEOF", ""))
    old = redis.primary
    stores = [await open_store(redis.url) for _ in range(2)]
    await stores[0].create("KMPTR", FIRST, "room")
    await redis.fail_over()
    await ask(old, f"HSET {room_key('KMPTR')} stamp lost")

    async def moved():
        channels = await ask(redis.primary, "PUBSUB CHANNELS *worker*")
        return len(channels) == 2 and all(store.listener.gaps > 1 for store in stores)

    await eventually(moved)
    for store in stores:
        await store.heartbeat(b"")
        (marked, data), _ = await store.join("KMPTR", b"here")
        assert marked.startswith(MAY_HAVE_STEPPED_BACK)
        assert data == FIRST.data
    assert not await stores[0].commit("KMPTR", FIRST.stamp, SECOND, {}, "room")
    assert await stores[0].commit("KMPTR", marked, SECOND, {}, "room")
    assert await stores[1].commit("KMPTR", SECOND.stamp, FIRST, {}, "room")

    async def heard():
        return [store.listener.commits for store in stores] == [[FIRST], [SECOND]]

    await eventually(heard)
    assert (await ask(old, "ROLE"))[0] == "master"
    assert await ask(old, "PUBSUB CHANNELS *worker*") == []


async def _loads(store, expected):
    try:
        return await store.load("KMPTR") == expected
    except StoreDownError:
        return False
