"""A Redis that can forget rooms is refused, and a write waits for the replicas."""

import asyncio
import signal

import pytest

from liars_dice.storage.redis import link
from liars_dice.storage.redis.connection import ACL
from liars_dice.storage.redis.scripts import PREFIX
from liars_dice.storage.redis.store import RedisStore, room_key
from liars_dice.storage.store import READ_AGAIN, Stored, StoreDownError
from tests.support.devices import eventually
from tests.support.processes import GameServer, RedisServer, refusal
from tests.support.sentinels import ask, with_replica
from tests.support.stores import allow, allowances

FIRST, SECOND = Stored(b"a-1", b"one"), Stored(b"a-2", b"two")
NO_LOG = ("--appendonly", "no")
WITH_INFO = ("--user", "default", "on", "nopass", "~*", "&*", "+@all")
WITHOUT_INFO = (*WITH_INFO, "-info")


class Subscriber:
    def __init__(self):
        self.heard = []

    def on_commit(self, code, message):
        self.heard.append(message)

    on_message = on_commit

    def on_presence(self, *_):
        pass

    on_gap = on_presence


@pytest.fixture
def open_store(party):
    async def open_one(url, **options):
        store = RedisStore(url, allowances(), **options)
        party.push_async_callback(store.close)
        store.listener = Subscriber()
        await store.open(store.listener)
        return store

    return open_one


def test_the_server_names_each_setting_that_lets_redis_forget_unless_that_is_allowed():
    with RedisServer(*NO_LOG, "--maxmemory-policy", "volatile-lru") as redis:
        line = refusal(GameServer("--redis-url", redis.url))
        for advice in ("appendonly yes", "maxmemory-policy noeviction", "--volatile-redis"):
            assert advice in line
        with GameServer("--redis-url", redis.url, "--volatile-redis") as server:
            assert "WARNING" not in server.output


async def test_a_replica_will_do_instead_of_appendonly_and_later_risks_are_logged_once(
    party, open_store, caplog
):
    primary, replica = await with_replica(party, *NO_LOG)
    store = await open_store(primary.url)
    await store.check()
    await store.heartbeat(b"")
    assert not caplog.messages
    await ask(replica, "REPLICAOF NO ONE", "CONFIG SET maxmemory-policy allkeys-lru")
    store = await open_store(replica.url)
    for _ in range(2):
        await store.heartbeat(b"")
    for advice in ("appendonly yes", "maxmemory-policy noeviction"):
        assert caplog.text.count(advice) == 1


@pytest.mark.parametrize("program", ["redis-server", "valkey-server"])
async def test_without_info_the_server_asks_waitaof_or_says_that_it_cannot_tell(
    party, open_store, caplog, program
):
    redis = party.enter_context(RedisServer(*NO_LOG, program=program))
    await ask(redis, f"ACL SETUSER dice on >secret {ACL.removesuffix(' +info')}")
    store = await open_store(redis.url.replace("//", "//dice:secret@"))
    if await ask(redis, "COMMAND INFO WAITAOF") != [None]:
        with pytest.raises(StoreDownError, match="Set appendonly yes"):
            await store.check()
        await ask(redis, "CONFIG SET appendonly yes")
    await store.check()
    assert "Add +info" in caplog.text


@pytest.mark.parametrize("rights", [WITH_INFO, WITHOUT_INFO], ids=["info", "no info"])
@pytest.mark.parametrize("program", ["redis-server", "valkey-server"])
async def test_no_worker_learns_of_a_commit_that_a_stalled_replica_lacks(
    party, open_store, monkeypatch, program, rights
):
    primary, replica = await with_replica(party, *rights, program=program)
    one, two = await open_store(primary.url), await open_store(primary.url)
    await one.create("KMPTR", FIRST, "room")
    for store in (one, two):
        await store.heartbeat(b"")
        await store.join("KMPTR", b"here")

    replica.process.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(link, "_WAIT_MS", 1)
        with pytest.raises(StoreDownError, match="a replica does not keep up"):
            await one.commit("KMPTR", FIRST.stamp, SECOND, {"1": b"page"}, "room")
        late = await open_store(primary.url)
        reads = two.join("KMPTR", b"here"), late.load("KMPTR"), two.attachments("KMPTR", ["1"])
        for answer in await asyncio.gather(*reads, late.heartbeat(b""), return_exceptions=True):
            assert isinstance(answer, StoreDownError)

    async def heard():
        return two.listener.heard

    await eventually(heard)
    assert two.listener.heard == [READ_AGAIN]
    replica.process.send_signal(signal.SIGCONT)
    assert await two.load("KMPTR") == SECOND


async def test_a_replica_that_leaves_is_waited_for_a_little_longer_as_it_may_be_the_new_primary(
    party, open_store, monkeypatch
):
    primary, replica = await with_replica(party)
    await (await open_store(primary.url)).create("KMPTR", FIRST, "room")
    await ask(replica, "REPLICAOF NO ONE")
    monkeypatch.setattr(link, "_WAIT_MS", 1)

    async def left():
        return "connected_slaves:0" in await ask(primary, "INFO replication")

    await eventually(left)
    newcomer = await open_store(primary.url)
    with pytest.raises(StoreDownError, match="a replica does not keep up"):
        await newcomer.commit("KMPTR", FIRST.stamp, SECOND, {}, "room")

    await ask(primary, f"HINCRBY {PREFIX}primary missed_since -5000")
    await newcomer.heartbeat(b"")
    await ask(primary, "CONFIG RESETSTAT")
    assert await newcomer.commit("KMPTR", SECOND.stamp, FIRST, {}, "room")
    assert "cmdstat_wait" not in await ask(primary, "INFO commandstats")


async def test_a_club_that_redis_has_lost_gives_up_its_place(open_store):
    with RedisServer() as redis:
        store = await open_store(redis.url)
        allow(store, "club", most=1)
        await store.create("KMPTR", FIRST, "club")
        await ask(redis, f"DEL {room_key('KMPTR')}")
        assert await store.create("BRZKT", FIRST, "club")
