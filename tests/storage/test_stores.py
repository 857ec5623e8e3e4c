"""One contract, kept by SQLite, by Redis and by Valkey."""

import asyncio
import time
from contextlib import AsyncExitStack

import pytest
from redis import Redis

from liars_dice.storage.redis.scripts import PREFIX
from liars_dice.storage.redis.store import RedisStore, room_key
from liars_dice.storage.sqlite.store import SqliteStore
from liars_dice.storage.store import READ_AGAIN, Stored, StoreDownError, StoreFullError
from tests.support.devices import eventually
from tests.support.processes import RedisServer
from tests.support.stores import allow, allowances, sqlite_store

FIRST, SECOND = Stored(b"a-1", b"one \xff two"), Stored(b"a-2", b"three four")


class Recorder:
    def __init__(self):
        self.received = asyncio.Queue()

    def on_commit(self, *message):
        self.received.put_nowait(message)

    on_presence = on_message = on_commit

    def on_gap(self):
        pass


@pytest.fixture(scope="module")
def own_redis():
    with RedisServer() as running, Redis.from_url(running.url) as client:
        running.client = client
        yield running


@pytest.fixture(scope="module")
def own_valkey():
    with RedisServer(program="valkey-server") as running, Redis.from_url(running.url) as client:
        running.client = client
        yield running


@pytest.fixture(params=["sqlite", "redis", "valkey"])
def kind(request):
    return request.param


@pytest.fixture
def server(request, kind):
    if kind == "sqlite":
        return None
    return request.getfixturevalue("own_valkey" if kind == "valkey" else "own_redis")


@pytest.fixture
async def open_store(kind, server, tmp_path):
    if server:
        server.client.flushall()
        server.client.script_flush()

    async def open_one():
        store = RedisStore(server.url, allowances()) if server else sqlite_store(tmp_path)
        store.listener = Recorder()
        await store.open(store.listener)
        stack.push_async_callback(store.close)
        await store.heartbeat(b"report")
        return store

    async with AsyncExitStack() as stack:
        yield open_one


async def test_a_room_is_created_once_and_outlasts_the_worker(open_store):
    store = await open_store()
    assert await store.load("KMPTR") is await store.join("KMPTR", b"here") is None
    assert await store.create("KMPTR", FIRST, "room")
    assert not await store.create("KMPTR", SECOND, "room")
    await store.close()
    with pytest.raises(StoreDownError):
        await store.load("KMPTR")
    assert await (await open_store()).join("KMPTR", b"here") == (FIRST, {})


async def test_of_racing_commits_one_wins_and_only_its_attachments_are_kept(open_store):
    store = await open_store()
    await store.create("KMPTR", FIRST, "room")
    rivals = [Stored(b"b-%d" % n, b"%d" % n) for n in range(150)]
    won = await asyncio.gather(
        *(store.commit("KMPTR", FIRST.stamp, r, {r.data.decode(): r.data}, "room") for r in rivals)
    )
    assert won == [True] + [False] * 149
    assert await store.load("KMPTR") == rivals[0]
    assert await store.attachments("KMPTR", ["0", "1"]) == [b"0", None]
    assert await store.attachments("KMPTR", []) == []


async def test_a_commit_to_no_room_creates_nothing(open_store):
    store = await open_store()
    assert not await store.commit("KMPTR", b"", FIRST, {"1": b"page"}, "room")
    assert (await store.load("KMPTR"), await store.attachments("KMPTR", ["1"])) == (None, [None])


async def test_cancelling_the_caller_neither_cancels_nor_garbles_a_commit(open_store):
    store = await open_store()
    await store.create("KMPTR", FIRST, "room")
    caller = asyncio.create_task(store.commit("KMPTR", FIRST.stamp, SECOND, {}, "room"))
    await asyncio.sleep(0)
    caller.cancel()
    assert await store.load("KMPTR") == SECOND


async def test_an_idle_room_expires_with_its_attachments_and_frees_its_space(open_store):
    store = await open_store()
    allow(store, "room", most=2)
    await store.create("KMPTR", FIRST, "room")
    allow(store, "room", life_ms=1)
    await store.create("BRZKT", FIRST, "room")
    allow(store, "room", life_ms=60_000)
    await store.commit("KMPTR", FIRST.stamp, SECOND, {"1": b"page"}, "room")
    with pytest.raises(StoreFullError):
        await store.create("CCCCC", FIRST, "room")

    async def one_is_left():
        return (await store.heartbeat(b"")).rooms == 1

    await eventually(one_is_left)
    assert await store.create("CCCCC", FIRST, "room")
    allow(store, "room", life_ms=1)
    await store.commit("KMPTR", SECOND.stamp, FIRST, {}, "room")

    async def gone():
        await store.heartbeat(b"")
        return await store.attachments("KMPTR", ["1"]) == [None]

    await eventually(gone)
    assert await store.load("KMPTR") is None


async def test_a_commit_writes_overwrites_and_deletes_any_number_of_attachments(open_store):
    store = await open_store()
    keys = [str(number) for number in range(20_001)]
    await store.create("KMPTR", FIRST, "room")
    assert await store.commit("KMPTR", FIRST.stamp, SECOND, dict.fromkeys(keys, b"old"), "room")
    assert not await store.commit("KMPTR", FIRST.stamp, SECOND, {"0": None}, "room")
    changes = {key: key.encode() if int(key) % 2 else None for key in keys[1:]}
    assert await store.commit(
        "KMPTR", SECOND.stamp, FIRST, changes | {"none": None, "empty": b""}, "room"
    )
    assert await store.attachments("KMPTR", [*keys, "empty"]) == [b"old", *changes.values(), b""]


async def test_a_club_past_the_limit_is_refused_and_nothing_changes(open_store):
    store = await open_store()
    for code in ("KMPTR", "BRZKT"):
        await store.create(code, FIRST, "room")
    allow(store, "club", most=1)
    assert not await store.commit("BRZKT", b"stale", SECOND, {}, "club")
    assert await store.commit("KMPTR", FIRST.stamp, SECOND, {}, "club")
    assert not await store.commit("BRZKT", b"stale", SECOND, {}, "club")
    for most in (0, 1):
        allow(store, "club", most=most)
        with pytest.raises(StoreFullError):
            await store.commit("BRZKT", FIRST.stamp, SECOND, {"1": b"page"}, "club")
        with pytest.raises(StoreFullError):
            await store.create("CCCCC", FIRST, kind="club")
    assert (await store.load("BRZKT"), await store.attachments("BRZKT", ["1"])) == (FIRST, [None])
    assert await store.commit("KMPTR", SECOND.stamp, FIRST, {}, "club")
    await store.delete("KMPTR")
    assert await store.commit("BRZKT", FIRST.stamp, SECOND, {}, "club")


@pytest.mark.parametrize("joined", [False, True])
async def test_a_club_has_its_own_life_and_stops_counting_when_it_ends(open_store, joined):
    store = await open_store()
    for code in ("KMPTR", "BRZKT", "CCCCC"):
        await store.create(code, FIRST, "room")
        if joined:
            await store.join(code, b"here")
    allow(store, "room", life_ms=1)
    allow(store, "club", most=1)
    await store.commit("KMPTR", FIRST.stamp, SECOND, {}, "club")
    await store.commit("KMPTR", SECOND.stamp, FIRST, {}, "club")
    await store.commit("BRZKT", FIRST.stamp, SECOND, {}, "room")

    async def gone(code):
        await store.leave(code)
        return await store.load(code) is None

    await eventually(lambda: gone("BRZKT"))
    assert await store.load("KMPTR") == FIRST
    allow(store, "club", life_ms=1)
    await store.commit("KMPTR", FIRST.stamp, SECOND, {}, "club")
    await eventually(lambda: gone("KMPTR"))
    if isinstance(store, RedisStore) and not joined:  # The index still holds the first expiry.
        await store._link.send(("ZADD", f"{PREFIX}rooms", 1, "KMPTR"))
    await store.heartbeat(b"")
    assert await store.commit("CCCCC", FIRST.stamp, SECOND, {}, "club")


async def test_a_document_can_be_of_another_kind_from_the_start(open_store):
    store = await open_store()
    allow(store, "room", life_ms=1)
    allow(store, "club", most=1)
    assert await store.create("KMPTR", FIRST, kind="club")
    with pytest.raises(StoreFullError):
        await store.create("BRZKT", FIRST, kind="club")
    assert await store.commit("KMPTR", FIRST.stamp, SECOND, {}, "club")


async def test_deleting_a_room_frees_its_space_and_tells_all_its_workers(open_store):
    store = await open_store()
    workers = [store, await open_store()] if isinstance(store, RedisStore) else [store]
    allow(store, "room", most=1)
    await store.create("KMPTR", FIRST, "room")
    await store.commit("KMPTR", FIRST.stamp, SECOND, {"1": b"page"}, "club")
    for worker in workers:
        await worker.join("KMPTR", b"here")
    assert [await store.delete("KMPTR"), await store.delete("KMPTR")] == [True, False]
    async with asyncio.timeout(30):
        for worker in workers:
            while await worker.listener.received.get() != ("KMPTR", READ_AGAIN):
                pass
            assert await worker.join("KMPTR", b"here") is None
    assert await store.create("KMPTR", FIRST, "room")
    assert await store.attachments("KMPTR", ["1"]) == [None]


@pytest.fixture
def step_two_days(server, monkeypatch):
    step_ms, client, true_ns = 2 * 86_400_000, server and server.client, time.time_ns

    def step(*stores):
        if isinstance(stores[0], SqliteStore):
            monkeypatch.setattr(time, "time_ns", lambda: true_ns() + step_ms * 10**6)
            return
        # Redis's clock cannot be set, so every time that was read from it is moved back.
        for code in client.zrange(f"{PREFIX}rooms", 0, -1):
            key = room_key(code.decode())
            client.zincrby(f"{PREFIX}rooms", -step_ms, code)
            if client.pttl(key) >= 0:
                client.delete(key)
            else:
                client.hincrby(key, "expires", -step_ms)
        for store in stores:
            store._clock._lead -= step_ms

    return step


async def test_a_step_of_the_stores_clock_expires_only_rooms_that_nobody_is_in(
    open_store, step_two_days
):
    store = await open_store()
    others = [await open_store()] if isinstance(store, RedisStore) else []
    for code in ("KMPTR", "BRZKT"):
        await store.create(code, FIRST, "room")
        await store.join(code, b"here")
        await store.commit(code, FIRST.stamp, SECOND, {"1": b"page"}, "room")
    await store.leave("BRZKT")
    step_two_days(store, *others)
    for worker in (*others, store, store):
        assert (await worker.heartbeat(b"")).rooms == 1
    await store.leave("KMPTR")
    assert (await store.load("KMPTR"), await store.attachments("KMPTR", ["1"])) == (
        SECOND,
        [b"page"],
    )
    assert await store.load("BRZKT") is None


async def test_a_step_of_the_stores_clock_renews_a_club_as_a_club(open_store, step_two_days):
    store = await open_store()
    allow(store, "club", life_ms=86_400_000)
    await store.create("KMPTR", FIRST, "room")
    await store.join("KMPTR", b"here")
    await store.commit("KMPTR", FIRST.stamp, SECOND, {}, "club")
    allow(store, "room", life_ms=0)
    step_two_days(store)
    assert (await store.heartbeat(b"")).rooms == 1
    assert await store.load("KMPTR") == SECOND


async def test_a_room_whose_worker_died_in_it_still_expires(open_store):
    store = await open_store()
    await store.create("KMPTR", FIRST, "room")
    await store.join("KMPTR", b"here")
    await store.close()
    store = await open_store()
    allow(store, "room", life_ms=1)
    await store.commit("KMPTR", FIRST.stamp, SECOND, {}, "room")
    if isinstance(store, RedisStore):  # The index still holds the first expiry.
        await store._link.send(("ZADD", f"{PREFIX}rooms", 1, "KMPTR"))

    async def gone():
        return (await store.heartbeat(b"")).rooms == 0

    await eventually(gone)
    assert await store.load("KMPTR") is None


async def test_a_counter_adds_up_within_its_window(open_store):
    store = await open_store()
    assert [await store.count("a", add, 60_000) for add in (0, 1, 1, 0)] == [0, 1, 2, 2]
    assert await store.count("b", 1, 200) == 1

    async def restarted():
        return await store.count("b", 0, 200) == 0

    await eventually(restarted)


@pytest.mark.parametrize("kind", ["redis", "valkey"])
async def test_workers_in_a_room_hear_each_other_but_not_themselves(open_store):
    one, two, outsider = await open_store(), await open_store(), await open_store()
    await one.create("KMPTR", FIRST, "room")
    await one.join("KMPTR", b"Ann")
    assert await two.join("KMPTR", b"Bo") == (FIRST, {one.worker: b"Ann"})
    await two.commit("KMPTR", FIRST.stamp, SECOND, {}, "room")
    await two.publish("KMPTR", b"a b")
    await two.leave("KMPTR")
    async with asyncio.timeout(30):
        assert [(await one.listener.received.get())[1:] for _ in range(4)] == [
            (two.worker, b"Bo"),
            (SECOND,),
            (b"a b",),
            (two.worker, b""),
        ]
    assert len((await one.heartbeat(b"")).workers) == 3
    assert two.listener.received.empty()
    assert outsider.listener.received.empty()


async def test_a_folder_has_one_server_at_a_time(tmp_path):
    first = SqliteStore(tmp_path, 1000, 1000)
    await first.open(Recorder())
    with pytest.raises(StoreDownError, match="another server is using it"):
        await SqliteStore(tmp_path, 1000, 1000).open(Recorder())
    await first.close()
