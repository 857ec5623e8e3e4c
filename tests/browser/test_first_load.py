"""What the client costs on the wire, headers included."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from liars_dice.web.assets import Assets
from tests.support.devices import PATIENCE_S

pytestmark = pytest.mark.asyncio(loop_scope="session")

BUDGET = 170_000
NAMED_MODULES = """[...document.querySelectorAll("script[src], [rel=modulepreload]")]
    .map((element) => element.src ?? element.href)"""
PICTURES_LOADED = "Promise.all([...document.images].map((image) => image.decode()))"
LOBBY_LOADED = """import(clientUrl("ui/room/lazy-parts.js"))
    .then(({lobbyPart}) => lobbyPart.ready()).then(Boolean)"""
FONTS = "[...document.fonts].map((face) => face.status)"


async def watch(screen):
    """Each response as Chromium's network layer saw it."""
    devtools = await screen.page.context.new_cdp_session(screen.page)
    responses, noted = {}, asyncio.Event()

    def note(event, **facts):
        responses.setdefault(event["requestId"], {}).update(facts)
        noted.set()

    def fetched():
        return {
            key: found
            for key, found in responses.items()
            if found.get("url", "").startswith("http")
        }

    for name, facts in {
        "requestWillBeSent": lambda event: {"url": event["request"]["url"]},
        "responseReceived": lambda event: {"status": event["response"]["status"]},
        "loadingFinished": lambda event: {"bytes": event["encodedDataLength"]},
        "loadingFailed": lambda event: {"status": event["errorText"], "bytes": 0},
    }.items():
        devtools.on(f"Network.{name}", lambda event, facts=facts: note(event, **facts(event)))
    await devtools.send("Network.enable")

    async def take():
        await screen.page.wait_for_load_state("networkidle")
        async with asyncio.timeout(PATIENCE_S):
            # A page is idle only once, and the bots' portraits come after that. Asking through
            # DevTools puts the answer behind the news of their requests.
            asked = {"expression": PICTURES_LOADED, "awaitPromise": True}
            await devtools.send("Runtime.evaluate", asked)
            while not all("bytes" in found for found in fetched().values()):
                noted.clear()
                await noted.wait()
        # A status may arrive before its request's address, so the rest are kept.
        return [responses.pop(key) for key in fetched()]

    return take


def heaviest_language():
    """Languages differ on the wire only in their words."""
    sizes = {
        found[1]: len(asset.gzipped)
        for name, asset in Assets("").static.items()
        if (found := re.fullmatch(r"locales/([^/]+)\.ftl", name))
    }
    return max(sizes, key=sizes.get)


async def test_the_first_visit_fits_the_budget_and_the_next_asks_only_for_the_page(site):
    language = heaviest_language()
    screen = await site.screen(locale=language)
    page, take = screen.page, await watch(screen)
    await screen.open()
    await expect(page.locator(".mode-bot")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", language)
    first = await take()
    modules = {found["url"] for found in first if found["url"].endswith(".js")}
    assert modules == set(await page.evaluate(NAMED_MODULES))
    await page.locator(".mode-bot").click()
    await screen.sheet.locator(".primary").click()
    await expect(screen.hand).to_have_count(5)
    first += await take()
    total = sum(response["bytes"] for response in first)
    print(f"From the home page into a game in {language}: {total} bytes in {len(first)} responses")
    assert {response["status"] for response in first} <= {200, 201}
    assert 30_000 < total <= BUDGET
    assert await screen.page.evaluate(FONTS) == ["loaded", "unloaded"]
    assert not [found for found in first if "preview" in found["url"]]

    await screen.page.evaluate("localStorage.clear()")
    await screen.open()
    await expect(page.locator(".mode-bot")).to_be_visible()
    again = await take()
    print(f"Again: {sum(response['bytes'] for response in again)} bytes")
    assert [found["url"] for found in again if found["bytes"]] == [page.url]


async def solo_game(site):
    screen = await site.screen()
    await screen.open()
    await screen.tap("Play the computer", "Start game")
    await expect(screen.hand).to_have_count(5)
    return screen


async def test_a_part_that_cannot_load_says_so_and_comes_on_another_try(site):
    screen = await solo_game(site)
    screen.expects_network_errors = True
    await screen.page.route("**/static/**", lambda route: route.abort())
    await screen.tap("Menu", "Players")
    await screen.sees("The server is not answering", ".toasts")
    await screen.tap("End the game", "End the game")
    await screen.sees("The server is not answering", ".problem")
    await screen.page.unroute("**/static/**")
    await screen.tap("Try again")
    await screen.sees("Start game", ".lobby")


async def test_a_sheet_does_not_open_late_for_a_player_who_has_moved_on(site):
    screen, held = await solo_game(site), asyncio.Queue()
    await screen.page.route("**/lobby/lobby.css", lambda route: held.put_nowait(route))
    await screen.tap("Menu", "Players", "Close")
    await (await held.get()).continue_()
    await screen.page.evaluate(LOBBY_LOADED)
    await expect(screen.sheet).to_be_hidden()
