"""Getting a seat back, being told what the host did, and carrying on without the host."""

import json

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import TV, call_by, phrase, play
from tests.support.browser.site import SeededServer, duel
from tests.support.proxy import FaultyLink

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def lock(host):
    await host.tap("Menu", "Table settings")
    await host.press(host.page.get_by_role("switch", name="Lock the room"))
    await host.until(lambda state: state["table"]["locked"])
    await host.tap("Close")


async def ask_for(screen, name):
    await screen.page.get_by_label("Your name").fill(name)
    await screen.tap("Ask the host")


async def test_a_replacement_phone_asks_the_host_of_a_locked_room(site):
    ann, bo = await duel(site)
    faces = bo.state["you"]["hand"]["faces"]
    await lock(ann)
    new = await (await site.screen()).open(f"r/{ann.code}")
    await ask_for(new, "x" * 40)
    await new.sees("A name needs")

    await ask_for(new, "bo")
    await ann.tap("Refuse")
    await new.sees("The host has not let you in")
    await expect(new.page.get_by_label("Your name")).to_have_value("bo")

    await ask_for(new, "Bo")
    await ann.sees("asks for Bo's seat")
    await new.sees("Waiting for the host to let you in")
    await new.tap("Cancel")
    await new.sees("The host has locked this room")
    await expect(ann.button("Allow")).to_have_count(0)
    assert not new.state

    await ask_for(new, "Bo")
    await ann.tap("Allow")
    assert await new.faces() == faces


async def test_a_newcomer_knocks_and_takes_a_bots_place_at_a_full_table(site):
    ann = await site.host("Ann")
    own = await site.join(site.server.url, ann.code, ann.frames[0]["token"])
    await own.do("add_bot", level="easy")
    await own.do("set_table", max_seats=2, locked=True)
    await own.do("start", opener=0)
    new = await (await site.screen()).open(f"r/{ann.code}")
    await ask_for(new, "Cy")
    await ann.sees("Cy asks to come in")
    await new.page.reload()
    await new.sees("Waiting for the host to let you in")
    await ann.tap("Allow")
    await new.tap("Play next game")
    await new.sees("a computer player gives up its seat", "dialog")
    await new.tap("Sit down")
    await own.until(lambda state: state["table"]["waiting"])
    assert [seat["name"] for seat in (await own.do("end_game"))["seats"]] == ["Ann", "Cy"]


async def test_a_replacement_gets_all_of_a_shared_phones_seats_behind_a_cover(site):
    ann = await site.host("Ann")
    tablet = await site.friend(ann.code, "Bo", "Cy")
    await tablet.do("sit", name="Di")
    await site.start(ann, "Bo", tablet)
    await tablet.socket.close()
    new = await (await site.screen()).open(f"r/{ann.code}")
    await new.tap("Get my seat back", "Bo, Cy, and Di")
    await ann.sees("asks for these seats: Bo, Cy, and Di")
    await ann.tap("Allow")
    await new.shows("cover")
    assert [
        frame["you"]["hand"] for frame in new.frames if "you" in frame and frame["you"]["hand"]
    ] == []


async def test_a_seat_taken_while_everyone_was_away_comes_back_with_dice_that_check(site):
    site.server = site.enter_context(SeededServer("--host-grace", "0", "--pace", "1000"))
    wifi = await site.enter_async_context(FaultyLink(site.server.port))
    ann = await site.host("Ann", base=f"http://table.test:{wifi.port}")
    ann.expects_network_errors = True
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Ann", bo)
    await bo.socket.close()
    wifi.cut()
    visitor = await site.friend(bo.state["code"])
    await visitor.do("claim_seat", seat=0)
    seen = (await visitor.until(lambda state: state["you"]["hand"]))["you"]["hand"]["faces"]
    wifi.restore()
    await ann.tap("Take the seat back")
    await ann.was_told("Any round in play has new dice")
    assert await ann.faces() != seen
    await ann.bid(1, 2)
    await call_by(await site.join(site.server.url, ann.code, bo.token))
    await expect(ann.page.locator(".stamp")).to_be_visible()
    await expect(ann.page.locator(".banner.bad")).to_have_count(0)


async def test_a_claimant_is_told_of_a_refusal_and_of_a_lapse(site):
    wifi = await site.enter_async_context(FaultyLink(site.server.port))
    ann, _ = await duel(site)
    new = await site.screen(base=f"http://table.test:{wifi.port}")
    new.expects_network_errors = True
    await new.open(f"r/{ann.code}")
    await new.tap("Get my seat back", "Bo")
    await ann.tap("Refuse")
    await new.was_told("The host has refused to give you Bo's seat.")

    await new.tap("Get my seat back", "Bo")
    await new.sees("Waiting for the host")
    await ann.sees("asks for Bo's seat")
    wifi.cut()
    await expect(ann.button("Allow")).to_have_count(0)
    wifi.restore()
    await new.was_told("Your request for a seat lapsed")


async def test_a_locked_room_says_so_and_its_players_can_still_download_a_record(site):
    ann = await site.host("Ann", dice=1)
    await lock(ann)
    await ann.sees("This room is locked")
    await ann.tap("Easy", "Start game")
    await ann.until(lambda state: state["game"])
    await play(ann)
    address = f"{site.server.url}/api/rooms/{ann.code}/games/1"
    assert (await site.http.get(address)).status_code == 403
    await ann.press(ann.page.get_by_role("link", name="Review"))
    async with ann.page.expect_download() as started:
        await ann.press(ann.page.get_by_role("link", name="Download"))
    record = json.loads((await (await started.value).path()).read_text())
    assert record["winners"] == ann.state["game"]["winners"]


async def test_who_opens_is_shown_to_guests_and_outlasts_a_reload_and_a_game(site):
    ann = await site.host("Ann")
    bo = await site.guest(ann.code, "Bo")
    await ann.press(ann.page.get_by_text("First bid:"))
    await ann.choose("Who opens", phrase("Bo"))
    await bo.sees("First bid: Bo")
    await ann.page.reload()
    await ann.tap("Start game")
    await bo.shows("turn")

    await ann.tap("Menu", "End the game")
    await ann.sees("Nobody wins", "dialog")
    await ann.tap("End the game")
    await bo.was_told("The host has ended the game.")
    await ann.sees("First bid: Bo")


async def test_people_are_told_when_the_host_renames_or_removes_them(site):
    ann = await site.host("Ann")
    bo = await site.guest(ann.code, "Bo")
    await ann.tap("Options for Bo")
    await ann.sheet.get_by_label("Name").fill("Beau")
    await ann.tap("Rename")
    await bo.was_told("Bo is now called Beau.")
    await expect(ann.sheet).to_be_hidden()
    await ann.tap("Options for Beau", "Remove from the table", "Remove from the table")
    await bo.was_told("The host has removed you from the table.")
    await ann.was_told("The host has removed Beau.")


async def test_the_table_is_told_who_queues_and_that_a_tv_is_the_host(site):
    ann, _ = await duel(site)
    cy = await site.join(site.server.url, ann.code)
    await cy.do("sit_next", name="Cy")
    await ann.was_told("Cy will play the next game.")
    await (await site.screen(TV)).open(f"tv/{ann.code}")
    await ann.tap("Menu", "Players", "Options for TV", "Make host")
    await ann.was_told("The host is now the TV.")


async def test_everyone_sees_who_takes_over_from_an_away_host_and_when(site):
    code, token = await site.room(site.server.url)
    host = await site.join(site.server.url, code, token)
    await host.do("sit", name="Ann")
    bo, cy = await site.guest(code, "Bo"), await site.guest(code, "Cy")
    await host.socket.close()
    await bo.sees("The host is away. You take over in")
    await cy.sees("The host is away. Bo takes over in")

    host = await site.join(site.server.url, code, token)
    await host.do("start")
    await cy.faces()
    await expect(cy.page.get_by_role("timer")).to_have_count(0)
    await host.socket.close()
    await cy.sees("Bo takes over in")
    await cy.page.clock.fast_forward(60_000)
    await cy.sees("Bo takes over in 0 s")
    await cy.tap("Dismiss")
    await expect(cy.page.get_by_role("timer")).to_have_count(0)
