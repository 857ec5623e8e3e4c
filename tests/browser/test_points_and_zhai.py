"""Points and zhai bids on the felt, in the result and in the review."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import call_by, counting, phrase, play, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_zhai_bid_costs_a_point_once_it_is_counted(site):
    rules = {"dice": 6, "ones": "zhai", "loss": "point", "points": 1}
    ann = await site.host("Ann", options={"reduced_motion": "no-preference"}, **rules)
    others = await site.friend(ann.code, "Bo", "Cy", "Dee")
    await site.start(ann, "Bo", others)
    await raise_by(others, 5, 4)
    await others.do("bid", turn=others.turn, count=24, face=4, zhai=True)
    await expect(ann.page.locator(".standing .zhai")).to_have_accessible_name("twenty-four 4s zhai")

    await ann.watch_showdowns()
    await ann.hold_time()
    await call_by(others)
    await ann.sees("Counting")
    points = ann.seat("Cy").locator(".points")
    await expect(points).to_have_accessible_name("0 points of 1")
    await ann.page.clock.run_for(4000)
    await expect(points).to_have_accessible_name("1 point of 1")
    await ann.sees("Cy takes a point")
    faces = [face for cup in ann.state["game"]["reveal"]["cups"] for face in cup["faces"]]
    assert 1 in faces
    ringed = ann.page.locator(".dice :is(.match, .wild)")
    await expect(ringed).to_have_count(faces.count(4))

    await ann.page.clock.resume()
    await play(ann)
    await ann.sees("You, Bo, and Dee share the win!")
    await expect(ann.page.locator("#winner")).to_have_text(phrase("Cy loses with 1 point."))

    await ann.press(ann.page.get_by_role("link", name="Review"))
    await ann.sees("Ann, Bo, and Dee shared the win")
    await ann.sees("Points, round by round")
    await expect(ringed).to_have_count(faces.count(4))
    await ann.press(ann.page.locator(".decisions button").first)
    await expect(ringed).to_have_count(counting(faces, 4))
