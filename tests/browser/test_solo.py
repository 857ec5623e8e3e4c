"""The ladder and the daily five, as a player meets them."""

import pytest
from playwright.async_api import expect

from tests.support.browser.display_settings import WIDE_FONT
from tests.support.browser.languages import TAGS, translating
from tests.support.browser.layout import misfits
from tests.support.browser.scenes import SAVE
from tests.support.browser.screen import SIDEWAYS, phrase
from tests.support.browser.tours.solo import DAY, begin, finish_duel, hinted, open_daily, overbid

pytestmark = pytest.mark.asyncio(loop_scope="session")

NOTE_COPIES = "addEventListener('copy', () => { window.copied = String(getSelection()); })"


async def test_one_tap_starts_the_first_rung_and_a_win_moves_the_home_page_on(site):
    screen = await (await site.screen()).open()
    # A name that the rival has too must not keep the player out.
    screen.expects_network_errors = True
    await screen.page.evaluate("localStorage['liars-dice:name'] = '\"gizmo\"'")
    await begin(screen, "Play Gizmo")
    seats = [(seat["bot"], seat["character"], seat["dice"]) for seat in screen.state["seats"]]
    assert seats == [(None, None, 3), ("easy", "gizmo", 3)]
    while True:
        await screen.tap("Hint")
        await expect(screen.page.locator(".greeting")).to_have_count(0)
        if await finish_duel(screen, hinted):
            break
        await begin(screen, "Play again")
    await expect(screen.page.locator(".unaided")).to_have_count(0)
    await screen.open()
    await screen.sees("Play Biscuit")
    await expect(screen.page.locator(".resume")).to_have_count(0)
    await screen.open("progress")
    await expect(screen.page.locator(".rung .habit")).to_have_text([phrase("Slow to call")])
    await screen.tap("Clear my progress", "Clear my progress")
    await screen.sees("0 of 12 beaten")


async def test_a_loss_points_to_the_move_in_which_the_habit_showed(site):
    screen = await (await site.screen()).open()
    tell = {"seat": 1, "trait": "calls_late", "round": 1, "decision": 1, "held": 0, "odds": 0.11}
    tell["bid"] = {"count": 3, "face": 4}
    others = [tell | {"trait": "bluffs", "round": 0}, tell | {"seat": 2, "round": 0}]
    await screen.page.route(
        "**/tells", lambda route: route.fulfill(json={"tells": [*others, tell]})
    )
    await begin(screen, "Play Gizmo")
    while await finish_duel(screen, overbid):
        await screen.page.evaluate("localStorage.clear()")
        await begin(await screen.open(), "Play Gizmo")
    await screen.sees("In round 2, Gizmo let three 4s pass, though it was 11% likely")
    link = screen.page.get_by_role("link", name="See it")
    await expect(link).to_have_attribute("href", f"review/{screen.code}/1?round=2&move=2")


async def test_the_daily_is_played_by_keyboard_once_and_shared_on_plain_http(site):
    puzzles = (await site.get(f"{site.server.url}/api/daily/{DAY}")).json()["puzzles"]
    screen = await open_daily(site, timezone_id="UTC")
    await screen.page.add_init_script(NOTE_COPIES)
    for number, puzzle in enumerate(puzzles, 1):
        await expect(screen.page.get_by_role("img", name=f"Bid {number} of 5")).to_be_visible()
        assert await screen.faces() == puzzle["cups"][0]["faces"]
        await expect(screen.page.locator(".spot .dice")).to_have_count(0)
        right = number > 1
        await screen.page.keyboard.press("l" if puzzle["lie"] == right else "t")
        await screen.sees("Right!" if right else "Not this time", ".outcome")
        await screen.sees("Lie" if puzzle["lie"] else "True", ".stamp")
        await (screen.page.keyboard.press("Enter") if right else screen.page.reload())
    await screen.sees("4 of 5 right")
    await screen.tap("Share")
    await screen.was_told("Copied")
    line = f"Liar\N{RIGHT SINGLE QUOTATION MARK}s Dice {DAY} ⬛🟩🟩🟩🟩 4/5 {screen.base}/daily"
    assert await screen.page.evaluate("[isSecureContext, copied.trim()]") == [False, line]
    await screen.tap("Bid 1: wrong", "Why?")
    await screen.sees("hidden dice add", "dialog")


async def test_a_five_that_is_finished_after_midnight_leads_on_to_the_new_days(site):
    screen = await open_daily(site, timezone_id="UTC")
    for _ in range(4):
        await screen.tap("True", "Next")
    await screen.page.clock.set_system_time("2027-03-02T00:01:00Z")
    await screen.tap("True", "See your score")
    await screen.press(screen.page.get_by_role("link", name=phrase("Play today's five")))
    await expect(screen.page.get_by_role("img", name="Bid 1 of 5")).to_be_visible()


async def test_a_rungs_turns_fit_a_phone_on_its_side_in_every_language(site):
    screen = await (await site.screen(SIDEWAYS)).open()
    await screen.page.evaluate(SAVE, {"progress:levels": {"hard": {"played": 1, "won": 1}}})
    await begin(await screen.open("progress"), "Truffle")
    await screen.page.evaluate(WIDE_FONT)

    async def fits():
        async with translating(screen.page) as translate:
            for tag in TAGS:
                await translate(tag)
                assert await misfits(screen.page) == [], tag

    await fits()
    await screen.tap("Bid ")
    await expect(screen.button("Calza")).to_be_visible()
    await fits()
