"""Several servers on one Redis."""

import asyncio
from collections import Counter

import pytest
from prometheus_client.parser import text_string_to_metric_families
from redis import Redis

from liars_dice.engine.rules import Rules
from liars_dice.rooms.commands import Sit
from liars_dice.settings import Settings
from liars_dice.storage.redis.store import room_key
from liars_dice.web.site import Site
from tests.support.devices import eventually
from tests.support.frames import Idle
from tests.support.processes import GameServer, RedisServer


@pytest.fixture(scope="module")
def pair(redis):
    flags = ("--redis-url", redis.url, "--pace", "0", "--no-rate-limits", "--host-grace", "0.3")
    with GameServer(*flags) as one, GameServer(*flags) as two:
        yield one, two


async def test_racing_moves_have_one_winner_and_the_rest_are_stale(party, pair):
    one, two = (server.url for server in pair)
    for _ in range(10):
        ann, bo = await party.table(one, two)
        tabs = [ann] + [await party.join(u, ann.state["code"], ann.token) for u in (two, one, two)]
        answers = await asyncio.gather(
            *(tab.ask("bid", turn=1, count=n, face=2) for n, tab in enumerate(tabs, 1))
        )
        outcomes = [answer.get("code", "ok") for answer in answers]
        assert Counter(outcomes) == {"ok": 1, "stale": 3}
        seen = await bo.until(lambda state: state["game"]["bids"])
        assert seen["game"]["bids"] == [{"seat": 0, "count": outcomes.index("ok") + 1, "face": 2}]


async def test_each_bot_turn_fires_once_though_two_workers_watch(party, pair):
    one, two = (server.url for server in pair)
    code, token = await party.room(one)
    host, watcher = await party.join(one, code, token), await party.join(two, code)
    for level in ("easy", "medium", "hard"):
        await host.do("add_bot", level=level)
    started = (await host.ask("start"))["version"]
    end = await watcher.until(lambda state: state["phase"] == "over")
    rounds = (await party.http.get(f"{two}/api/rooms/{code}/games/1")).json()["rounds"]
    assert end["game"]["turn"] == sum(len(played["bids"]) + 2 for played in rounds)
    assert end["version"] - started == end["game"]["turn"] - 1


async def test_reactions_removal_and_the_hosts_role_cross_workers(party, pair):
    one, two = (server.url for server in pair)
    ann, bo, cy = await party.table(one, two, two)
    await ann.do("react", emoji="👏")
    await bo.wait(lambda: {"type": "reaction", "emoji": "👏", "seat": 0} in bo.frames)
    await ann.do("remove_device", device=cy.id)
    assert await cy.farewell() == ("removed", 1008)
    await ann.socket.close()
    await bo.until(lambda state: state["you"]["host"])
    back = await party.join(one, ann.state["code"], ann.token)
    await back.until(lambda state: state["you"]["host"])


async def test_every_worker_follows_a_room_back_to_a_restored_copy(party, pair, redis):
    ann, bo = await party.table(*(server.url for server in pair))
    with Redis.from_url(redis.url) as client:
        key = room_key(ann.state["code"])
        older = client.dump(key)
        await ann.do("bid", turn=1, count=1, face=2)
        await bo.do("bid", turn=2, count=2, face=2)
        client.restore(key, 60_000, older, replace=True)
    assert await ann.refusal("liar", turn=3) == "stale"
    for phone in (ann, bo):
        await phone.until(lambda state: state["game"]["bids"] == [])


async def test_a_dead_workers_player_shows_as_away_and_their_timer_fires_once(party, pair, redis):
    with GameServer("--redis-url", redis.url) as doomed:
        ann, bo = await party.table(doomed.url, pair[0].url)
        cy = await party.join(pair[1].url, ann.state["code"])
        await ann.do("set_table", turn_seconds=5)
        doomed.kill()
    await bo.until(lambda state: state["game"]["bids"])
    await bo.ask("stand_in", seat=1)
    state = await cy.until(lambda state: not state["seats"][0]["online"])
    kinds = [(notice["kind"], notice["name"]) for notice in state["table"]["notices"]]
    assert kinds.count(("timed_out", "Player 0")) == 1


async def test_any_worker_reports_the_metrics_of_all(party):
    with RedisServer() as redis:
        flags = ("--redis-url", redis.url, "--metrics")
        with GameServer(*flags, "--workers", "2") as one, GameServer(*flags) as two:
            ann, bo = await party.table(one.url, two.url)
            await ann.do("bid", turn=1, count=1, face=2)
            await bo.do("liar", turn=2)
            assert await ann.refusal("liar", turn=2) == "stale"
            wanted = {
                "rooms": 1,
                "sockets": 2,
                "moves_total": 2,
                "refusals_total": 1,
                "commit_seconds_count": 5,
            }

            async def all_agree():
                for server in (one, two, one):
                    totals, page = Counter(), await party.http.get(f"{server.url}/metrics")
                    for family in text_string_to_metric_families(page.text):
                        for sample in family.samples:
                            totals[sample.name.removeprefix("liars_dice_")] += sample.value
                    if {name: totals[name] for name in wanted} != wanted:
                        return False
                return True

            await eventually(all_agree)


async def test_workers_end_with_their_supervisor(redis):
    with GameServer("--redis-url", redis.url, "--workers", "2") as server:
        workers = server.workers()
        assert len(workers) == 2
        server.process.kill()
        server.process.wait()

        async def all_gone():
            return not any(w.is_running() and w.status() != "zombie" for w in workers)

        await eventually(all_gone)


async def test_a_command_reports_its_own_version_though_a_later_one_was_published_first(
    tmp_path, redis, monkeypatch
):
    one, two = (Site(Settings(tmp_path, redis_url=redis.url)).hub for _ in range(2))
    async with one.running(), two.running():
        code, _ = await one.create_room(Rules())
        here, there = one.live_room(code), two.live_room(code)
        await here.admit(Idle("ann"), b"")
        await there.admit(Idle("bo"), b"")
        commit = one.worker.store.commit

        async def heard():
            return here.room.version == 3

        async def commit_and_be_overtaken(*args):
            won = await commit(*args)
            assert await there.run("bo", Sit("Bo")) == 3
            await eventually(heard)
            return won

        monkeypatch.setattr(one.worker.store, "commit", commit_and_be_overtaken)
        assert await here.run("ann", Sit("Ann")) == 2
