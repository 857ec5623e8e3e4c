"""A tap or a key that comes again, however late or often, shows nobody's dice."""

import pytest
from playwright.async_api import expect

from tests.support.browser.display_settings import ENLARGED, resizing
from tests.support.browser.screen import DESKTOP, PHONE, SETTLE_MS, SIDEWAYS, SMALL
from tests.support.browser.tours.play import held_at_the_guess

pytestmark = pytest.mark.asyncio(loop_scope="session")

LAYOUTS = [(SMALL, 16), (PHONE, 16), (SIDEWAYS, 16), (DESKTOP, 16), *ENLARGED.values()]
# On a page that scrolls, the finger is at its foot.
BOXES = """(selector) => {
    scrollTo(0, document.body.scrollHeight);
    return [...document.querySelectorAll(selector)].map((e) => e.getBoundingClientRect().toJSON());
}"""


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return min(across, min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])) > 1


async def pair(site, **rules):
    screen = await site.host("Ann", "Bo", **rules)
    await site.start(screen, "Ann")
    await screen.shows("cover")
    return screen


async def peeks(screen):
    await screen.round_trip()
    return [frame["type"] for frame in screen.sent].count("peek")


async def boxes(screen, selector):
    found = []
    async with resizing(screen.page) as resize:
        for layout in LAYOUTS:
            await resize(*layout)
            found.append(await screen.page.evaluate(BOXES, selector))
    return found


async def test_the_cover_is_never_where_a_control_that_brings_it_was(site):
    screen = await pair(site, exact="spot_on")
    covers = await boxes(screen, ".cover")
    await screen.tap("Pass to Ann", "Bid", "Pass to Bo")
    await screen.shows("turn")
    on_turn = await boxes(screen, ".actions button, .hand .icon-button")
    await screen.tap("Liar!")
    await expect(screen.button("Next round")).to_be_visible()
    at_reveal = await boxes(screen, ".actions button")
    for layout, [cover], moves, going_on in zip(LAYOUTS, covers, on_turn, at_reveal, strict=True):
        assert [box for box in moves + going_on if overlap(box, cover)] == [], layout


async def test_a_guessers_cover_is_never_where_liar_was(site):
    screen = await site.host("Ann", "Bo", "Cy", loss="race", points=10, exact="spot_on")
    await held_at_the_guess(screen)
    await screen.sees("House rules")
    await site.start(screen, "Ann")
    await screen.tap("Pass to Ann", "Bid", "Pass to Bo")
    await screen.shows("turn")
    calls = await boxes(screen, ".actions .danger")
    await screen.tap("Liar!")
    await screen.shows("guess")
    for layout, [call], [cover] in zip(LAYOUTS, calls, await boxes(screen, ".cover"), strict=True):
        assert not overlap(call, cover), layout


async def test_a_run_of_taps_lifts_no_cover_until_it_stops(site):
    screen = await pair(site)
    await screen.tap("Pass to Ann")
    await screen.hold_time()
    await screen.tap("Bid")
    await expect(screen.button("Pass to Bo")).to_be_visible()
    for _ in range(4):
        await screen.page.clock.run_for(280)
        await screen.button("Pass to Bo").click(force=True)
    assert await peeks(screen) == 1
    await screen.page.clock.run_for(SETTLE_MS)
    await screen.button("Pass to Bo").click(force=True)
    assert await peeks(screen) == 2


async def test_a_run_of_taps_on_the_eye_leaves_the_dice_hidden(site):
    ann = await site.host("Ann")
    await site.start(ann, "Ann", await site.friend(ann.code, "Bo"))
    await ann.faces()
    await ann.hold_time()
    for _ in range(4):
        await ann.page.locator(".hand .icon-button").click(force=True)
        await ann.page.clock.run_for(280)
        await expect(ann.hand).to_have_count(0)


async def test_space_lifts_the_cover_and_the_enter_that_bids_does_not(site):
    screen = await pair(site)
    await screen.page.keyboard.press("Space")
    await screen.shows("turn")
    await screen.page.keyboard.press("Enter")
    await expect(screen.button("Pass to Bo")).to_be_visible()
    await screen.page.keyboard.press("Enter")
    assert await peeks(screen) == 1
