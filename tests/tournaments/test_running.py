"""Workers in this process, on real stores, for what is too slow or rare to see from outside."""

import asyncio
from contextlib import AsyncExitStack, closing

import pytest
from msgspec.structs import replace

from liars_dice.refusals import Refusal
from liars_dice.rooms.commands import AddBot, Pause, Start
from liars_dice.settings import Settings
from liars_dice.storage.open_admin import open_admin
from liars_dice.tournaments import live_tables, running
from liars_dice.tournaments.apply import apply
from liars_dice.tournaments.commands import Enter
from liars_dice.tournaments.settings import NewTournament
from liars_dice.web.site import Site
from tests.support.devices import eventually
from tests.support.processes import RedisServer
from tests.support.tournaments import SHORT_GAME


@pytest.fixture
async def workers(tmp_path):
    """Opens a worker on a store of the test's own."""
    async with AsyncExitStack() as stack:

        async def start(redis_url=None):
            site = Site(Settings(tmp_path, redis_url, pace=0))
            await stack.enter_async_context(site.running())
            return site

        start.stack = stack
        yield start


async def do(site, code, device, command):
    live = site.tournaments.live(code)
    await live.read()
    await live.change(lambda t, now: apply(t, device or t.organisers[0], command, now, live.chance))


async def entered(site, bots, people=0, **settings):
    code, _ = await site.tournaments.create(NewTournament("Pub night", **settings))
    for _ in range(bots):
        await do(site, code, None, AddBot("easy"))
    for number in range(people):
        await do(site, code, f"phone {number}", Enter(f"Guest {number}"))
    return code


async def reaches(site, code, phase):
    async def reached():
        return (await site.tournaments.read(code)).phase == phase

    await eventually(reached)
    return await site.tournaments.read(code)


async def run_out_the_clock(site, code):
    await site.tournaments.live(code).change(lambda t, now: replace(t, ends_at=now + 100))


async def test_two_workers_seat_each_heat_once_and_leave_no_spare_room(workers, tmp_path):
    url = workers.stack.enter_context(RedisServer()).url
    one, two = await workers(url), await workers(url)
    code = await entered(one, 12, rules=SHORT_GAME, heats=2)
    starts = (do(site, code, None, Start()) for site in (one, two))
    outcomes = await asyncio.gather(*starts, return_exceptions=True)
    assert sorted(str(getattr(each, "reason", each)) for each in outcomes) == [
        "None",
        "already_started",
    ]
    for heat in (1, 2):
        await eventually(lambda heat=heat: at_break(one, code, heat))
        await run_out_the_clock(one, code)
    tournament = await reaches(two, code, "over")
    assert [table.heat for table in tournament.tables] == [1, 1, 1, 2, 2, 2, 3]

    def stored_tables():
        with closing(open_admin(url, tmp_path)) as store:
            return store.codes_of("table")

    async def tidy():
        codes = await asyncio.to_thread(stored_tables)
        return (
            codes == sorted(t.code for t in tournament.tables) and not one.hub._live | two.hub._live
        )

    await eventually(tidy)


async def at_break(site, code, heat):
    tournament = await site.tournaments.read(code)
    return (tournament.phase, tournament.heat) == ("break", heat)


async def test_the_clock_ends_a_game_that_would_go_on(workers):
    site = await workers()
    site.worker.timing = site.worker.timing._replace(pace=0.02)
    code = await entered(site, 8, rules={"loss": "die", "dice": 6}, table_size=8)
    await do(site, code, None, Start())
    await run_out_the_clock(site, code)
    [table] = (await reaches(site, code, "break")).tables
    room = await site.hub.read_room(table.code)
    assert (room.phase, sum(player.dice > 0 for player in room.game.players)) == ("over", 8)


async def test_a_table_whose_room_is_closed_is_drawn_and_the_rest_go_on(workers, monkeypatch):
    monkeypatch.setattr(live_tables, "GIVE_UP_MS", 50)
    site = await workers()
    code = await entered(site, 0, 4, turn_seconds=600)
    await do(site, code, None, Start())
    await site.worker.store.delete((await site.tournaments.read(code)).tables[0].code)
    [table] = (await reaches(site, code, "break")).tables
    assert [finish.place for finish in table.finishes] == [1, 1, 1, 1]


async def test_a_worker_runs_only_so_many_entrants_and_a_paused_one_takes_no_place(
    workers, monkeypatch
):
    monkeypatch.setattr(running, "MOST_ENTRANTS_RUNNING", 7)
    site = await workers()
    first, second = [await entered(site, 0, 4) for _ in range(2)]
    await do(site, first, None, Start())
    waiting = await site.tournaments.read(second)
    started = replace(waiting, phase="heat")
    with pytest.raises(Refusal, match="as many tournaments"):
        site.tournaments.require_capacity(waiting, started)
    await do(site, first, None, Pause())
    site.tournaments.require_capacity(waiting, started)
