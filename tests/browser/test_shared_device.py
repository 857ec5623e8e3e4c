"""A covered device holds no hidden die: not in its page, and not in its frames."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def covered(screen, name):
    await expect(screen.button(f"Pass to {name}")).to_be_visible()
    await screen.until(lambda state: state["you"]["hand"] is None)
    await expect(screen.page.locator(".dice, .odds, .faces")).to_have_count(0)
    assert not re.search(r"dice: \d", await screen.page.content())


async def pair(site):
    screen = await site.host("Ann", "Bo")
    await site.start(screen, "Ann")
    return screen


async def test_the_cover_is_on_at_the_start_a_handover_a_reload_back_and_an_app_switch(site):
    screen = await pair(site)
    await covered(screen, "Ann")
    assert not any(frame.get("you", {}).get("hand") for frame in screen.frames)
    await screen.tap("Pass to Ann")
    assert await screen.faces() == screen.state["you"]["hand"]["faces"]
    await screen.bid(2, 3)
    await covered(screen, "Bo")
    await screen.sees("Ann bids two 3s.Bo's turn", "#spoken")

    async def leave_and_come_back():
        await screen.open("how-to-play")
        await screen.page.go_back()

    for interruption in (screen.page.reload, leave_and_come_back, screen.switch_app):
        await screen.tap("Pass to Bo")
        await screen.faces()
        await interruption()
        await covered(screen, "Bo")


async def test_a_second_tap_never_reaches_the_bid_liar_or_the_next_cover(site):
    screen = await pair(site)
    await screen.tap("Pass to Ann")
    await expect(screen.button("Bid")).to_be_enabled()
    await screen.hold_time()
    await screen.button("Bid").click(force=True)
    await screen.shows("cover")
    await screen.button("Pass to Bo").click(force=True)
    await screen.round_trip()
    await covered(screen, "Bo")

    await screen.page.clock.run_for(600)
    await screen.button("Pass to Bo").click(force=True)
    await screen.shows("turn")
    await screen.button("Bid").click(force=True)
    await screen.button("Liar!").click(force=True)
    await screen.page.keyboard.press("Enter")
    await screen.round_trip()
    assert [frame["type"] for frame in screen.sent if "turn" in frame] == ["peek", "bid", "peek"]


async def test_start_tapped_twice_does_not_lift_the_first_cover(site):
    screen = await (await site.screen()).open()
    await screen.tap("Pass and play")
    await expect(screen.button("Start game")).to_be_visible()
    await screen.hold_time()
    await screen.button("Start game").click()
    await screen.button("Pass to").click(force=True)
    await screen.round_trip()
    assert "peek" not in [frame["type"] for frame in screen.sent]
    await covered(screen, "Player")


async def test_holding_a_cup_peeks_out_of_turn_for_as_long_as_it_is_held(site):
    screen = await site.host("Ann")
    await screen.add_person("Bo")
    others = await site.friend(screen.code, "Cy", "Dee")
    await site.start(screen, "Cy", others)
    await screen.button("Peek under Bo").hover()
    await screen.page.mouse.down()
    faces = await screen.faces()
    assert screen.state["you"]["hand"] == {"seat": 1, "faces": faces}
    await raise_by(others, 1, 2)
    await screen.sees("Dee's turn")
    assert await screen.faces() == faces
    await screen.page.mouse.up()
    await expect(screen.hand).to_have_count(0)
    await screen.until(lambda state: state["you"]["hand"] is None)

    await screen.button("Peek under Bo").press("Space")
    assert await screen.faces() == faces
    await raise_by(others, 1, 3)
    await covered(screen, "Ann")


async def test_the_last_seat_on_a_shared_device_stays_hidden_until_tapped(site):
    screen = await pair(site)
    phone = await site.join(site.server.url, screen.code)
    await phone.do("claim_seat", seat=1)
    await screen.tap("Allow")
    await expect(screen.button("Tap to see your dice")).to_be_visible()
    await expect(screen.hand).to_have_count(0)
    await screen.tap("Tap to see your dice")
    assert len(await screen.faces()) == 5
