"""A phone with a seat that shows the TV view."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import SMALL, call_by, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_the_way_back_shows_while_the_table_waits_for_the_phone(site):
    ann = await site.host("Ann", size=SMALL)
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Bo", bo)
    way_back = ann.page.get_by_role("link", name="Play on this device")

    async def show_the_tv_view():
        await ann.tap("Menu")
        await ann.page.get_by_role("link", name="TV view").click()
        await ann.sees("Bo's turn", ".commentary")
        await expect(way_back).to_have_count(0)

    async def go_back():
        await ann.sees("The table is waiting for Ann.")
        await expect(way_back).to_be_in_viewport(ratio=1)
        await expect(ann.hand).to_have_count(0)
        await way_back.click()

    await show_the_tv_view()
    await raise_by(bo, 1, 2)
    await go_back()
    await ann.tap("Bid")
    await show_the_tv_view()
    await call_by(bo)
    await go_back()
    await expect(ann.button("Next round")).to_be_visible()
