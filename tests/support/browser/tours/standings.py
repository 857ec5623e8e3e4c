"""The standings of a club with more people than seats, on a phone and on the TV."""

from playwright.async_api import expect

from tests.support.browser.screen import TV
from tests.support.browser.tours.play import LONG_NAMES, hosted_room


async def play_a_game(device):
    await device.do("start", opener=device.state["seats"][0]["id"])
    await device.play()


async def a_clubs_standings(site, visit):
    code, host = await hosted_room(site, dice=1)
    await host.do("keep_room", name="The Thursday Night Liars Society")
    for name in LONG_NAMES[:11]:
        await host.do("sit", name=name)
    await host.do("add_bot", level="easy")
    await play_a_game(host)
    await host.do("rematch")
    await host.do("leave", seat=host.state["you"]["seats"][-1])
    await host.do("sit", name="Ann")
    await play_a_game(host)

    tv = await (await site.screen(TV)).open(f"tv/{code}")
    await tv.choose("What the TV shows", "Tonight")
    await visit("tv-standings-ending", tv)
    await host.do("rematch")
    await expect(tv.page.locator(".lobby")).to_be_visible()
    await tv.choose("What the TV shows", "Tonight")
    await visit("tv-standings-lobby", tv)
    await tv.page.close()

    phone = await (await site.screen()).take_seat(code, host.token)
    await phone.tap("Standings")
    await phone.sees("Game 2", "dialog")
    await visit("standings", phone)
    await phone.press(phone.sheet.locator("button.entrant:has(.medal)").first)
    await phone.sees("Head-to-head", "dialog")
    await visit("standings-player", phone)
    await phone.tap("Back", "Strike the whole night")
    await visit("standings-strike-night", phone)
