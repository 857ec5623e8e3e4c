"""Behind scripts/screenshots: every screen at every size, enlarged and in forced colours."""

import asyncio
import sys

from tests.browser.eyes import ENLARGED, forced_colours, resizing
from tests.browser.house import House, SeededServer, chromium
from tests.browser.screens import DESKTOP, PHONE, SIDEWAYS, SMALL, TABLET, TV
from tests.browser.standings_tour import a_clubs_standings
from tests.browser.tour import TOURS
from tests.browser.tv_tour import a_crowded_tv
from tests.support.processes import ROOT

FOLDER = ROOT / "screenshots"
TALL = (390, 780)


def sizes_for(name):
    if name.startswith("tv-"):
        return [TV]
    return (
        [SMALL, SIDEWAYS, DESKTOP] if name.startswith("twelve-") else [PHONE, TALL, TABLET, DESKTOP]
    )


async def photograph(name, screen):
    page, whole = screen.page, not await screen.sheet.is_visible()

    async def take(way):
        await page.screenshot(path=FOLDER / f"{name}-{way}.png", full_page=whole)

    async with forced_colours(page, "light"):
        await take("forced")
    async with resizing(page) as resize:
        for size in sizes_for(name):
            await resize(size)
            await take(size[0])
        if not name.startswith("tv-"):
            # Large text has the same layout, but a full-page picture resets the font size.
            await resize(*ENLARGED["zoom-200"])
            await take("zoom-200")


async def main(wanted):
    with SeededServer("--pace", "0", "--no-rate-limits") as server:
        async with chromium() as browser:
            for tour in [*TOURS, a_crowded_tv, a_clubs_standings]:
                if not wanted or tour.__name__ in wanted:
                    async with House(browser, server) as house:
                        try:
                            await tour(house, photograph)
                        finally:
                            print(tour.__name__, *house.faults(), sep="\n  ")


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
