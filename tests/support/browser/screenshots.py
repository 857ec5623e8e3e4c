"""Photographs every screen at every size, enlarged and in forced colours."""

import asyncio
from argparse import ArgumentParser
from functools import partial

from tests.support.browser.display_settings import (
    ENLARGED,
    USUAL_FONT,
    WIDE_FONT,
    forced_colours,
    resizing,
)
from tests.support.browser.languages import TAGS, translating
from tests.support.browser.layout import misfits
from tests.support.browser.screen import DESKTOP, PHONE, SIDEWAYS, SMALL, TABLET, TV
from tests.support.browser.site import SeededServer, Site, chromium
from tests.support.browser.tours.coaching import a_coached_game
from tests.support.browser.tours.play import TOURS
from tests.support.browser.tours.solo import SOLO_TOURS
from tests.support.browser.tours.standings import a_clubs_standings
from tests.support.browser.tours.tournament import TOURNAMENT_TOURS
from tests.support.browser.tours.tv import a_crowded_tv
from tests.support.processes import ROOT

FOLDER = ROOT / "screenshots"
TALL = (390, 780)
ALL_TOURS = {
    tour.__name__: tour
    for tour in [
        *TOURS,
        *SOLO_TOURS,
        *TOURNAMENT_TOURS,
        a_coached_game,
        a_crowded_tv,
        a_clubs_standings,
    ]
}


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


async def proofread(tags, name, screen):
    """Takes the tightest size in each language, and prints what does not fit there."""
    page, whole = screen.page, not await screen.sheet.is_visible()
    size = TV if name.startswith("tv-") else SMALL
    async with resizing(page) as resize, translating(page) as translate:
        await resize(size)
        for tag in tags:
            await translate(tag)
            await page.screenshot(path=FOLDER / tag / f"{name}.png", full_page=whole)
            found = await misfits(page)
            await page.evaluate(WIDE_FONT)
            wide = [
                f"{fault}, in a wide font" for fault in await misfits(page) if fault not in found
            ]
            await page.evaluate(USUAL_FONT)
            for fault in found + wide:
                print(f"{tag}/{name}: {fault}", flush=True)


async def main(wanted, look):
    with SeededServer("--pace", "0", "--no-rate-limits") as server:
        async with chromium() as browser:
            for name in wanted:
                async with Site(browser, server) as site:
                    try:
                        await ALL_TOURS[name](site, look)
                    finally:
                        print(name, *site.faults(), sep="\n  ", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser("scripts/screenshots", description=__doc__)
    parser.add_argument("tours", nargs="*", metavar="TOUR", help=", ".join(ALL_TOURS))
    parser.add_argument(
        "--lang",
        metavar="de,ar",
        help="take only 320x568 and the TV, into screenshots/TAG/, and print what does not fit",
    )
    asked = parser.parse_args()
    tags = asked.lang.split(",") if asked.lang else []
    if unknown := [*set(asked.tours) - set(ALL_TOURS), *set(tags) - set(TAGS)]:
        parser.error(f"no such tour or language: {', '.join(unknown)}")
    asyncio.run(main(asked.tours or ALL_TOURS, partial(proofread, tags) if tags else photograph))
