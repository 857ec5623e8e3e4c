"""Photographs one table on a TV and on three phones, for the README.

Run it as `python -m scripts.readme_picture`, with fonts for emoji, Chinese and Arabic installed.
"""

import asyncio
from io import BytesIO

from PIL import Image, ImageDraw

from tests.support.browser.screen import Screen, raise_by
from tests.support.browser.site import SeededServer, Site, chromium
from tests.support.processes import ROOT

NAMES = ["Ann", "小明", "Jonas", "ليلى", "Chloé", "Marco", "Lucía"]
BIDS = [(5, 3), (6, 4), (8, 3), (8, 6), (10, 4), (11, 5)]
# Each phone's owner, its language, and its top left corner in the picture.
PHONES = [("Lucía", "es", (28, 100)), ("小明", "zh", (1238, 100)), ("ليلى", "ar", (1518, 100))]
BEZEL = 8


async def mount(picture: Image.Image, screen: Screen, at: tuple[int, int], width: int) -> None:
    await screen.sees("Marco", ".middle")
    shot = Image.open(BytesIO(await screen.page.screenshot()))
    shot = shot.resize((width, width * shot.height // shot.width), Image.Resampling.LANCZOS)
    x, y = at
    case = (x - BEZEL, y - BEZEL, x + shot.width + BEZEL, y + shot.height + BEZEL)
    ImageDraw.Draw(picture).rounded_rectangle(case, 2 * BEZEL, "#050403", "#8a7a66", 2)
    picture.paste(shot, at)


async def photograph(site: Site) -> Image.Image:
    code, token = await site.room(site.server.url, exact="spot_on")
    host = await site.join(site.server.url, code, token)
    await host.do("sit", name=NAMES[0])
    devices = {NAMES[0]: host} | {name: await site.friend(code, name) for name in NAMES[1:]}
    await host.do("start", opener=0)
    for device, bid in zip(devices.values(), BIDS, strict=False):
        await device.until(lambda state: state["game"])
        await raise_by(device, *bid)

    picture = Image.new("RGB", (1800, 580), "#2e211a")
    tv = await (await site.screen((1280, 720))).open(f"tv/{code}")
    await mount(picture, tv, (312, 45), 896)
    for name, language, at in PHONES:
        phone = await site.screen(locale=language)
        await mount(picture, await phone.take_seat(code, devices[name].token, "Marco"), at, 254)
    return picture


async def main() -> None:
    with SeededServer("--no-rate-limits") as server:
        async with chromium() as browser, Site(browser, server) as site:
            picture = await photograph(site)
    picture.save(ROOT / "docs/images/screenshot.webp", quality=88)


if __name__ == "__main__":
    asyncio.run(main())
