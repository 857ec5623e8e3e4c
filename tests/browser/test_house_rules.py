import pytest
from playwright.async_api import expect

from tests.support.browser.screen import call_by, counting, play, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def deal(screen, friends, number):
    """Rolls round `number`, and returns every die in it."""
    if number > 1:
        await screen.tap("Next round")
        for friend in friends:
            await friend.until(lambda s: s["game"]["reveal"] or s["game"]["round"] == number)
            if friend.state["game"]["round"] < number:
                await friend.ask("next", turn=friend.turn)
    states = [await d.until(lambda s: s["game"]["round"] == number) for d in (screen, *friends)]
    return [face for state in states for face in state["you"]["hand"]["faces"]]


def commonest(dice, wild=True):
    return max(range(2, 7), key=lambda face: counting(dice, face, wild))


async def test_perudo_is_played_through_a_bid_on_ones_a_palifico_round_and_a_calza(site):
    bo = await site.host("Bo")
    cy, ann = friends = [await site.friend(bo.code, name) for name in ("Cy", "Ann")]
    await bo.tap("Perudo")
    await bo.page.get_by_text("Custom").click()
    await bo.choose("Dice each", "3")
    await bo.sees("Palifico: the first time")
    await site.start(bo, "Ann", *friends)

    # Bo bids every die as 1s, twice, and falls to one die.
    await deal(bo, friends, 1)
    await raise_by(ann, 5, 5)
    await bo.choose("Which face", "1s")
    await expect(bo.button("Bid three 1s")).to_be_enabled()
    await bo.tap("Bid three 1s")
    await raise_by(cy, 4, 1)
    await raise_by(ann, 9, 2)
    await bo.bid(9, 1)
    await call_by(cy)
    await bo.sees("You lose a die. Cy called Liar on your nine 1s.")
    await deal(bo, friends, 2)
    await bo.shows("turn")
    await expect(bo.button("1s")).to_have_count(0)
    await bo.bid(1, 2)
    await raise_by(cy, 1, 1)
    await raise_by(ann, 2, 1)
    await bo.choose("Which face", "6s")
    await expect(bo.button("Bid five 6s")).to_be_enabled()
    await bo.bid(8, 1)
    await call_by(cy)

    dice = await deal(bo, friends, 3)
    await bo.was_told("Palifico! 1s are not wild")
    await expect(bo.page.locator(".ribbon")).to_have_text("Palifico")
    await expect(bo.button("1s")).to_be_enabled()
    await expect(bo.page.locator(".hand .wild")).to_have_count(0)
    await bo.bid(1, dice[0])
    await call_by(cy)
    await bo.sees("Cy loses a die.")
    await expect(bo.page.locator(".spot .match, .spot .wild")).to_have_count(dice.count(dice[0]))

    dice = await deal(bo, friends, 4)
    face = commonest(dice)
    await raise_by(cy, 1, face)
    await raise_by(ann, counting(dice, face), face)
    await expect(bo.button("Calza")).to_be_enabled()
    await bo.page.keyboard.press("e")
    await bo.sees("You win back a die. You called Calza on Ann's")
    await expect(bo.seat("Bo").get_by_role("img", name="2 dice left")).to_be_visible()

    for friend in friends:
        await friend.do("leave")
    await play(bo)
    assert bo.state["phase"] == "over"


async def test_a_strict_palifico_locks_the_face(site):
    cy = await site.host("Cy", dice=2, ones="aces", palifico="strict")
    ann, bo = friends = [await site.friend(cy.code, name) for name in ("Ann", "Bo")]
    await site.start(cy, "Ann", *friends)
    await raise_by(ann, 1, commonest(await deal(cy, friends, 1)))
    await call_by(bo)
    await deal(cy, friends, 2)
    await raise_by(bo, 1, 3)
    await expect(cy.button("Bid two 3s")).to_be_enabled()
    await expect(cy.page.locator(".faces :disabled .icon-lock")).to_have_count(5)
    await expect(cy.button("3s")).to_be_enabled()


async def test_a_right_spot_on_puts_two_out_in_a_shared_place(site):
    cy = await site.host("Cy", dice=1, exact="spot_on")
    _, bo = friends = [await site.friend(cy.code, name) for name in ("Ann", "Bo")]
    await site.start(cy, "Bo", *friends)
    dice = await deal(cy, friends, 1)
    await raise_by(bo, counting(dice, commonest(dice)), commonest(dice))
    await cy.hold_time()
    await cy.button("Spot on").click()
    await cy.sees("Everyone but you loses a die. Out: Ann and Bo.")
    await cy.page.clock.run_for(5000)
    await expect(cy.page.locator(".places b")).to_have_text(["1st", "2nd", "2nd"])


async def test_guests_see_the_custom_rules_before_the_start_and_in_play(site):
    ann = await site.host("Ann")
    bo = await site.guest(ann.code, "Bo")
    await ann.page.get_by_text("Custom").click()
    await ann.choose("1s", "Plain")
    await ann.choose("Exact call", "Calza")
    card = bo.page.locator(".rules-card")
    await expect(card).to_contain_text("Calza says")
    await expect(card).to_contain_text("1s are not wild")
    await expect(card.get_by_role("heading")).to_have_text("Custom")
    await expect(card).to_be_in_viewport()
    await site.start(ann, "Bo")
    await bo.shows("turn")
    await bo.tap("House rules")
    await expect(card).to_contain_text("Calza says")


async def test_a_preset_sets_the_dice_too_and_other_dice_make_it_custom(site):
    ann = await site.host("Ann", dice=1)
    heading = ann.page.locator(".rules-card").get_by_role("heading")
    await expect(heading).to_have_text("Custom")
    await expect(ann.button("Classic")).to_have_attribute("aria-pressed", "false")
    await ann.tap("Classic")
    await expect(heading).to_have_text("Classic")
    await ann.sees("5 dice each")
