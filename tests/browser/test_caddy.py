"""Friends in other homes, through a real Caddy with the Caddyfile that compose uses."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import play
from tests.support.caddy import Caddy

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def test_a_host_at_home_pastes_the_address_and_plays_a_friend_who_follows_the_link(site):
    caddy = site.enter_context(Caddy(site.server.port))
    ann = await site.host("Ann", dice=1)
    await ann.sees("Works for people on this Wi-Fi")
    await ann.tap("Friends somewhere else?")
    await ann.tap("Copy command")
    field = ann.page.get_by_label("Paste the address")
    await field.press("Control+V")
    await expect(field).to_have_value(
        f"cloudflared tunnel --url http://127.0.0.1:{site.server.port}"
    )
    await field.fill(f"INF |  {caddy.url()}/      |")
    await ann.tap("Use")
    await ann.sees("Works for anyone")

    bo = await site.screen(base=caddy.url(), ignore_https_errors=True)
    await bo.page.goto(await ann.page.locator(".address").inner_text())
    await bo.sit("Bo")
    await expect(bo.page.locator(".address")).to_have_text(f"{caddy.url()}/r/{ann.code}")
    await ann.tap("Start game")
    await play(ann, bo)
    await bo.sees("win")
