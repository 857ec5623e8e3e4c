"""Nobody loses their place, whatever happens to the link, the page or the server."""

import asyncio

import pytest
from playwright.async_api import expect
from redis import Redis

from liars_dice.storage.redis.store import room_key
from tests.support.browser.screen import SIDEWAYS, call_by, raise_by
from tests.support.browser.site import SeededServer
from tests.support.devices import PATIENCE_S
from tests.support.processes import RedisServer
from tests.support.proxy import FaultyLink

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def behind_a_link(site):
    """Ann is on turn, and reaches the server over a link that can fail."""
    link = await site.enter_async_context(FaultyLink(site.server.port))
    ann = await site.host("Ann", base=f"http://table.test:{link.port}")
    ann.expects_network_errors = True
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Ann", bo)
    return link, ann, bo


async def test_a_reload_keeps_the_seat_in_every_phase(site):
    ann = await site.host("Ann", dice=2)
    bo = await site.friend(ann.code, "Bo")

    async def reload_in(phase):
        await expect(ann.page.locator(".room")).to_have_attribute("data-phase", phase)
        before, ann.state = ann.state["you"], {}
        await ann.page.reload()
        await expect(ann.page.locator(".room")).to_have_attribute("data-phase", phase)
        assert (await ann.until(bool))["you"] == before
        assert (before["seats"], before["host"]) == ([0], True)

    await reload_in("lobby")
    await site.start(ann, "Ann", bo)
    await reload_in("bidding")
    await ann.bid(1, 2)
    await call_by(bo)
    await reload_in("reveal")
    await bo.do("leave")
    await ann.tap("Menu", "Players", "Options for Ann", "Let a stand-in play")
    await reload_in("over")


async def test_a_phone_that_sleeps_three_minutes_wakes_to_its_seat_dice_and_role(site):
    site.server = site.enter_context(SeededServer("--host-grace", "0.1"))
    link, ann, bo = await behind_a_link(site)
    faces = await ann.faces()
    await ann.hold_time()
    link.cut()
    await bo.until(lambda state: state["you"]["host"] and not state["seats"][0]["online"])
    link.restore()
    await ann.page.clock.fast_forward(180_000)
    await ann.switch_app()
    await bo.until(lambda state: not state["you"]["host"] and state["seats"][0]["online"])
    await expect(ann.button("Bid")).to_be_enabled()
    assert await ann.faces() == faces
    await ann.until(lambda state: state["you"]["host"])


async def test_a_silent_link_is_noticed_within_ten_seconds_and_recovers(site):
    link, ann, bo = await behind_a_link(site)
    await expect(ann.button("Bid")).to_be_enabled()
    await ann.hold_time()
    link.silence()
    assert ann.sent[0]["short_timeout"]
    await ann.page.clock.run_for(10_000)
    await ann.sees("Connection lost")
    await expect(ann.button("Bid")).to_be_disabled()
    link.cut()
    link.restore()
    await ann.page.clock.resume()
    await ann.bid(1, 2)
    await bo.until(lambda state: state["game"]["bids"])
    await expect(ann.page.locator(".banner")).to_have_count(0)


async def test_a_quiet_table_is_not_taken_for_a_dead_link(site):
    ann = await site.host("Ann")
    await ann.hold_time()
    for _ in range(5):
        await ann.page.clock.run_for(3000)
        await ann.page.wait_for_function("true")
        pings = sum(frame["type"] == "ping" for frame in ann.sent)
        await ann.until(lambda _, n=pings: sum(f["type"] == "pong" for f in ann.frames) >= n)
    assert pings >= 2
    assert sum(frame["type"] == "hello" for frame in ann.sent) == 1


async def test_a_stopped_server_is_named_and_the_game_goes_on_after_it(site):
    site.server = server = site.enter_context(SeededServer())
    ann = await site.host("Ann", "Bo")
    ann.expects_network_errors = True
    await site.start(ann, "Ann")
    await ann.tap("Pass to Ann")
    faces = await ann.faces()
    await asyncio.to_thread(server.stop)
    await ann.sees("The server is not answering")
    await expect(ann.hand).to_have_count(0)
    await asyncio.to_thread(server.start)
    await ann.tap("Pass to Ann")
    assert await ann.faces() == faces


async def test_an_outage_is_waited_out_over_http_and_blames_no_proxy(site):
    """Firefox holds a socket back for longer after each one that fails."""
    link, ann, _ = await behind_a_link(site)
    sockets, polls = [], []
    ann.page.on("websocket", lambda socket: sockets.append(socket))
    ann.page.on("requestfailed", lambda request: polls.append(request))
    await ann.hold_time()
    link.cut()
    async with asyncio.timeout(PATIENCE_S):
        while len(polls) < 10:
            await ann.page.clock.run_for(1000)
    assert len(sockets) == 1
    await ann.sees("The server is not answering")

    # Sockets that are never answered are not refused ones.
    await ann.page.evaluate("""() => {
        window.held = 0;
        window.RealSocket = WebSocket;
        window.WebSocket = class { constructor() { held++ } close() {} };
    }""")
    link.restore()
    async with asyncio.timeout(PATIENCE_S):
        while await ann.page.evaluate("held") < 4:
            await ann.page.clock.run_for(1000)
    await ann.sees("Connection lost")
    await ann.page.evaluate("() => { WebSocket = RealSocket }")
    await ann.page.clock.run_for(8000)
    await ann.page.clock.resume()
    await expect(ann.button("Bid")).to_be_enabled()


async def test_the_page_says_when_the_store_is_down_and_follows_it_back_to_an_older_room(site):
    redis = site.enter_context(RedisServer())
    site.server = site.enter_context(SeededServer("--redis-url", redis.url))
    ann = await site.host("Ann")
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Ann", bo)
    await asyncio.to_thread(redis.stop)
    await ann.sees("cannot reach its storage")
    await expect(ann.button("Bid")).to_be_disabled()
    await asyncio.to_thread(redis.start)
    await ann.bid(2, 2)
    await bo.until(lambda state: state["game"]["bids"])

    # As in a failover, the reveal and the next roll are lost.
    client, key = site.enter_context(Redis.from_url(redis.url)), room_key(ann.code)
    older, faces = client.hgetall(key), await ann.faces()
    await call_by(bo)
    await bo.do("next", turn=bo.turn)
    await ann.tap("Next round")
    await ann.until(lambda state: state["game"]["round"] == 2)
    client.hset(key, mapping=older)
    client.client_kill_filter(_type="pubsub")
    await ann.until(lambda state: state["game"]["round"] == 1)
    await bo.until(lambda state: state["phase"] == "bidding" and state["game"]["round"] == 1)
    await raise_by(bo, 3, 2)
    await ann.bid(4, 2)
    assert await ann.faces() == faces
    await call_by(bo)
    await expect(ann.page.locator(".stamp")).to_be_visible()
    await expect(ann.page.locator(".banner.bad")).to_have_count(0)


async def test_a_page_reloads_once_for_a_new_build_and_keeps_its_seat(site):
    ann = await site.host("Ann")
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Bo", bo)
    faces, loads = await ann.faces(), []

    def upgrade(frame):
        if frame["type"] == "welcome":
            frame["build"] = "newer"

    await ann.tamper(upgrade)
    ann.page.on("domcontentloaded", lambda page: loads.append(page))
    await ann.page.reload(wait_until="commit")
    await ann.until(lambda _: len(loads) == 2)
    await raise_by(bo, 1, 2)
    await ann.bid(2, 2)
    await bo.until(lambda state: len(state["game"]["bids"]) == 2)
    assert (await ann.faces(), len(loads)) == (faces, 2)


@pytest.mark.thorough
async def test_eight_players_and_a_tv_on_one_address_reconnect_together(site):
    site.server = site.enter_context(SeededServer())
    link = await site.enter_async_context(FaultyLink(site.server.port))
    base = f"http://table.test:{link.port}"
    host = await site.host("Ann", base=base)
    screens = [host, *[await site.screen(SIDEWAYS, base) for _ in range(8)]]
    await screens[-1].open(f"tv/{host.code}")
    for number, screen in enumerate(screens[1:-1]):
        await screen.take_seat(*await site.seat_token(host.code, f"Guest {number}"))
    await host.tap("Start game")
    for screen in screens:
        screen.expects_network_errors = True
        await screen.sees("40 dice")
    link.cut()
    link.restore()
    for screen in screens:
        await screen.until(lambda _, s=screen: sum(f["type"] == "welcome" for f in s.frames) == 2)
        await expect(screen.page.locator(".banner, .tag")).to_have_count(0)
        assert not [frame for frame in screen.frames if frame["type"] == "error"]
