"""Redis may have lost writes, so the round in play is dealt afresh. Or it has not, and is not."""

import asyncio
import shutil
from contextlib import asynccontextmanager

import pytest

from liars_dice.engine.rules import Rules
from liars_dice.rooms.commands import Liar, Next, PlaceBid, Sit, Start
from liars_dice.settings import Settings
from liars_dice.storage.codec import decode_room
from liars_dice.storage.redis.scripts import PREFIX
from liars_dice.storage.redis.store import room_key
from liars_dice.web.site import Site
from tests.support.devices import eventually
from tests.support.frames import Idle
from tests.support.processes import GameServer, RedisServer
from tests.support.proxy import FaultyLink
from tests.support.sentinels import ask, with_replica

WITHOUT_INFO = ("--user", "default", "on", "nopass", "~*", "&*", "+@all", "-info", "-config")


@pytest.fixture
def worker(tmp_path):
    @asynccontextmanager
    async def running(url):
        hub = Site(Settings(tmp_path, redis_url=url)).hub
        async with hub.running():
            yield hub

    return running


async def enter(hub, code, device="ann"):
    async def up():
        await hub.send_heartbeat()
        return hub.worker.available

    await eventually(up)
    live = hub.live_room(code)
    await live.admit(Idle(device), b"")
    return live


async def start_game(hub):
    code, _ = await hub.create_room(Rules())
    live = await enter(hub, code, (await hub.read_room(code)).host)
    await live.admit(Idle("bo"), b"")
    await live.run(live.room.host, Sit("Ann"))
    await live.run("bo", Sit("Bo"))
    await live.run(live.room.host, Start(opener=0))
    return live


async def play_round(live):
    def on_turn():
        return live.room.seat(live.room.game.to_move).device

    await live.run(on_turn(), PlaceBid(turn=live.room.turn, count=1, face=2))
    await live.run(on_turn(), Liar(turn=live.room.turn))
    for device in live.room.player_devices:
        await live.run(device, Next(turn=live.room.turn))


def told(room):
    return [notice.kind for notice in room.notices].count("failed_over")


def assert_dealt_afresh(room, before):
    assert (room.game.round, room.game.bids, told(room)) == (before.game.round, (), 1)
    assert room.game.salt != before.game.salt


@pytest.mark.parametrize("rights", [(), WITHOUT_INFO], ids=["info", "no info"])
async def test_a_failover_that_no_server_saw_deals_each_room_afresh_once(party, worker, rights):
    primary, replica = await with_replica(party, "--appendfsync", "always", *rights)
    async with worker(primary.url) as hub:
        before = (await start_game(hub)).room
    await ask(replica, "REPLICAOF NO ONE")
    async with worker(replica.url) as one, worker(replica.url) as two:
        here, there = await asyncio.gather(enter(one, before.code), enter(two, before.code))
        assert_dealt_afresh(after := here.room, before)
        assert there.room == after
        assert after.changed_at == before.changed_at, "a club's night would go on"
        newer = (await start_game(one)).room
    replica.kill()
    replica.flags = primary.flags
    async with worker(replica.start().url) as hub:
        assert (await enter(hub, before.code)).room == after
        assert (await enter(hub, newer.code)).room == newer


@pytest.mark.parametrize(
    ("flags", "afresh"),
    [
        (("--appendfsync", "always"), False),
        (("--appendfsync", "always", *WITHOUT_INFO), False),
        (("--appendfsync", "everysec"), True),
        (("--appendfsync", "everysec", "--rename-command", "CONFIG", ""), True),
        (("--appendonly", "no"), True),
    ],
    ids=["always", "always, no info", "everysec", "everysec, no config", "snapshot"],
)
async def test_when_all_restart_only_a_redis_that_syncs_every_write_keeps_the_dice(
    worker, flags, afresh
):
    with RedisServer(*flags) as redis:
        async with worker(redis.url) as hub:
            before = (await start_game(hub)).room
        await ask(redis, "SAVE")
        redis.kill()
        async with worker(redis.start().url) as hub:
            after = (await enter(hub, before.code)).room
    if afresh:
        assert_dealt_afresh(after, before)
    else:
        assert after == before


async def test_a_worker_that_outlives_redis_knows_whether_its_log_is_whole(worker, tmp_path):
    with RedisServer() as redis:
        async with worker(redis.url) as hub:
            live = await start_game(hub)
            before, log = live.room, redis.data_dir / "appendonlydir"
            redis.stop()
            shutil.copytree(log, tmp_path / "older")
            redis.start()
            assert (await enter(hub, before.code)).room == before

            await play_round(live)
            redis.kill()
            shutil.copytree(tmp_path / "older", log, dirs_exist_ok=True)
            redis.start()
            assert_dealt_afresh((await enter(hub, before.code)).room, before)


async def test_a_room_of_the_last_release_keeps_its_dice(party, worker):
    _, promoted = await with_replica(party)
    await ask(promoted, "REPLICAOF NO ONE")
    async with worker(promoted.url) as hub:
        before = (await start_game(hub)).room
    await ask(promoted, f"DEL {PREFIX}primary", f"HDEL {room_key(before.code)} era")
    async with worker(promoted.url) as hub:
        assert (await enter(hub, before.code)).room == before


async def test_bots_forget_a_lost_round_though_a_later_commit_came_before_the_read(worker, redis):
    async with worker(redis.url) as one, worker(redis.url) as two:
        here = await start_game(one)
        key, store = room_key(here.code), one.worker.store
        older = await store.load(here.code)
        await play_round(here)
        lost = await here.replica.rounds.history(store, here.room)

        # This worker hears nothing until the other has played past it.
        await store.leave(here.code)
        await store._link.send(("HSET", key, "stamp", older.stamp, "data", older.data))
        there = await enter(two, here.code, here.room.host)
        await there.admit(Idle("bo"), b"")
        await there.run(there.room.host, PlaceBid(turn=there.room.turn, count=1, face=3))
        await there.run("bo", PlaceBid(turn=there.room.turn, count=2, face=3))
        await there.run(there.room.host, Liar(turn=there.room.turn))
        for device in there.room.player_devices:
            await there.run(device, Next(turn=there.room.turn))
        here.replica.on_commit(latest := await store.load(here.code))
        assert here.room == decode_room(latest.data)

        await enter(one, here.code)
        [played] = await here.replica.rounds.history(store, here.room)
        assert len(played.bids) == 2 != len(lost[0].bids)


async def test_open_pages_go_from_the_reveal_to_new_dice_when_the_primary_is_swapped(party):
    primary, replica = await with_replica(party)
    link = await party.enter_async_context(FaultyLink(primary.port))
    server = GameServer("--redis-url", f"redis://127.0.0.1:{link.port}")
    await asyncio.to_thread(party.enter_context, server)
    ann, bo = await party.table(server.url, server.url)
    await ann.do("bid", turn=1, count=1, face=2)
    await ask(replica, "REPLICAOF NO ONE")

    async def plays_on_alone():
        await ask(primary, f"HSET {PREFIX}primary missed_since 1")
        await bo.ask("liar", turn=2)
        return bo.state["phase"] == "reveal"

    await eventually(plays_on_alone)
    seen, shown = len(bo.frames), bo.state["game"]["commitment"]
    link.lead_to(replica.port)
    state = await bo.until(lambda state: state["phase"] == "bidding")
    assert [notice["kind"] for notice in state["table"]["notices"]] == ["failed_over"]
    games = [frame["game"] for frame in bo.frames[seen:] if frame["type"] == "state"]
    assert all(game["reveal"] for game in games if game["commitment"] == shown)
    assert "failed over" in server.output
