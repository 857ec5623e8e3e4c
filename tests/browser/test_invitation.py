"""The invitation holds an address that a phone can reach."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import TV

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def invites_to(screen, base):
    await screen.until(bool)
    link = f"{base}/r/{screen.code}"
    await expect(screen.page.locator(".address")).to_have_text(link)
    qr = screen.page.get_by_role("img", name="QR code")
    assert parse_qs(urlsplit(await qr.get_attribute("src")).query) == {"url": [link]}
    await qr.evaluate("image => image.decode()")


async def lobby_on(site, host, **addresses):
    screen = await site.screen(base=f"http://{host}:{site.server.port}")
    answer = {"public_url": None, "lan_url": None, **addresses}
    await screen.page.route("**/api/server", lambda route: route.fulfill(json=answer))
    await screen.open()
    await screen.tap("Invite friends")
    return screen


async def test_the_pages_own_address_is_copied_with_no_clipboard_api(site):
    screen = await lobby_on(site, "table.test")
    await invites_to(screen, screen.base)
    await screen.tap("Copy link")
    await screen.was_told("Link copied")
    await screen.page.get_by_label("Your name").press("Control+V")
    await expect(screen.page.get_by_label("Your name")).to_have_value(screen.page.url)


async def test_the_public_url_comes_first(site):
    screen = await lobby_on(site, "table.test", public_url="https://example.org/dice")
    await invites_to(screen, "https://example.org/dice")


async def test_localhost_gives_way_to_the_lan_address(site):
    screen = await lobby_on(site, "localhost", lan_url="http://192.0.2.7:8000")
    await invites_to(screen, "http://192.0.2.7:8000")


async def test_with_no_better_address_the_lobby_asks_for_one_and_remembers_it(site):
    screen = await lobby_on(site, "localhost")
    await screen.sees("Phones cannot open")
    await expect(screen.page.locator(".qr")).to_have_count(0)
    for typed in ("127.0.0.1", "192.168.1.20"):
        await screen.page.get_by_label("Address for phones").fill(typed)
        await screen.tap("Use")
        if typed == "127.0.0.1":
            await screen.sees("That address works only on the computer itself")
    await invites_to(screen, f"http://192.168.1.20:{site.server.port}")
    await screen.answered()
    await screen.open()
    screen.state = {}
    await screen.tap("Invite friends")
    await invites_to(screen, f"http://192.168.1.20:{site.server.port}")


async def test_the_tv_follows_the_hosts_address_and_has_no_way_to_change_it(site):
    tunnel = "https://four-odd-words.trycloudflare.com"
    ann, tv = await site.host("Ann"), await site.screen(TV)
    await site.friend(ann.code, "Bo")
    await tv.open(f"tv/{ann.code}")
    await tv.sees("Works for people on this Wi-Fi")
    await expect(tv.page.locator(".reach button")).to_have_count(0)
    await ann.tap("Friends somewhere else?")
    await ann.page.get_by_label("Paste the address").fill("four-odd-words.trycloudflare.com/ ")
    await ann.page.keyboard.press("Enter")
    await invites_to(tv, tunnel)
    await tv.sees("Works for anyone")
    await expect(tv.page.locator(".reach button")).to_have_count(0)
    await ann.tap("Change address", "Stop using")
    await invites_to(tv, tv.base)

    await ann.tap("Start game")
    await ann.shows(re.compile("turn|waiting"))
    await ann.tap("Menu", "Invite", "Friends somewhere else?", "Use the last address")
    await invites_to(ann, tunnel)
    await expect(tv.page.locator(".join .qr")).to_have_attribute(
        "src", re.compile("four-odd-words")
    )
