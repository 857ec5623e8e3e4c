"""What the client costs on the wire, headers included."""

import asyncio

import pytest
from playwright.async_api import expect

from liars_dice.web.assets import Assets
from tests.support.devices import PATIENCE_S
from tests.support.processes import ROOT

pytestmark = pytest.mark.asyncio(loop_scope="session")

BOX_REQUESTS, BOX_BYTES, SECOND_VISIT_REQUESTS = 30, 100_000, 3
GAME_BYTES = 155_000
ROOM_PAGE = "pages/room.js"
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

    def fetched(but):
        return {
            key: found
            for key, found in responses.items()
            if found.get("url", "").startswith("http") and not found["url"].endswith(but)
        }

    for name, facts in {
        "requestWillBeSent": lambda event: {"url": event["request"]["url"]},
        "responseReceived": lambda event: {"status": event["response"]["status"]},
        "loadingFinished": lambda event: {"bytes": event["encodedDataLength"]},
        "loadingFailed": lambda event: {"status": event["errorText"], "bytes": 0},
    }.items():
        devtools.on(f"Network.{name}", lambda event, facts=facts: note(event, **facts(event)))
    await devtools.send("Network.enable")

    async def take(but=()):
        if not but:
            await screen.page.wait_for_load_state("networkidle")
        async with asyncio.timeout(PATIENCE_S):
            # A page is idle only once, and the bots' portraits come after that. Asking through
            # DevTools puts the answer behind the news of their requests.
            asked = {"expression": PICTURES_LOADED, "awaitPromise": True}
            await devtools.send("Runtime.evaluate", asked)
            while not all("bytes" in found for found in fetched(but).values()):
                noted.clear()
                await noted.wait()
        # A status may arrive before its request's address, so the rest are kept.
        return [responses.pop(key) for key in fetched(but)]

    return take, devtools


@pytest.fixture(scope="module")
def assets():
    return Assets("")


@pytest.fixture(scope="module")
def language(assets):
    """The heaviest. Languages differ on the wire only in the page and their words."""

    def size(tag):
        return len(assets.page("", tag).gzipped) + len(assets.static[f"locales/{tag}.ftl"].gzipped)

    return max((folder.name for folder in (ROOT / "client/locales").iterdir()), key=size)


def downloads(responses):
    """Those that did not come from the browser's cache."""
    return [found for found in responses if found["bytes"]]


async def test_the_name_box_fits_its_budget_and_so_does_a_second_visit(site, assets, language):
    code, _ = await site.room(site.server.url)
    screen = await site.screen(locale=language)
    page, (take, devtools) = screen.page, await watch(screen)
    # The room's code is held back, so all that is fetched is what the box needs.
    held = asyncio.Queue()
    devtools.on("Fetch.requestPaused", held.put_nowait)
    await devtools.send("Fetch.enable", {"patterns": [{"urlPattern": f"*/{ROOM_PAGE}"}]})
    await screen.open(f"r/{code}")
    await expect(page.locator(".welcome input")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", language)
    await held.get()
    first = await take(but=ROOM_PAGE)
    modules = {found["url"] for found in first if found["url"].endswith(".js")}
    assert modules == set(await page.evaluate(NAMED_MODULES))
    # A phone also asks for these, and a browser with no window does not.
    unasked = [assets.static[name] for name in ("art/icon.svg", f"{language}.webmanifest")]
    sizes = [found["bytes"] for found in first] + [len(file.body) + 600 for file in unasked]
    print(f"The name box in {language}: {sum(sizes)} bytes in {len(sizes)} responses")
    assert {found["status"] for found in first} == {200}
    assert len(sizes) <= BOX_REQUESTS
    assert 30_000 < sum(sizes) <= BOX_BYTES

    await devtools.send("Fetch.disable")
    await expect(page.locator(".qr")).to_be_visible()
    await take()
    await page.goto("about:blank")
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    await screen.open(f"r/{code}")
    await expect(page.locator(".qr")).to_be_visible()
    again = [found["url"] for found in downloads(await take())] + sockets
    assert page.url in again
    assert len(again) <= SECOND_VISIT_REQUESTS, again


async def test_the_way_into_a_first_game_fits_its_budget_and_is_then_cached(site, language):
    screen = await site.screen(locale=language)
    page, (take, _) = screen.page, await watch(screen)
    await screen.open()
    await expect(page.locator(".mode-bot")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", language)
    await page.locator(".mode-bot").click()
    await expect(screen.hand).to_have_count(3)
    await expect(page.locator(".greeting")).to_be_visible()
    first = await take()
    total = sum(response["bytes"] for response in first)
    print(f"From the home page into a game in {language}: {total} bytes in {len(first)} responses")
    assert {response["status"] for response in first} <= {200, 201}
    assert 30_000 < total <= GAME_BYTES
    assert await screen.page.evaluate(FONTS) == ["loaded", "unloaded"]
    assert not [found for found in first if "preview" in found["url"]]

    await screen.page.evaluate("localStorage.clear()")
    await screen.open()
    await expect(page.locator(".mode-bot")).to_be_visible()
    again = await take()
    print(f"Again: {sum(response['bytes'] for response in again)} bytes")
    assert [found["url"] for found in downloads(again)] == [page.url]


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
