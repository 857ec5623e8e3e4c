"""Films a showdown: as filmstrips into screenshots/, or as the README's animation.

Run it as `python -m scripts.film_showdown`.
"""

import asyncio
from argparse import ArgumentParser, Namespace

from tests.support.browser.showdowns import before_a_call, film, strip_of
from tests.support.browser.site import SeededServer, Site, chromium
from tests.support.processes import ROOT

SIZES = {"small": (320, 568), "phone": (390, 844), "tv": (1280, 720)}
README_FRAME_MS = 50


async def filmstrip(site: Site, size: str, seats: int, asked: Namespace) -> None:
    rules = {"loss": asked.loss, "points": 10, "dice": asked.dice}
    screen, call, ann = await before_a_call(site, seats, SIZES[size], size == "tv", **rules)
    frames = await film(screen, asked.every, asked.every)
    await call()
    if screen.state["phase"] == "guessing":
        frames += await film(screen, 1600, 800)
        await ann.do("guess", turn=ann.turn, seat=0, lie=True)
        await screen.until(lambda state: state["game"]["reveal"])
    frames += await film(screen, 4600 + 300 * seats, asked.every)
    path = ROOT / "screenshots" / f"showdown-{asked.loss}-{size}-{seats}.png"
    path.parent.mkdir(exist_ok=True)
    strip_of(frames, columns=4 if size == "tv" else 7).save(path)
    frames[-1].save(path.with_stem(f"{path.stem}-verdict"))
    print(path, *site.faults())


async def animation(site: Site) -> None:
    screen, call, _ = await before_a_call(site, 5, (960, 540), tv=True)
    frames = await film(screen, 700, README_FRAME_MS)
    await call()
    frames += await film(screen, 6000, README_FRAME_MS)
    felt = await screen.page.locator(".table").bounding_box()
    x, y = felt["x"], felt["y"]
    frames = [frame.crop((x, y, x + felt["width"], y + felt["height"])) for frame in frames]
    path = ROOT / "docs" / "images" / "showdown.webp"
    frames[0].save(path, append_images=frames[1:], duration=README_FRAME_MS, quality=75)
    print(f"{path}: {path.stat().st_size:,} bytes")


async def main(asked: Namespace) -> None:
    with SeededServer("--pace", "0", "--no-rate-limits") as server:
        async with chromium() as browser:
            if asked.readme:
                async with Site(browser, server) as site:
                    await animation(site)
                return
            for size in asked.sizes:
                for seats in asked.seats:
                    async with Site(browser, server) as site:
                        await filmstrip(site, size, seats, asked)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--readme", action="store_true", help="renew the README's animation")
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--seats", nargs="+", type=int, default=[2, 5, 12])
    parser.add_argument("--loss", default="die", help="die, point or race")
    parser.add_argument("--dice", type=int, default=5)
    parser.add_argument("--every", type=int, default=300, metavar="MS")
    asyncio.run(main(parser.parse_args()))
