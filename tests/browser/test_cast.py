"""Computer players have faces, levels and habits that the page shows."""

import pytest
from playwright.async_api import expect

from liars_dice.bots.characters import CHARACTERS

pytestmark = pytest.mark.asyncio(loop_scope="session")

DRAWN = "images => Promise.all(images.map((i) => i.decode().then(() => i.src.split('/').at(-1))))"


async def test_a_bot_shows_its_portrait_and_habit_in_the_lobby_and_its_level_at_the_table(site):
    code, token = await site.room(site.server.url)
    host = await site.join(site.server.url, code, token)
    await host.do("add_bot", level="hard", character="rusty")
    ann = await site.guest(code, "Ann")
    await expect(ann.seat("Rusty")).to_contain_text("Hard bot · Quick to call")
    await host.do("add_bot", level="easy")
    await host.do("start", opener=1)
    await ann.shows("turn")
    await expect(ann.seat("Rusty").locator(".level")).to_have_text("Hard")
    assert await ann.seat("Rusty").locator("img").evaluate_all(DRAWN) == ["rusty.svg"]


async def test_how_to_play_shows_the_whole_cast(site):
    screen = await (await site.screen()).open("how-to-play")
    await screen.sees("Loves a bluff")
    drawn = await screen.page.locator(".cast img").evaluate_all(DRAWN)
    assert drawn == [f"{character}.svg" for character in CHARACTERS]
