"""What the host and the players can do about seats, devices and time."""

import time

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import TV, phrase, play, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

ROOMS_OFFERED = """async () => {
    return (await import(clientUrl("net/storage.js"))).visitedRooms();
}"""


async def test_the_host_reorders_relevels_removes_and_locks(site):
    ann = await site.host("Ann")
    bo = await site.guest(ann.code, "Bo")
    await site.friend(ann.code, "Cy")
    await ann.tap("Easy")
    bot = (await ann.until(lambda state: len(state["seats"]) == 4))["seats"][3]["name"]
    await ann.tap("Move Bo up", f"Options for {bot}", "Master", "Close")
    await expect(bo.seat(bot)).to_contain_text("Master")
    await ann.tap("Options for Cy", "Remove from the table")
    await ann.sees("Cy leaves the table.", "dialog")
    assert "remove_seat" not in [frame["type"] for frame in ann.sent]
    await ann.tap("Remove from the table")
    await bo.tap("Options for Bo")
    await bo.sheet.get_by_label("Name").fill("Beau")
    await bo.tap("Rename")
    await expect(ann.page.locator("[data-seat] bdi")).to_have_text(["Beau", "Ann", bot])

    await ann.tap("Options for Beau", "Remove their device", "Remove their device")
    await bo.sees("The host has removed this device")
    await expect(bo.button("Try again")).to_have_count(0)
    assert await bo.page.evaluate(ROOMS_OFFERED) == []
    await ann.tap("Table settings")
    await ann.page.get_by_role("switch", name="Lock the room").click()
    await ann.until(lambda state: state["table"]["locked"])
    await bo.page.evaluate("localStorage.clear()")
    await bo.page.reload()
    await bo.sees("The host has locked this room")


async def test_when_the_host_leaves_another_person_gets_the_controls(site):
    ann = await site.host("Ann")
    bo = await site.guest(ann.code, "Bo")
    await expect(bo.button("Hard")).to_have_count(0)
    await ann.tap("Menu", "Leave the room", "Leave the room")
    await ann.sees("Play the computer")
    await bo.was_told("The host is now Bo.")
    await bo.tap("Hard", "Start game")
    assert len(await bo.faces()) == 5


async def test_an_empty_browser_gets_a_seat_back_from_the_host_and_not_by_its_name(site):
    ann = await site.host("Ann")
    old = await site.guest(ann.code, "Bo")
    await site.start(ann, "Bo")
    faces = await old.faces()
    new = await (await site.screen()).open(f"r/{ann.code}")
    await new.tap("Play next game")
    await new.sheet.get_by_label("Your name").fill("Bo")
    await new.tap("Sit down")
    await new.sees("the same name", "dialog")
    await expect(new.hand).to_have_count(0)

    await new.tap("I already have a seat", "Bo")
    await ann.tap("Allow")
    assert await new.faces() == faces
    await old.was_told("Bo's seat has moved to another device.")
    await old.sees("You are watching")
    await expect(old.hand).to_have_count(0)

    await ann.tap("Menu", "Players", "Options for Bo", "Move to another device", "Ann's device")
    await old.was_told("Bo's seat has moved to the host's device, with Ann.")
    await expect(old.seat("Bo")).to_contain_text("Moved")


async def test_a_late_arrival_watches_reacts_and_is_seated_at_the_rematch(site):
    ann = await site.host("Ann", dice=1)
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Bo", bo)
    cy = await (await site.screen()).open(f"r/{ann.code}")
    await cy.tap("Play next game")
    await cy.sheet.get_by_label("Your name").fill("Cy")
    await cy.tap("Sit down")
    await cy.sees("You have a seat in the next game")
    await cy.tap("Fibber")
    await ann.sees("Someone: Fibber", "#spoken")
    await bo.do("react", emoji="🔥")
    await ann.sees("Bo: On fire", "#spoken")
    await raise_by(bo, 1, 2)
    await play(ann)
    await ann.tap("Play again")
    await expect(cy.seat("Cy")).to_contain_text("You")


async def test_the_timer_ignores_a_wrong_clock_and_stops_for_a_pause(site):
    ann = await site.host("Ann")
    bo = await site.friend(ann.code, "Bo")
    await ann.page.clock.set_system_time(time.time() + 300)
    await ann.tap("Table settings", "120 s", "Close")
    await site.start(ann, "Ann", bo)
    timer = ann.page.get_by_role("timer")
    assert 80 < (before := int(await timer.inner_text())) <= 120
    await ann.page.clock.fast_forward(3000)
    assert before - 40 < int(await timer.inner_text()) <= before - 2

    await ann.tap("Menu", "Pause the game")
    await expect(ann.page.locator(".paused")).to_be_visible()
    await expect(timer.or_(ann.button("Bid"))).to_have_count(0)
    await ann.tap("Resume")
    await ann.bid(1, 2)
    await bo.until(lambda state: state["game"]["bids"])


async def test_a_labelled_stand_in_plays_for_an_absent_player_until_one_tap(site):
    ann = await site.host("Ann")
    bo = await site.guest(ann.code, "Bo")
    await site.start(ann, "Bo")
    await bo.open("how-to-play")
    await expect(ann.seat("Bo")).to_contain_text("Away")
    await ann.tap("Let a stand-in play for Bo")
    await ann.shows("turn")
    await expect(ann.seat("Bo")).to_contain_text("Stand-in")
    await bo.page.go_back()
    await bo.was_told("A stand-in is playing for Bo.")
    await bo.tap("Take my seat back")
    await expect(ann.seat("Bo")).not_to_contain_text("Stand-in")


async def test_a_timer_that_runs_out_is_announced_and_a_stand_in_moves(site):
    code, token = await site.room(site.server.url)
    host = await site.join(site.server.url, code, token)
    await host.do("sit", name="Ann")
    bo = await site.guest(code, "Bo")
    await host.do("set_table", turn_seconds=5)
    await host.do("start", opener=0)
    await bo.was_told("Ann ran out of time")
    assert (await host.until(lambda state: state["game"]["bids"]))["seats"][0]["stand_in"]


async def test_a_tv_runs_the_room_shows_no_hidden_die_and_can_pass_the_role_on(site):
    tv = await (await site.screen(TV)).open()
    await tv.tap("Host on this TV")
    await expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    ann = await site.guest(tv.code, "Ann")
    await tv.tap("Hard")
    await site.start(tv, "Ann")
    await tv.tap("Menu", "Players", "Options for Ann", "Make host")
    await ann.tap("Menu")
    await expect(ann.button("Pause the game")).to_be_visible()

    await ann.page.get_by_role("link", name="Show the TV view").click()
    for screen in (tv, ann):
        await screen.sees("Ann's turn")
        await expect(screen.page.locator(".dice")).to_have_count(0)
        assert screen.state["you"]["hand"] is None


async def test_names_are_shown_as_typed_and_keep_their_sentences_in_order(site):
    names = ["שרה", "<img src=x onerror=alert(1)>", "王", "👩‍👩‍👧 & \u202eco"]
    screen = await site.host(names[0])
    for name in names[1:]:
        await screen.add_person(name)
    await screen.tap("Add a player on this device")
    await screen.sheet.get_by_label("Name").fill(" 王\u200b")
    await screen.tap("Sit down")
    await screen.sees("the same name", "dialog")
    await screen.tap("Close")
    await site.start(screen, names[0])
    await expect(screen.page.locator(".plate bdi")).to_have_count(4)
    assert await screen.page.locator(".plate bdi").all_text_contents() == names
    await screen.tap("Pass to")
    await screen.bid(1, 2)
    caption = screen.page.locator(".caption")
    await expect(caption).to_have_text(phrase(f"{names[0]} bids"))
    await expect(caption.locator("bdi")).to_have_text(names[0])
