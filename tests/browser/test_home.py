"""The home page, and the ways into a room."""

import json
import time

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.asyncio(loop_scope="session")

PLACES = """() => [...document.querySelectorAll("button, input, .footer-links a")]
    .map((control) => JSON.stringify(control.getBoundingClientRect()))"""


async def remembering(site, visits, **options):
    screen = await site.screen(**options)
    saved = {f"liars-dice:room:{code}": json.dumps(visit) for code, visit in visits.items()}
    script = f"if (location.host && !localStorage.length) Object.assign(localStorage, {saved})"
    await screen.page.add_init_script(script)
    return screen


async def remembered(screen):
    keys = await screen.page.evaluate("Object.keys(localStorage)")
    return {key.removeprefix("liars-dice:room:") for key in keys}


def days_ago(days):
    return (time.time() - days * 24 * 3600) * 1000


async def test_every_running_game_is_listed_and_no_button_moves_when_they_arrive(site):
    rooms = [await site.room(site.server.url) for _ in range(6)]
    visits = {code: {"token": token, "at": days_ago(40)} for code, token in rooms}
    gone = {
        "BBBBB": {"token": "x", "at": days_ago(29)},
        "CCCCC": {"token": "x", "at": days_ago(31)},
    }
    screen = await remembering(site, visits | gone)
    held = []
    await screen.page.route("**/api/my-rooms", lambda route: held.append(route))
    async with screen.page.expect_request("**/api/my-rooms"):
        await screen.open()
    before = await screen.page.evaluate(PLACES)
    await screen.page.unroute("**/api/my-rooms")
    await expect(screen.page.get_by_role("link", name="Back to")).to_have_count(6)
    assert await screen.page.evaluate(PLACES) == before
    assert await remembered(screen) == {*visits, "BBBBB"}

    await screen.page.reload()
    await expect(screen.page.get_by_role("link", name="Back to")).to_have_count(6)
    await expect(screen.page.locator(".resume")).to_have_count(6)


async def test_a_game_is_listed_by_its_rivals(site):
    ann = await site.host("Ann")
    await site.friend(ann.code, "Bo")
    await ann.open()
    await expect(ann.page.locator(".resume small")).to_contain_text("Bo")
    await expect(ann.page.locator(".resume small")).not_to_contain_text("Ann")


async def test_a_failed_look_up_says_so_and_forgets_nothing(site):
    screen = await remembering(site, {"BBBBB": {"token": "x", "at": days_ago(99)}})
    screen.expects_network_errors = True
    await screen.page.route("**/api/my-rooms", lambda route: route.abort())
    await screen.open()
    await screen.was_told("Your games: The server is not answering")
    await screen.sees("BBBBB", ".resume")
    assert await remembered(screen) == {"BBBBB"}


async def test_join_takes_whatever_was_typed_or_pasted(site):
    code, _ = await site.room(site.server.url)
    screen = await site.screen()
    link = f"{screen.base}/r/{code}"
    for typed in (
        f"{link}/",
        f"{link}?from=https://chat.test/r/x#top",
        f"come to {link} tonight",
        f"\N{LEFT-TO-RIGHT MARK}{code[:2]}\N{EN DASH}{code[2:]}.",
        "".join(chr(ord(letter) + 0xFEE0) for letter in code),
    ):
        await screen.open()
        await screen.page.get_by_label("room code").fill(typed)
        await screen.tap("Join")
        await screen.sees("House rules")
        assert screen.page.url == link


async def test_a_mangled_address_opens_its_room_and_an_unknown_one_leads_home(site):
    code, _ = await site.room(site.server.url)
    screen = await site.screen()
    for path in (
        f"r/{code}.",
        f"r/{code})",
        f"R/{code}",
        f"r/{code.lower()}/",
        f"r/%E2%80%8E{code}",
    ):
        await screen.open(path)
        await screen.sees("House rules")
        assert screen.page.url == f"{screen.base}/r/{code}"
    screen.expects_network_errors = True
    for path, why in [("r/b-b", "There is no room"), ("nowhere/at/all", "There is no page")]:
        await screen.open(path)
        await screen.sees(why)
    await screen.page.get_by_role("link", name="Home").click()
    await screen.sees("Play the computer")


async def test_a_new_game_opens_one_socket_and_a_locked_room_is_asked_with_the_token(site):
    screen = await (await site.screen()).open()
    await screen.tap("Play the computer", "Start game")
    await screen.faces()
    welcomes = [frame for frame in screen.frames if frame["type"] == "welcome"]
    assert len(welcomes) == 1
    await screen.tap("Menu", "Table settings")
    await screen.page.get_by_role("switch", name="Lock the room").click()
    await screen.until(lambda state: state["table"]["locked"])
    screen.expects_network_errors = True
    asked = []
    screen.page.on("request", lambda request: "/games/" in request.url and asked.append(request))
    await screen.open(f"review/{screen.code}/1")
    await screen.until(lambda _: asked)
    assert asked[0].headers["room-token"] == welcomes[0]["token"]
    assert (await asked[0].response()).status == 200


async def test_a_solo_game_asks_for_little_and_its_menu_has_only_what_applies(site):
    screen = await (await site.screen()).open()
    await screen.tap("Play the computer")
    await expect(screen.sheet.locator("form :is(button, input, summary):visible")).to_have_count(10)
    await screen.button("Master").focus()
    for key in ("Tab", "Tab", "Enter", "Tab", "Enter"):
        await screen.page.keyboard.press(key)
    await expect(screen.sheet.locator("output")).to_have_text("4")
    await expect(screen.sheet.locator(".presets b").nth(1)).to_have_text("Party")
    await screen.tap("Party")
    await screen.sees("Rules and options Party", "dialog")
    await screen.tap("Start game")
    await screen.faces()
    await screen.tap("Menu")
    # The bots may have finished a round by themselves.
    await expect(screen.sheet.locator(".sheet-body > *", has_not_text="Last round")).to_have_text(
        ["Players", "Invite", "Table settings", "Language", "How to play", "Home", "End the game"]
    )


async def test_a_solo_players_speed_is_remembered_from_the_setup_and_from_the_table(site):
    screen = await (await site.screen()).open()

    async def speed_of_a_new_game(*taps):
        await screen.open()
        screen.state = {}
        await screen.tap(*taps)
        return (await screen.until(bool))["table"]["speed"]

    await screen.tap("Play the computer")
    await screen.page.get_by_text("Rules and options").click()
    await screen.choose("Speed", "Relaxed")
    assert await speed_of_a_new_game("Play the computer", "Start game") == "relaxed"
    await screen.faces()
    await screen.tap("Menu", "Table settings")
    await screen.choose("Speed", "Fast")
    await screen.until(lambda state: state["table"]["speed"] == "fast")
    assert await speed_of_a_new_game("Play the computer", "Start game") == "fast"
    assert await speed_of_a_new_game("Pass and play", "Start game") == "normal"


async def test_a_custom_number_of_dice_stays_in_its_own_way_to_play(site):
    screen = await (await site.screen()).open()
    await screen.tap("Play the computer")
    await screen.page.get_by_text("Rules and options").click()
    await screen.page.get_by_text("Custom").click()
    await screen.choose("Dice each", "2")
    for taps, dice in [
        (["Pass and play", "Start game"], 5),
        (["Invite friends"], 5),
        (["Play the computer", "Start game"], 2),
    ]:
        await screen.open()
        screen.state = {}
        await screen.tap(*taps)
        assert (await screen.until(bool))["rules"]["dice"] == dice


async def test_what_the_first_release_kept_in_the_browser_still_opens(site):
    code, token = await site.room(site.server.url)
    await site.seat_token(code, "Ann", token=token)
    rules = {"dice": 2, "ones": "aces", "exact": "calza", "palifico": "lenient"}
    kept = {
        "name": "Ann",
        "setup": {"level": "hard", "players": 4, "rules": rules, "names": ["Bo", "Cy"], "bots": 1},
        f"room:{code}": {"token": token, "at": days_ago(1), "shared": False, "notice": 0},
    }
    saved = {f"liars-dice:{key}": json.dumps(value) for key, value in kept.items()}
    screen = await (await site.screen()).open()
    await screen.page.evaluate("saved => void Object.assign(localStorage, saved)", saved)
    await screen.open()
    await screen.page.get_by_role("link", name="Back to your game").click()
    await expect(screen.seat("Ann")).to_contain_text("You · Host")

    await screen.open()
    await screen.tap("Pass and play")
    await expect(screen.page.get_by_label("Player 2")).to_have_value("Cy")
    await screen.tap("Close", "Play the computer", "Start game")
    state = await screen.until(lambda state: state["game"])
    added = {"raises": "any_face", "loss": "die", "points": 3, "opens": "loser"}
    assert state["rules"] == rules | added
    assert [seat["bot"] or seat["name"] for seat in state["seats"]] == ["Ann", *["hard"] * 3]


async def test_the_reload_for_a_new_build_keeps_a_seat_that_storage_refused(site):
    screen = await site.screen()
    await screen.page.add_init_script("Storage.prototype.setItem = () => { throw new Error(); }")
    await screen.open()
    await screen.tap("Invite friends")
    await screen.sit("Ann")
    loads = []

    def upgrade(frame):
        if frame["type"] == "welcome":
            frame["build"] = "newer"

    await screen.tamper(upgrade)
    screen.page.on("domcontentloaded", lambda page: loads.append(page))
    await screen.page.reload(wait_until="commit")
    await screen.until(lambda _: len(loads) == 2)
    await expect(screen.seat("Ann")).to_contain_text("You · Host")
