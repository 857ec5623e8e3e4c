"""Draws the picture that a chat shows for an invitation, from the home page and the cast.

Run it from the project's root: .venv/bin/python -m scripts.preview_picture
"""

import asyncio

from tests.support.browser.site import SeededServer, Site, chromium
from tests.support.processes import ROOT

STYLES = """
    .home { display: block; padding: 30px; }
    .modes, .hero p { display: none; }
    .hero { block-size: 570px; padding: 0 0 10px; border-radius: 230px; font-size: 37px;
        box-shadow: inset 0 0 40px #0009, 0 0 0 4px #c9973c, 0 0 0 20px #5a321b; }
    .hero h1 { font-size: 112px; }
    .still-life { margin-inline-start: 0; }
    .hero > img { position: absolute; inline-size: 132px; border-radius: 50%;
        box-shadow: 0 0 0 5px #c9973c, 0 8px 18px 5px #0009; }
"""
# Each character's distance from the left and from the top of the felt.
SEATS = {"barnacle": (40, 50), "pepper": (40, 388), "jinx": (968, 50), "waffles": (968, 388)}
ARRANGE = """async ([styles, seats]) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    document.adoptedStyleSheets.push(sheet);
    for (const [name, [left, top]] of Object.entries(seats)) {
        const portrait = Object.assign(new Image(), {src: clientUrl(`art/cast/${name}.svg`)});
        Object.assign(portrait.style, {left: `${left}px`, top: `${top}px`});
        document.querySelector(".hero").append(portrait);
        await portrait.decode();
    }
}"""


async def main() -> None:
    with SeededServer() as server:
        async with chromium() as browser, Site(browser, server) as site:
            screen = await (await site.screen((1200, 630))).open()
            await screen.sees("Play the computer")
            await screen.page.evaluate(ARRANGE, [STYLES, SEATS])
            await screen.page.screenshot(path=ROOT / "client/art/preview.jpg", quality=85)


if __name__ == "__main__":
    asyncio.run(main())
