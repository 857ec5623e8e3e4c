"""Seven friends, two with no phone, a bot, one TV, blinking wifi and plain HTTP."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import TABLET, TV, phrase, play
from tests.support.proxy import FaultyLink

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.mark.thorough
async def test_the_whole_evening(site):
    wifi = await site.enter_async_context(FaultyLink(site.server.port))
    tv = await (await site.screen(TV)).open()
    await tv.tap("Host on this TV")
    await tv.page.get_by_text("Custom").click()
    await tv.choose("Dice each", "1")
    code = tv.code
    ann, bo, cy, dee = [await site.guest(code, name) for name in ("Ann", "Bo", "Cy", "Dee")]
    eli = await site.guest(code, "Eli", base=f"http://table.test:{wifi.port}")
    tablet = await site.guest(code, "Fay", size=TABLET)
    await tablet.add_person("Gus")
    await tv.tap("Medium")
    await tv.page.get_by_text("First bid:").click()
    await tv.choose("Who opens", phrase("Ann"))
    await tv.tap("Start game")
    await tv.sees("8 dice")

    await ann.bid(1, 2)
    faces = await bo.faces()
    await bo.page.reload()
    assert await bo.faces() == faces
    await bo.bid(1, 3)

    eli.expects_network_errors = True
    wifi.cut()
    await expect(tv.seat("Eli")).to_contain_text("Away")
    await cy.bid(1, 4)
    wifi.restore()
    await eli.sees("Cy bids")

    # Dee's battery dies on her turn, and she moves to the tablet.
    faces = await dee.faces()
    await dee.page.close()
    await tv.tap("Menu", "Players", "Options for Dee", "Move to another device", "Fay")
    await ann.was_told("Dee's seat has moved to Fay and Gus's device.")
    await tablet.tap("Pass to Dee")
    assert await tablet.faces() == faces

    devices = [ann, bo, cy, eli, tablet]
    await play(*devices)
    winner = next(seat["name"] for seat in ann.state["seats"] if seat["dice"])
    await tv.sees(f"{winner} wins!")
    await expect(tv.page.locator(".podium .story")).to_contain_text(".")
    assert not any(frame.get("you", {}).get("hand") for frame in tv.frames)

    await tv.tap("Play again")
    for device in devices:
        await expect(device.seat(winner)).to_contain_text("1 win")
