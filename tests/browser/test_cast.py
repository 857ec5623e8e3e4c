"""Computer players have faces and levels that the page shows. Their habits are for the ladder."""

import pytest
from playwright.async_api import expect

from liars_dice.bots.characters import CHARACTERS, name_of

pytestmark = pytest.mark.asyncio(loop_scope="session")

DRAWN = "images => Promise.all(images.map((i) => i.decode().then(() => i.src.split('/').at(-1))))"


async def test_a_bot_shows_its_portrait_and_level_in_the_lobby_and_at_the_table(site):
    code, token = await site.room(site.server.url)
    host = await site.join(site.server.url, code, token)
    await host.do("add_bot", level="hard", character="rusty")
    ann = await site.guest(code, "Ann")
    await expect(ann.seat("Rusty").get_by_text("Hard bot", exact=True)).to_be_visible()
    await host.do("add_bot", level="easy")
    await host.do("start", opener=1)
    await ann.shows("turn")
    await expect(ann.seat("Rusty").locator(".level")).to_have_text("Hard")
    assert await ann.seat("Rusty").locator("img").evaluate_all(DRAWN) == ["rusty.svg"]


async def test_how_to_play_shows_the_whole_cast_and_gives_no_habit_away(site):
    screen = await (await site.screen()).open("how-to-play")
    await expect(screen.page.locator(".cast li")).to_have_text([*map(name_of, CHARACTERS)])
    drawn = await screen.page.locator(".cast img").evaluate_all(DRAWN)
    assert drawn == [f"{character}.svg" for character in CHARACTERS]
