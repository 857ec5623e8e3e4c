"""A chosen cup shows wherever its seat does, and comes along to the next table."""

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_cup_is_chosen_shown_and_remembered(site):
    ann = await site.host("Ann")
    bo = await site.friend(ann.code, "Bo")
    await ann.tap("Choose a cup for Ann")
    await expect(ann.button("Blue: Bo has it")).to_be_disabled()
    await ann.tap("Pink", "Clover")
    await expect(ann.button("Clover")).to_have_attribute("aria-pressed", "true")
    clover = await ann.button("Clover").locator("path").get_attribute("d")
    await ann.tap("Done")
    await site.start(ann, "Bo", bo)
    await expect(ann.page.locator('.seat .cup[data-colour="6"] .mark')).to_have_attribute(
        "d", clover
    )

    code, token = await site.room(site.server.url)
    await ann.take_seat(*await site.seat_token(code, "Ann", token=token))
    await ann.until(lambda state: state["code"] == code and state["seats"][0]["emblem"] == 10)
    assert ann.state["seats"][0]["colour"] == 6
