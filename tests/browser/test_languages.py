"""One table in several languages, each of which can change while the game goes on."""

import re

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import SMALL, TV

pytestmark = pytest.mark.asyncio(loop_scope="session")

ARABIC = "العربية"
SEATS_ACROSS = """[...document.querySelectorAll(".seat")]
    .map((seat) => Math.round(seat.getBoundingClientRect().x))"""


async def speaks(screen, tag, direction="ltr"):
    await expect(screen.page.locator("html")).to_have_attribute("lang", tag)
    await expect(screen.page.locator("html")).to_have_attribute("dir", direction)


async def change(screen, name):
    await screen.page.locator(".bar .icon-globe").click()
    await screen.tap(name)


async def test_a_table_mixes_languages_that_change_with_nothing_lost(site):
    shared = await site.host("Ann", "Bo")
    tv = await site.screen(TV, locale="de-AT")
    await tv.open(f"tv/{shared.code}?lang=FR_ca")
    await speaks(tv, "fr")

    guest = await site.screen(locale="de-AT")
    fetched = []
    guest.page.on("request", lambda request: fetched.append(request.url))
    await guest.open(f"r/{shared.code}")
    await speaks(guest, "de")
    await expect(guest.page).to_have_title(re.compile("Lügenwürfel"))
    assert set(re.findall(r"/locales/(\w+)", " ".join(fetched))) == {"de"}
    await guest.page.locator(".welcome input").fill("ليلى")
    await expect(guest.page.locator(".players")).to_be_visible()
    await change(guest, "English")
    await expect(guest.page).to_have_title(re.compile("Liar"))
    await guest.tap("Sit down")
    await expect(shared.seat("ليلى")).to_be_visible()

    await site.start(shared, "Ann")
    await shared.shows("cover")
    across, heard = await shared.page.evaluate(SEATS_ACROSS), len(shared.frames)
    await shared.tap("Menu", "Language", ARABIC)
    await speaks(shared, "ar", "rtl")
    await expect(shared.page.locator(".cover")).not_to_contain_text("Pass to")
    await expect(shared.hand).to_have_count(0)
    assert await shared.page.evaluate(SEATS_ACROSS) == across
    assert not [frame for frame in shared.frames[heard:] if frame["type"] == "welcome"]

    await shared.page.locator(".cover").click()
    await shared.page.locator(".actions .primary").click()
    await expect(guest.page.locator(".standing .bid")).to_have_attribute("aria-label", "four 2s")
    count, die = [await shared.page.locator(f".standing {s}").bounding_box() for s in ("b", "svg")]
    assert count["x"] < die["x"]

    await change(tv, "English")
    await tv.sees("Bo's turn")
    await guest.open("how-to-play?lang=fr")
    await guest.sees("How to play")


async def test_a_stranger_finds_the_languages_without_scrolling(site):
    ann = await site.friend((await site.room(site.server.url))[0], "Ann")
    screen = await site.screen(SMALL)
    screen.expects_network_errors = True
    await screen.open()
    await expect(screen.button("Language")).to_be_in_viewport(ratio=1)
    await screen.tap("Language", "Deutsch")
    await speaks(screen, "de")
    await screen.open(f"r/{ann.state['code']}")
    await expect(screen.page.locator(".players")).to_be_visible()
    await expect(screen.page.locator(".bar .icon-globe")).to_be_in_viewport(ratio=1)
    await expect(screen.page.locator(".languages")).to_have_count(0)
    await change(screen, "Italiano")
    await speaks(screen, "it")
    # A page with no bar has no globe, so it lists them.
    await screen.open("r/ZZZZZ")
    await expect(screen.button("中文")).to_be_in_viewport(ratio=1)
    await screen.tap("中文")
    await speaks(screen, "zh")
