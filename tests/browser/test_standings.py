"""The standings, from a room's first game to a club's corrections."""

import re

import pytest
from playwright.async_api import expect
from python_calamine import CalamineWorkbook

from liars_dice.standings.reports import NIGHTS_LISTED, RESULTS_LISTED
from tests.support.browser.screen import SMALL, TV, call_by, phrase, raise_by
from tests.support.processes import ServerWithAClock

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def win(host, winner, loser):
    """The loser, who has one die, bids on a face that it does not hold."""
    await host.do("start", opener=loser.state["you"]["seats"][0])
    state = await loser.until(lambda state: state["phase"] == "bidding")
    await raise_by(loser, 2, 5 if state["you"]["hand"]["faces"] == [6] else 6)
    await winner.until(lambda state: state["phase"] == "bidding")
    await call_by(winner)
    for device in (winner, loser):
        await device.until(lambda state: state["phase"] == "over")


async def lists(scope, *rows):
    """Each row is a rank, a name, games, wins and the fair measure."""
    patterns = [phrase(row) for row in rows]
    await expect(scope.locator(".league tbody tr")).to_contain_text(patterns)
    await expect(scope.locator(".league tbody tr")).to_have_count(len(rows))


def only_checked(screen):
    return all(sent.get("check") for sent in screen.sent if sent["type"] == "mend_name")


async def test_the_standings_follow_a_night_and_its_organiser(site):
    code, token = await site.room(site.server.url, dice=1, ones="plain")
    ann = await site.join(site.server.url, code, token)
    await ann.do("sit", name="Ann")
    bo = await site.friend(code, "Bo")
    british = await site.screen(locale="en-GB", timezone_id="Europe/London")
    phone = await british.take_seat(code, token)
    tv = await (await site.screen(TV)).open(f"tv/{code}")
    sheet = phone.sheet

    # A plain room has only tonight, and the start of a game closes it.
    await phone.tap("Menu", "Standings")
    await phone.sees("The crown is up for grabs", "dialog")
    await ann.do("start", opener=0)
    await expect(sheet).to_be_hidden()
    await phone.tap("Menu", "Standings")
    await expect(sheet.locator(".game-on")).to_contain_text("Your turn")
    await ann.do("end_game")
    await win(ann, ann, bo)
    await phone.page.clock.fast_forward(10_000)
    await phone.tap("Standings")
    await lists(sheet, "1 Ann 1 1 +0.50", "2 Bo 1 0 -0.50")
    await expect(sheet.locator(".past-game small").first).to_have_text(re.compile(r"\d\d:\d\d$"))
    await expect(sheet.get_by_role("button", name="All time")).to_have_count(0)
    await expect(sheet.get_by_role("button", name="Strike")).to_have_count(0)

    # It stays open for the lobby, where the TV shows it by turns with the rules.
    await ann.do("rematch")
    await ann.do("keep_room", name="Thursdays")
    await phone.sees("Thursdays", "dialog")
    await tv.sees("Thursdays")
    await lists(tv.page, "1 Ann 1 1 +0.50", "2 Bo 1 0 -0.50")
    await expect(tv.page.locator(".qr")).to_be_visible()
    await tv.page.clock.fast_forward(12_000)
    await expect(tv.page.locator(".house")).to_be_visible()
    await tv.page.close()

    # A result arrives while it is open. Bo has come back under another name.
    await ann.do("new_season")
    await bo.do("leave")
    bob = await site.friend(code, "=Bob")
    await ann.do("set_table", locked=True)
    await ann.do("start", opener=0)
    await expect(sheet).to_be_hidden()
    await phone.tap("Menu", "Standings", "All time")
    await lists(sheet, "1 Ann 1 1 +0.50", "2 Bo 1 0 -0.50")
    await ann.play(lambda state: state["game"]["bids"])
    await bob.until(lambda state: state["game"])
    await call_by(bob)
    await phone.sees("2 games", "dialog")
    await phone.tap("Tonight", "Strike game 3", "Season")
    await phone.sees("up for grabs", "dialog")
    await phone.tap("Earlier season")
    await phone.sees("Ann came top with 1 win.", "dialog")

    await phone.tap("Past nights")
    await phone.press(sheet.locator(".past-night").first)
    await phone.tap("Put back game 3")
    await expect(sheet.locator(".league tbody tr")).to_have_count(3)
    review = sheet.get_by_role("link", name="Review game 3")
    await expect(review).to_have_attribute("href", f"review/{code}/3")
    await phone.tap("Back", "Back", "All time")

    async with phone.page.expect_download() as download:
        await phone.tap("Download results")
    file = await download.value
    assert file.suggested_filename == f"liars-dice-{code}-results.xlsx"
    with CalamineWorkbook.from_path(await file.path()) as book:
        headings, *rows = book.get_sheet_by_index(0).to_python()
    assert headings[:2] == ["Game", "Ended (Europe/London)"]
    assert sorted(row[4] for row in rows) == ["=Bob", "Ann", "Ann", "Bo"]

    # Typing another person's name is a merge, which is asked about first.
    await phone.tap("=Bob", "Rename or merge")
    await sheet.get_by_label("Correct name").fill("bo")
    await phone.tap("Save")
    await phone.sees("Merge =Bob into Bo?", "dialog")
    assert only_checked(phone)
    await phone.tap("Merge")
    await expect(sheet.locator(".league tbody tr")).to_have_count(2)
    await phone.tap("Ann")
    await expect(sheet.locator(".rivals li")).to_contain_text(["Bo"])
    await phone.sees("of 2 games", "dialog")
    assert sum(sent["type"] == "hello" for sent in phone.sent) == 1


async def test_long_lists_unfold_and_a_name_from_a_struck_game_is_asked_about(site):
    code, token = await site.room(site.server.url, dice=1)
    tablet = await site.join(site.server.url, code, token)
    await tablet.do("keep_room", name="Thursdays")
    await tablet.do("sit", name="Ann")
    games, guests = RESULTS_LISTED + 1, 13
    for game in range(games):
        await tablet.do("sit", name=f"Guest {game % guests}" if game else "Zed")
        await tablet.do("start")
        await raise_by(tablet, 2, 6)
        await call_by(tablet)
        await tablet.do("rematch")
        await tablet.do("leave", seat=tablet.state["you"]["seats"][-1])
    await tablet.do("strike_game", game=1, struck=True)
    phone = await (await site.screen(SMALL)).take_seat(code, token)
    rows, listed = (phone.sheet.locator(each) for each in (".league tbody tr", ".past-game"))

    await phone.tap("Standings")
    await expect(rows).to_have_count(10)
    await phone.tap("Show all")
    await expect(rows).to_have_count(guests + 1)
    await expect(listed).to_have_count(games - 1)
    await phone.tap("Show more")
    await expect(listed).to_have_count(games)
    await expect(listed.last).to_contain_text("Struck")
    await expect(phone.button("Show")).to_have_count(0)

    await phone.tap("Guest 12", "Rename or merge")
    await phone.sheet.get_by_label("Correct name").fill("Zed")
    await phone.tap("Save")
    await phone.sees("Change Guest 12 to Zed?", "dialog")
    assert only_checked(phone)
    await phone.tap("Save")
    await expect(phone.sheet.locator("[data-name=Zed]")).to_be_visible()


async def test_past_nights_unfold_and_one_is_struck_and_put_back(site):
    site.server = server = site.enter_context(ServerWithAClock("--pace", "0", "--no-rate-limits"))
    code, token = await site.room(server.url, dice=1)
    tablet = await site.join(server.url, code, token)
    await tablet.do("sit", name="Ann")
    await tablet.do("keep_room", name="Thursdays")
    bot = (await tablet.do("add_bot", level="easy"))["seats"][-1]
    for night in range(NIGHTS_LISTED + 1):
        server.set_clock(night * 86_400)
        if night == 1:  # Ann has had a night alone with the bot.
            await tablet.do("sit", name="Bo")
        if night == 2:
            await tablet.do("remove_seat", seat=bot["id"])
            await tablet.do("sit", name=bot["name"])
        await tablet.do("start")
        await tablet.play()
        await tablet.do("rematch")
    phone = await (await site.screen(SMALL)).take_seat(code, token)
    sheet, nights = phone.sheet, phone.sheet.locator(".past-night")

    await phone.tap("Standings", "Past nights")
    await expect(nights).to_have_count(NIGHTS_LISTED)
    await phone.tap("Show more")
    await expect(nights).to_have_count(NIGHTS_LISTED + 1)
    await expect(phone.button("Show")).to_have_count(0)
    await expect(nights.last).to_contain_text("No games count here")
    await phone.press(nights.last)
    await phone.sees("nor do games with fewer than two people", "dialog")
    await expect(sheet.locator(".past-game")).to_contain_text("Fewer than two people played")
    await expect(phone.button("Strike")).to_have_count(0)

    await phone.tap("Back")
    await phone.press(nights.nth(1))
    await phone.tap("Strike the whole night")
    await phone.sees("Strike every finished game of this night", "dialog")
    assert not any(sent["type"] == "strike_night" for sent in phone.sent)
    await phone.tap("Strike")
    await phone.sees("No games count here", "dialog")
    await phone.tap("Put back the whole night", "Put back")
    await expect(sheet.locator(".league tbody tr")).to_have_count(3)

    # A bot and a person of one name each have their own record.
    await phone.tap("Back", "Back", "All time")
    namesakes = sheet.locator(f"[data-name='{bot['name']}']")
    await phone.press(namesakes.filter(has=phone.page.locator(".portrait")))
    await phone.sees("of 1 game.", "dialog")
    await phone.tap("Back")
    await phone.press(namesakes.filter(has=phone.page.locator(".cup")))
    await phone.sees(f"of {NIGHTS_LISTED - 1} games.", "dialog")

    await phone.tap("Rename or merge")
    await sheet.get_by_label("Correct name").fill("Bo")
    await phone.tap("Save")
    await expect(sheet.locator(".field-form .error")).not_to_be_empty()
    assert only_checked(phone)
