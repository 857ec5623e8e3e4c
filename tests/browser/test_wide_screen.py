"""The table on a desktop, with the round's bids beside it."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import PHONE, call_by, counting, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

LAPTOP = (1280, 720)
TOKEN = "(code) => JSON.parse(localStorage[`liars-dice:room:${code}`]).token"


async def test_the_bids_are_listed_beside_the_table_and_counted_after_a_call(site):
    ann = await site.host("Ann", size=LAPTOP)
    others = await site.friend(ann.code, "Bo")
    await site.start(ann, "Bo", others)
    log, panel = ann.page.locator(".bid-log"), await ann.panel.bounding_box()
    felt = await ann.page.locator(".rail").bounding_box()
    assert felt["x"] + felt["width"] < panel["x"]
    assert felt["height"] > LAPTOP[1] * 0.8

    # More bids than the list has room for.
    twin = await site.join(site.server.url, ann.code, await ann.page.evaluate(TOKEN, ann.code))
    bids = [(count, face) for count in (1, 2, 3) for face in (2, 3, 4, 5, 6)]
    for index, bid in enumerate(bids):
        mover = twin if index % 2 else others
        await mover.until(lambda state, made=index: len(state["game"]["bids"]) == made)
        await raise_by(mover, *bid)
    await expect(log.locator(".bid")).to_have_count(len(bids))
    await expect(log.locator(".bid").first).to_be_in_viewport()
    await expect(log.locator(".name-tag").nth(1)).to_have_text("Bo")
    await expect(log.locator(".truth")).to_have_count(0)
    assert await ann.panel.bounding_box() == panel

    await call_by(twin)
    state = await others.until(lambda state: state["game"]["reveal"])
    faces = [face for cup in state["game"]["reveal"]["cups"] for face in cup["faces"]]
    found = [f"Found {counting(faces, face)}" for _, face in reversed(bids)]
    await expect(log.locator(".truth")).to_have_text(found)
    bluffs = sum(counting(faces, face) < count for count, face in bids)
    await expect(log.locator(".short")).to_have_count(bluffs)

    await ann.page.set_viewport_size({"width": PHONE[0], "height": PHONE[1]})
    await expect(log).to_have_count(0)
