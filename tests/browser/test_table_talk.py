"""Phrases, muting, and the story and confetti of the result."""

import pytest
from playwright.async_api import expect

from tests.support.browser.layout import UNREADABLE
from tests.support.browser.screen import call_by, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

COVERED = """() => {
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const meet = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const needed = boxes(".standing .bid, .action-panel button");
    return boxes("dialog[open], .remark, .reaction").some((a) => needed.some((b) => meet(a, b)));
}"""


async def test_phrases_are_said_on_turn_and_muted_and_the_winner_hears_the_story(site):
    ann = await site.host("Ann", size=(320, 568), dice=1, ones="plain")
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Bo", bo)
    await raise_by(bo, 1, 1)
    await ann.shows("turn")
    await ann.hold_time()

    await ann.tap("Say something")
    await expect(ann.button("Hurry up")).to_be_visible()
    assert await ann.page.evaluate(UNREADABLE) == []
    assert not await ann.page.evaluate(COVERED)
    await ann.tap("Nice bluff")
    said = {"type": "reaction", "seat": 0, "phrase": "nice_bluff"}
    await bo.wait(lambda: said in bo.frames)
    for phrase in ("trust_me", "again", "hurry"):
        await bo.do("react", phrase=phrase)
    await expect(ann.page.locator(".remark b")).to_have_text(["Nice bluff", "Hurry up"])
    await expect(ann.page.locator(".reaction")).to_have_count(2)
    await ann.sees("Bo: Trust me", "#spoken")
    assert not await ann.page.evaluate(COVERED)

    await ann.tap("Menu", "Mute emoji and phrases", "Close")
    await ann.page.clock.run_for(5000)
    await bo.do("react", phrase="good_game")
    await ann.round_trip()
    await expect(ann.page.locator(".remark, .reaction")).to_have_count(0)
    await expect(ann.page.locator("#spoken")).not_to_contain_text("Good game")

    face = max(ann.state["you"]["hand"]["faces"] + bo.state["you"]["hand"]["faces"])
    await ann.bid(1, face)
    await call_by(bo)
    await ann.until(lambda state: state["phase"] == "over")
    await ann.page.clock.run_for(3000)
    await ann.press(ann.page.locator(".actions .primary"))
    await expect(ann.page.locator(".story")).to_contain_text("One round settled it. Your b")
    await expect(ann.page.locator(".confetti")).to_have_count(0)
    await ann.page.emulate_media(reduced_motion="no-preference")
    await ann.page.reload()
    await expect(ann.page.locator(".confetti")).to_have_count(1)
    await ann.tap("Menu")
    await expect(ann.button("Show emoji and phrases")).to_be_visible()
