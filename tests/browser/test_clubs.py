"""A club from the game that starts it to its deletion."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import TV, call_by, play

pytestmark = pytest.mark.asyncio(loop_scope="session")

CLUB = "<Thursday> Liars"


async def private_link(screen):
    return await screen.page.locator(".private-link p").inner_text()


async def menu_lines(screen):
    await screen.tap("Menu")
    lines = await screen.sheet.locator(".item").all_inner_texts()
    await screen.tap("Close")
    return lines


async def test_a_club_is_kept_returned_to_recovered_and_deleted(site):
    ann = await site.host("Ann", dice=1)
    code = ann.code
    bo = await site.friend(code, "Bo")
    await site.start(ann, "Ann", bo)
    await ann.bid(2, 6)
    await call_by(bo)
    await play(ann)

    await ann.tap("Keep this table", "Start the club")
    await ann.sees("A name needs", "dialog")
    await ann.page.get_by_label("Club name").fill(CLUB)
    await ann.tap("Start the club")
    first_link = await private_link(ann)
    assert first_link.startswith(f"{ann.base}/r/{code}#organiser=")
    await ann.tap("Copy private link")
    await ann.was_told("Link copied")
    await ann.tap("Close", "Play again")
    await ann.sees(CLUB, "h1")
    assert CLUB in await ann.page.title()
    invitation = f"{ann.base}/r/{code}#invite={ann.state['table']['club']['invite']}"
    await expect(ann.page.locator(".address")).to_have_text(invitation)

    # Leaving the table keeps the club, the role and the name.
    await bo.do("leave")
    await bo.socket.close()
    await ann.until(lambda state: len(state["seats"]) == 1 and not state["table"]["watchers"])
    await ann.tap("Menu", "Leave the room", "Leave the room")
    await ann.sees("Your clubs")
    await ann.press(ann.page.get_by_role("link", name=CLUB))
    await expect(ann.button("Sit down as Ann")).to_be_visible()

    # Bo has a new phone. He runs the night, which does not make him an organiser.
    phone = await (await site.screen()).open(f"r/{code}")
    await phone.tap("Bo")
    await phone.until(lambda state: state["you"]["host"])
    assert not {"Club", "Keep this table"} & set(await menu_lines(phone))
    await ann.tap("Sit down as Ann", "Menu", "Club", "Take over as host")
    await ann.until(lambda state: state["you"]["host"] and state["you"]["seats"])

    await ann.tap("Menu", "Club", "Organiser's link", "Make a new link", "Make a new link")
    link = await private_link(ann)
    laptop = await site.screen(TV)
    await laptop.page.goto(first_link)
    await laptop.was_told("has been replaced")
    await laptop.sees("Pull up a chair")
    assert "Club" not in await menu_lines(laptop)
    await laptop.open()
    await laptop.page.get_by_label("Room code").fill(f"Keep this: {link}.")
    await laptop.tap("Join")
    await laptop.was_told("now an organiser")
    await expect(laptop.page).to_have_url(invitation)
    await laptop.tap("Menu", "Club", "Organiser's link")
    assert await private_link(laptop) == link

    await laptop.open(f"tv/{code}")
    await laptop.tap("Menu", "Club", "Organiser's link")
    await laptop.sees("never shows it", "dialog")
    assert link.split("=")[1] not in await laptop.page.content()

    await ann.tap("Close", "Menu", "Club", "Start a new season", "Start a new season")
    await ann.was_told("The season starts")
    standings = await site.get(f"{site.server.url}/api/rooms/{code}/standings", bo.token)
    assert standings.json()["season"] == 2
    await ann.tap("Menu", "Club")
    await ann.page.get_by_label("Club name").fill("Friday Liars")
    await ann.tap("Rename")
    await phone.sees("Friday Liars", "h1")

    await ann.tap("Menu", "Club", "Delete the club", "Delete the club")
    for screen in (ann, phone, laptop):
        await screen.sees("The club Friday Liars is gone")
    assert "Connection lost" not in await ann.page.evaluate("toasted.join()")
    await phone.press(phone.page.get_by_role("link", name="Home"))
    await phone.sees("Play the computer")
    await expect(phone.page.locator(".clubs")).to_have_count(0)


async def test_a_club_with_nobody_in_it_opens_to_its_link_and_not_to_its_code(site):
    code, token = await site.room(site.server.url)
    ann = await site.join(site.server.url, code, token)
    invite = (await ann.do("keep_room", name=CLUB))["table"]["club"]["invite"]
    await ann.socket.close()
    phone, tv = await site.screen(), await site.screen(TV)
    await tv.open(f"tv/{code}")
    await phone.open(f"r/{code}")
    for screen in (phone, tv):
        await screen.sees("Ask a member for its link")
    await phone.open(f"r/{code}#invite={invite}")
    await phone.sit("Bo")
    await tv.sees(CLUB, "h1")
    assert invite in await phone.page.locator(".qr").get_attribute("src")
    assert invite not in await tv.page.content()
