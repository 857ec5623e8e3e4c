"""Behind scripts/screenshots: every screen at every size."""

import asyncio
import sys

from tests.browser.house import House, chromium
from tests.browser.screens import DESKTOP, PHONE, SIDEWAYS, SMALL, TABLET, TV
from tests.browser.tour import TOURS
from tests.support.processes import ROOT, GameServer

FOLDER = ROOT / "screenshots"
TALL = (390, 780)


def sizes_for(name):
    if name.startswith("tv-"):
        return [TV]
    return (
        [SMALL, SIDEWAYS, DESKTOP] if name.startswith("eight-") else [PHONE, TALL, TABLET, DESKTOP]
    )


async def photograph(name, screen):
    usual = screen.page.viewport_size
    for width, height in sizes_for(name):
        await screen.page.set_viewport_size({"width": width, "height": height})
        whole = not await screen.sheet.is_visible()
        await screen.page.screenshot(path=FOLDER / f"{name}-{width}.png", full_page=whole)
    await screen.page.set_viewport_size(usual)


async def main(wanted):
    with GameServer("--pace", "0", "--no-rate-limits") as server:
        async with chromium() as browser:
            for tour in TOURS:
                if not wanted or tour.__name__ in wanted:
                    async with House(browser, server) as house:
                        try:
                            await tour(house, photograph)
                        finally:
                            print(tour.__name__, *house.faults(), sep="\n  ")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
