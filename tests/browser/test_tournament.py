import asyncio
import csv

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import TV, phrase
from tests.support.browser.tours.tournament import play_table
from tests.support.tournaments import enter, organise

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def entered(site, code, name):
    phone = await (await site.screen()).open(f"r/{code}")
    await phone.sees("Enter the tournament")
    await phone.page.get_by_label("Your name").fill(name)
    await phone.tap("Enter")
    return phone


async def test_a_small_tournament_from_the_tv_to_its_champion(site):
    tv = await (await site.screen(TV)).open()
    await tv.tap("Host on this TV", "More people?")
    await tv.page.get_by_label("Name of the event").fill("<b>Pub</b> night")
    await tv.choose("Heats before the final", "1")
    await tv.press(tv.sheet.get_by_text("Tables, clock and rules"))
    await tv.choose("Seconds for a turn", "60")
    await tv.tap("Chui Niu")
    await tv.press(tv.sheet.locator(".custom summary"))
    await tv.press(
        tv.sheet.locator(".custom fieldset", has_text="Points").get_by_role(
            "button", name="1", exact=True
        )
    )
    await tv.tap("Open entry")
    await tv.sees("<b>Pub</b> night", "h1")
    code = tv.code
    await expect(tv.page.locator(".address")).to_have_text(f"{tv.base}/r/{code}")

    ann, rude = await entered(site, code, "Ann"), await entered(site, code, "Rude")
    await tv.tap("Rude", "Remove Rude")
    await rude.sees("The organiser has removed this device")
    await expect(tv.page.locator(".arrivals li")).to_have_text(["Ann"])
    await rude.page.close()

    # Bo enters on a phone that then dies, and the organiser moves his entry from her own.
    await tv.tap("Menu", "Organise from another device", "Show the private link")
    link = await tv.sheet.locator(".address").inner_text()
    await tv.tap("Close")
    await ann.page.goto(link)
    await ann.was_told("can now run the tournament")
    old = await site.join(site.server.url, f"tournaments/{code}")
    await old.do("enter", name="Bo")
    bo = await entered(site, code, "bo")
    await bo.sees("Somebody has entered under that name")
    await bo.tap("I entered on another phone")
    await ann.sees("asks for Bo's entry")
    await ann.tap("Allow")
    await bo.sees("You're in, Bo")

    await tv.tap("Entrants and bots", "Easy", "Easy", "Close", "Start the tournament")
    await tv.sees("Heat 1 of 1")
    await bo.sees("Ann")
    await bo.page.reload()
    await play_table(ann, bo)
    await bo.sees("Heat 1:")
    await ann.tap("Start the final")
    await play_table(ann, bo)

    await tv.page.locator(".steps").wait_for()
    board = (await site.get(f"{site.server.url}/api/tournaments/{code}")).json()
    ranks = {entrant["name"]: entrant["rank"] for entrant in board["entrants"]}
    await expect(tv.page.locator(".steps bdi")).to_have_text(list(ranks)[:3])
    await bo.sees(f"Rank {ranks['Bo']} of 4")
    await expect(bo.page.locator(".own-standing h2")).to_have_text(phrase("the champion!"))
    async with tv.page.expect_download() as download:
        await tv.press(tv.page.get_by_role("link", name="Download the results"))
    sheet = (await (await download.value).path()).read_text("utf-8-sig")
    assert {row["name"]: int(row["rank"]) for row in csv.DictReader(sheet.splitlines())} == ranks
    states = [frame for frame in tv.frames if frame["type"] == "state"]
    assert states
    assert not any(state["you"]["hand"] for state in states)

    await bo.open()
    await expect(bo.page.locator(".resume")).to_have_count(1)
    await bo.sees("<b>Pub</b> night", ".resume")


@pytest.mark.parametrize("entry_open", [True, False])
async def test_a_name_sent_before_the_page_has_loaded_enters_but_never_claims(site, entry_open):
    organiser = await organise(site, site.server.url)
    code = organiser.state["code"]
    await enter(site, site.server.url, code, "Sam")
    await organiser.do("set_entry", open=entry_open)
    guest, typed = await site.screen(), asyncio.Event()

    async def hold(route):
        await typed.wait()
        await route.continue_()

    await guest.page.route("**/pages/tournament.js", hold)
    await guest.page.goto(f"{guest.base}/r/{code}", wait_until="commit")
    await guest.page.get_by_label("Your name").fill("Ann" if entry_open else "Sam")
    await guest.page.keyboard.press("Enter")
    typed.set()
    await guest.sees("You're in, Ann" if entry_open else "Entry is closed")
    if not entry_open:
        await guest.tap("Menu")
        await guest.answered()
        assert (await organiser.do("set_entry", open=True))["you"]["claims"] == []


async def test_a_picture_that_failed_in_an_outage_is_fetched_after_it(site):
    organiser = await organise(site, site.server.url)
    tv = await site.screen(TV)
    tv.expects_network_errors = True
    await tv.page.route("**/api/qr*", lambda route: route.abort(), times=1)
    await tv.open(f"tv/{organiser.state['code']}")
    qr = tv.page.locator(".qr")
    await expect(qr).to_have_js_property("complete", True)
    await expect(qr).to_have_js_property("naturalWidth", 0)
    await tv.page.evaluate("lastSocket.close()")
    await expect(qr).not_to_have_js_property("naturalWidth", 0)
