"""Party, Bluff and Chui Niu, each played to its end, and tables of twelve."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import SMALL, call_by, counting, play, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

FITS = """() => {
    const {scrollWidth, scrollHeight} = document.documentElement;
    return [scrollWidth <= innerWidth, scrollHeight <= innerHeight];
}"""


async def table_of(site, preset, option, value, *names):
    """Ann picks the preset and shortens it. The last friend opens, so she is second to move."""
    ann = await site.host("Ann", size=SMALL)
    friends = [await site.friend(ann.code, name) for name in names]
    await ann.tap(preset)
    await expect(ann.page.locator(".rules-card h3")).to_have_text(preset)
    await ann.page.get_by_text("Custom").click()
    await ann.choose(option, value)
    await site.start(ann, names[-1], *friends)
    dice = [face for device in (ann, *friends) for face in device.state["you"]["hand"]["faces"]]
    return ann, friends, dice


async def test_party_is_a_race_to_one_champion_whose_review_has_the_guesses(site):
    ann, (bo, cy), _ = await table_of(site, "Party", "Points that end the game", "1", "Bo", "Cy")
    await raise_by(cy, 15, 6)
    await ann.tap("Liar!")
    await bo.until(lambda state: state["phase"] == "guessing")
    await bo.do("guess", turn=bo.turn, seat=1, lie=True)
    await play(ann)
    seats = [(seat["dice"], seat["points"], seat["place"]) for seat in ann.state["seats"]]
    assert seats == [(5, 2, 1), (5, 1, 2), (5, 0, 3)]
    await expect(ann.page.locator("#winner")).to_have_text("You win!")
    await expect(ann.page.locator(".places .points")).to_have_text(["2 pts", "1 pt", "0 pts"])

    await ann.press(ann.page.get_by_role("link", name="Review"))
    await ann.sees("The race, round by round")
    await expect(ann.page.locator(".bars").first).to_have_attribute("viewBox", "0 0 1 2")
    await expect(ann.page.locator(".open-cups li").nth(1)).to_contain_text("Guessed lie")
    await expect(ann.page.locator(".stats td:last-child").nth(1)).to_have_text("1 of 1")


async def test_bluff_takes_a_bid_on_stars_and_costs_the_difference(site):
    ann, (bo,), dice = await table_of(site, "Bluff", "Dice each", "3", "Bo")
    await raise_by(bo, 2, 2)
    await ann.choose("Which face", "1s")
    await ann.tap("Bid two 1s")
    await raise_by(bo, 6, 1)
    await ann.tap("Liar!")
    await play(ann)
    assert 6 - dice.count(1) >= 3
    assert [seat["dice"] for seat in ann.state["seats"]] == [3, 0]
    assert ann.state["game"]["round"] == 1


async def test_chui_niu_is_played_through_zhai_and_fei(site):
    ann, (bo,), dice = await table_of(site, "Chui Niu", "Points that end the game", "1", "Bo")
    switch = ann.page.get_by_role("switch", name="Zhai")
    ringed = ann.page.locator(".hand .match, .hand .wild")
    hand = await ann.faces()
    await expect(switch).to_have_count(0)

    await raise_by(bo, 3, 4)
    await expect(switch).not_to_be_checked()
    await ann.choose("Which face", "1s")
    await expect(switch).to_be_checked()
    await ann.tap("Bid three 1s zhai")

    await bo.until(lambda state: len(state["game"]["bids"]) == 2)
    await bo.do("bid", turn=bo.turn, count=4, face=3, zhai=True)
    await expect(ann.button("Bid five 3s zhai")).to_be_enabled()
    await expect(ringed).to_have_count(hand.count(3))
    await ann.page.keyboard.press("z")
    await expect(switch).to_contain_text("Fei: 8 or more")
    await expect(ringed).to_have_count(counting(hand, 3))
    assert await ann.page.evaluate(FITS) == [True, True]
    await ann.tap("Bid eight 3s (fei)")

    await bo.until(lambda state: len(state["game"]["bids"]) == 4)
    await call_by(bo)
    await play(ann)
    game = ann.state["game"]
    assert game["bids"][1::2] == [
        {"seat": 0, "count": 3, "face": 1, "zhai": True},
        {"seat": 0, "count": 8, "face": 3},
    ]
    assert game["reveal"]["found"] == counting(dice, 3)


async def test_a_lobby_seats_twelve_suggests_party_to_six_and_remembers_it(site):
    ann = await (await site.screen(SMALL)).open()
    await ann.tap("Invite friends")
    await ann.sit("Ann")
    friends = await site.friend(ann.code, "Bo", "Cy", "Dee", "Eli")
    await ann.tap("Easy")
    await ann.sees("6 of 12")
    await expect(ann.button("Play Party")).to_have_count(0)
    await friends.do("sit", name="Fay")
    await ann.tap("Play Party")
    await expect(ann.button("Party")).to_have_attribute("aria-pressed", "true")
    await expect(ann.button("Play Party")).to_have_count(0)

    await site.friend(ann.code, "Gus", "Hal", "Ida", "Jo", "Kit")
    await ann.sees("12 of 12")
    await expect(ann.button("Add a player")).to_have_count(0)
    assert (await ann.page.evaluate(FITS))[0]

    await ann.open()
    await ann.tap("Invite friends")
    await expect(ann.page.locator(".rules-card h3")).to_have_text("Party")
