"""A whole game in each way to play, from the home page on."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import phrase, play
from tests.support.browser.site import SeededServer

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def with_dice(screen, count):
    await screen.page.get_by_text("Custom").click()
    await screen.choose("Dice each", str(count))


async def test_a_game_against_the_computer_is_two_taps_away(site):
    screen = await (await site.screen()).open()
    await screen.tap("Play the computer", "Start game")
    assert len(await screen.faces()) == 5
    assert [seat["bot"] for seat in screen.state["seats"]] == [None, "medium", "medium"]
    assert await screen.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]


async def test_one_person_plays_master_to_the_end_and_again(site):
    screen = await (await site.screen()).open()
    await screen.tap("Play the computer", "Master")
    await screen.choose("Players, counting you", "Fewer")
    await screen.page.get_by_text("Choose a rival").first.click()
    await screen.tap("Waffles")
    await screen.page.get_by_text("Rules and options").click()
    await screen.tap("No wilds")
    await with_dice(screen, 2)
    await screen.tap("Start game")
    await play(screen)

    you, bot = screen.state["seats"]
    assert (bot["bot"], screen.state["rules"]["ones"]) == ("master", "plain")
    assert bot["character"] == "waffles"
    await screen.sees("You win!" if you["dice"] else f"{bot['name']} wins!")
    await expect(screen.page.get_by_role("img", name="1 win")).to_have_count(1)
    await screen.tap("Play again")
    assert len(await screen.faces()) == 2
    assert screen.state["game"]["number"] == 2


async def test_two_people_and_a_bot_pass_one_device_to_the_end(site):
    screen = await (await site.screen()).open()
    await screen.tap("Pass and play")
    await screen.page.get_by_label("Player 1").fill("Ann")
    await screen.page.get_by_label("Player 2").fill("Bo")
    await screen.choose("Computer players", "1")
    await screen.page.get_by_text("Rules and options").click()
    await with_dice(screen, 2)
    await screen.tap("Start game")
    await screen.shows("cover")
    await play(screen)

    seats = screen.state["seats"]
    assert [seat["name"] for seat in seats if not seat["bot"]] == ["Ann", "Bo"]
    await screen.sees(f"{next(seat['name'] for seat in seats if seat['dice'])} wins!")
    await expect(screen.page.locator("#spoken")).not_to_contain_text("You")


async def test_a_big_table_on_one_device_is_offered_party_while_the_rules_are_folded(site):
    screen = await (await site.screen()).open()
    await screen.tap("Pass and play", *["Add a"] * 4)
    await expect(screen.page.locator(".presets")).to_be_hidden()
    await screen.press(screen.page.locator(".suggestion button"))
    await screen.sees("Party", ".options > summary")
    await screen.tap("Start game")
    assert (await screen.until(lambda state: state["game"]))["rules"]["loss"] == "race"


async def test_friends_join_by_link_and_by_code_play_to_the_end_and_rematch(site):
    ann = await (await site.screen()).open()
    await ann.tap("Invite friends")
    await ann.sit("Ann")
    await with_dice(ann, 1)
    bo = await site.screen()
    await bo.page.goto(await ann.page.locator(".address").inner_text())
    await bo.sit("Bo")
    cy = await (await site.screen()).open()
    await cy.page.get_by_label("room code").fill(f"{ann.code[:2]}-{ann.code[2:]} ".lower())
    await cy.tap("Join")
    await cy.sit("Cy")
    await ann.tap("Easy", "Start game")
    await play(ann, bo, cy)

    for screen in (ann, bo, cy):
        own = screen.state["you"]["seats"]
        winner = next(seat for seat in screen.state["seats"] if seat["dice"])
        await screen.sees("You win!" if [winner["id"]] == own else f"{winner['name']} wins!")
        hands = [frame["you"]["hand"] for frame in screen.frames if frame["type"] == "state"]
        assert {hand["seat"] for hand in hands if hand} == set(own)
    await ann.tap("Play again")
    await bo.sees("Waiting for Ann to start")
    await expect(bo.seat(winner["name"])).to_contain_text(phrase("1 win"))


async def test_whoever_is_out_can_skip_to_the_result(site):
    site.server = site.enter_context(SeededServer("--pace", "100"))
    ann = await site.host("Ann")
    bo, cy = await site.friend(ann.code, "Bo"), await site.friend(ann.code, "Cy")
    await site.start(ann, "Bo", bo, cy)
    await bo.do("leave")
    await cy.do("leave")
    await expect(ann.seat("Cy")).to_contain_text("Left")
    await expect(ann.button("Skip")).to_have_count(0)
    await ann.tap("Menu", "Players", "Options for Ann", "Give up this seat", "Give up this seat")
    await ann.tap("Skip to the result")
    await ann.sees("wins!")


async def test_a_refused_name_or_code_is_explained_and_nothing_typed_is_lost(site):
    screen = await (await site.screen()).open()
    screen.expects_network_errors = True
    await screen.page.get_by_label("room code").fill("BBBBB")
    await screen.tap("Join")
    await screen.sees("There is no room with that code")
    await expect(screen.page.get_by_label("room code")).to_have_value("BBBBB")

    await screen.tap("Pass and play")
    for second, why in [("ANN", "the same name"), ("x" * 33, "1 to 32 characters")]:
        await screen.page.get_by_label("Player 1").fill("Ann")
        await screen.page.get_by_label("Player 2").fill(second)
        await screen.tap("Start game")
        await screen.sees(why, "dialog")
        await expect(screen.page.get_by_label("Player 2")).to_have_value(second)


async def test_the_home_page_offers_this_devices_games_and_forgets_dead_ones(site):
    screen = await (await site.screen()).open()
    await screen.tap("Invite friends")
    await screen.sit("Ann")
    await screen.page.evaluate("""localStorage["liars-dice:room:BBBBB"] = '{"at": 1}'""")
    await screen.open()
    await screen.page.get_by_role("link", name="Back to your game").click()
    await expect(screen.seat("Ann")).to_contain_text("You")
    assert await screen.page.evaluate("localStorage['liars-dice:room:BBBBB']") is None

    await screen.open()
    await screen.tap("Invite friends")
    await expect(screen.seat("Ann")).to_contain_text("You")
    await screen.open(f"r/{(await site.room(site.server.url))[0]}")
    await expect(screen.page.get_by_label("Your name")).to_have_value("Ann")
