"""What browsers do to a page: Back, translation, blocked storage, old age and silence."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

# As Chrome does it: every text node that may be translated gives way to a <font>.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    const allowed = texts.filter((text) => text.data.trim() && text.parentElement.translate);
    for (const text of allowed) {
        text.replaceWith(Object.assign(document.createElement("font"), {textContent: text.data}));
    }
    return allowed.length;
}"""
BLOCK_STORAGE = """
    for (const name of ["localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {get() { throw new DOMException("Blocked") }});
    }
"""


async def test_back_closes_a_sheet_and_only_then_leaves_the_room(site):
    screen = await (await site.screen()).open()
    await screen.tap("Play the computer", "Start game")
    await screen.faces()
    room = screen.page.url
    await screen.tap("House rules", "Close", "Menu", "Players")
    await expect(screen.sheet.locator(".people")).to_be_visible()
    await screen.page.go_back()
    await expect(screen.sheet).to_be_hidden()
    assert screen.page.url == room
    await screen.tap("Menu", "Close")
    assert sum(frame["type"] == "hello" for frame in screen.sent) == 1
    await screen.page.evaluate("history.back()")
    await screen.sees("Play the computer")


async def test_under_a_translator_the_bid_button_says_what_it_sends(site):
    ann = await site.host("Ann")
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Ann", bo)
    await ann.shows("turn")
    await ann.page.evaluate(TRANSLATE)
    await ann.tap("5s", "More", "More")
    await expect(ann.button("Bid")).to_have_text("Bid four 5s")
    await ann.tap("Bid")
    await bo.until(lambda state: state["game"]["bids"] == [{"seat": 0, "count": 4, "face": 5}])
    await ann.open("how-to-play")
    await ann.sees("Tips")
    assert await ann.page.evaluate(TRANSLATE) > 0


async def test_with_storage_blocked_the_page_warns_and_a_reload_keeps_the_seat(site):
    screen = await site.screen()
    await screen.page.add_init_script(BLOCK_STORAGE)
    await screen.open()
    await screen.tap("Play the computer", "Start game")
    faces = await screen.faces()
    await screen.was_told("will not let the game save anything")
    await screen.page.reload()
    assert await screen.faces() == faces


@pytest.mark.parametrize("lacking", ["container-type", "dvh", "has("])
async def test_a_browser_below_the_minimum_is_told_so(site, lacking):
    screen = await site.screen()
    await screen.page.add_init_script(f"""
        const supports = CSS.supports.bind(CSS);
        CSS.supports = (...asked) => supports(...asked.map((s) => s.replace({lacking!r}, "x$&")));
    """)
    await screen.open("r/BBBBB")
    await expect(screen.page.get_by_role("alert")).to_contain_text("This browser is too old")
    await expect(screen.page.get_by_role("alert")).to_contain_text("cast that tab")
    await expect(screen.page.locator("#page")).to_be_empty()


async def test_only_turning_sound_on_overrides_an_iphones_silent_switch(site):
    ann = await site.host("Ann")
    await ann.page.evaluate("navigator.audioSession = {}")
    for taps, kind in [
        (["Menu", "Close"], "ambient"),
        (["Turn sound off", "Turn sound on"], "playback"),
    ]:
        await ann.tap(*taps)
        assert await ann.page.evaluate("navigator.audioSession.type") == kind
