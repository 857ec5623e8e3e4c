"""The game behind a real nginx, with the configuration that the docs show."""

import pytest
from playwright.async_api import expect

from tests.support.browser.nginx import Nginx, screen_behind
from tests.support.browser.screen import play
from tests.support.browser.site import SeededServer

pytestmark = pytest.mark.asyncio(loop_scope="session")


@pytest.fixture(scope="module")
def under_dice():
    with SeededServer("--pace", "0", "--root-path", "/dice") as server:
        yield server


async def test_a_whole_game_runs_over_tls_under_a_sub_path(site, under_dice):
    nginx = site.enter_context(Nginx(under_dice.port))
    ann, bo = await screen_behind(site, nginx), await screen_behind(site, nginx)
    await ann.open()
    await ann.tap("Invite friends")
    await ann.sit("Ann")
    await expect(ann.page.locator(".address")).to_have_text(f"{ann.base}/r/{ann.code}")
    await ann.page.get_by_role("img", name="QR code").evaluate("image => image.decode()")
    await bo.page.goto(await ann.page.locator(".address").inner_text())
    await bo.sit("Bo")
    await ann.page.get_by_text("Custom").click()
    await ann.choose("Dice each", "2")
    await ann.tap("Start game")
    await play(ann, bo)
    await bo.page.get_by_role("link", name="Review").click()
    await bo.sees("Round 1 of")
    assert bo.page.url == f"{bo.base}/review/{ann.code}/1"


@pytest.mark.parametrize(
    ("headers", "cause"),
    [("Upgrade|Connection", "dropping the WebSocket headers"), ("Host", "the Host header")],
)
async def test_the_page_names_the_headers_that_a_proxy_drops(site, under_dice, headers, cause):
    screen = await screen_behind(site, site.enter_context(Nginx(under_dice.port, headers)))
    screen.expects_network_errors = True
    code, _ = await site.room(f"{under_dice.url}/dice")
    await screen.open(f"r/{code}")
    await screen.sees(cause)
    await screen.open()
    await screen.tap("Play the computer", "Start game")
    await screen.sees(cause, "body")
