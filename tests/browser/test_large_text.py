"""With large text the page scrolls, and brings into view what cannot wait to be looked for."""

import pytest
from playwright.async_api import expect

from tests.support.browser.display_settings import ENLARGED, resizing
from tests.support.browser.screen import call_by, raise_by
from tests.support.browser.tours.play import held_at_the_guess

pytestmark = pytest.mark.asyncio(loop_scope="session")

COACHED = "lastSocket.send(JSON.stringify({type: 'set_table', show_odds: true, hints: true}))"


async def is_in_view(screen, selector):
    await expect(screen.page.locator(selector)).to_be_in_viewport(ratio=0.99)


async def test_a_hint_and_the_guesses_are_brought_into_view(site):
    ann = await held_at_the_guess(await site.host("Ann", loss="race", points=10))
    await ann.sees("House rules")
    await ann.page.evaluate(COACHED)
    others = await site.friend(ann.code, "Bo", "Cy")
    async with resizing(ann.page) as resize:
        await resize(*ENLARGED["text-200"])
        await site.start(ann, "Ann", others)
        await ann.tap("Hint")
        await is_in_view(ann, ".advice-card p")
        await ann.tap("Bid ")
        await raise_by(others, 14, 4)
        await call_by(others)
        await ann.shows("guess")
        await expect(ann.page.locator(".all-odds")).to_be_visible()
        await is_in_view(ann, ".guesses")

        # The countdown's redraws leave a player who looks at the table there.
        await ann.page.evaluate("scrollTo(0, 0)")
        await ann.page.clock.run_for(1000)
        assert await ann.page.evaluate("scrollY") == 0


async def test_the_lessons_answer_to_a_wrong_move_is_brought_into_view(site):
    screen = await (await site.screen()).open("learn")
    async with resizing(screen.page) as resize:
        await resize(*ENLARGED["text-200"])
        await screen.tap("Next", "Next", "Bid ")
        await screen.sees("Good try", ".coach")
        await is_in_view(screen, ".coach p")
