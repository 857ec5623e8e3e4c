"""Other ways of seeing a page: large text, zoom, a wide font and forced colours."""

from base64 import b64encode
from contextlib import asynccontextmanager

from tests.support.browser.screen import PHONE

# A viewport and the browser's default font size. Zoom is a smaller viewport.
ENLARGED = {
    "text-150": (PHONE, 24),
    "text-200": (PHONE, 32),
    "zoom-150": ((240, 427), 16),
    "zoom-200": ((180, 320), 16),
}
WIDE_FONT = """() => {
    const {style} = document.documentElement;
    style.fontFamily = "DejaVu Sans, sans-serif";
    style.setProperty("--display", "DejaVu Serif, serif");
}"""
USUAL_FONT = """() => document.documentElement.removeAttribute("style")"""
# A page hears of its new size with its next frame. An observer is told of that frame even while
# the page's clock, and with it requestAnimationFrame, is held.
NEXT_FRAME = """() => new Promise((resolve) => new ResizeObserver((_, observer) => {
    observer.disconnect();
    resolve();
}).observe(document.documentElement))"""
# What carries a meaning, and the attribute and value that would take the meaning away.
LOBBY_MARKS = {
    ".toggle[aria-checked=true]": ("aria-checked", "false"),
    ".toggle[aria-checked=false]": ("aria-checked", "true"),
    ".choice [aria-pressed=true]": ("aria-pressed", "false"),
}
GAME_MARKS = {
    ".faces [aria-pressed=true]": ("aria-pressed", "false"),
    ".decisions [aria-pressed=false]": ("aria-pressed", "true"),
    ".seat:not(.on-turn) .kept": ("class", ""),
    ".on-turn .kept": ("class", ""),
    ".seat.on-turn": ("class", "seat"),
    ".action-panel[data-mode=turn]": ("data-mode", "waiting"),
    ".die.match": ("class", "die"),
    ".hand .die path": ("d", ""),
    ".faces :enabled .die path": ("d", ""),
    ".meter i": ("class", "unseen"),
    ".chart .line": ("d", ""),
}
SWAP = """(element, [name, value]) => {
    const was = element.getAttribute(name);
    element.setAttribute(name, value);
    return was;
}"""
CONTRASTING_PIXELS = """async (pictures) => {
    const [before, after] = await Promise.all(pictures.map(async (picture) => {
        const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
        const image = await createImageBitmap(new Blob([bytes]));
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    const light = (data, at) => [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, channel) => sum + weight * (data[at + channel] / 255) ** 2.2, 0.05);
    let count = 0;
    for (let at = 0; at < before.length; at += 4) {
        const ratio = light(before, at) / light(after, at);
        if (ratio > 3 || ratio < 1 / 3) count++;
    }
    return count;
}"""


@asynccontextmanager
async def resizing(page):
    """Gives a function that sets the viewport and the default font size, and puts both back."""
    usual = page.viewport_size
    devtools = await page.context.new_cdp_session(page)

    async def resize(size, font=16):
        await devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        await page.set_viewport_size({"width": size[0], "height": size[1]})
        await page.evaluate(NEXT_FRAME)

    yield resize
    await resize((usual["width"], usual["height"]))
    await page.evaluate("scrollTo(0, 0)")


@asynccontextmanager
async def forced_colours(page, scheme):
    await page.emulate_media(forced_colors="active", color_scheme=scheme)
    yield
    await page.emulate_media(forced_colors="none", color_scheme="light")


async def stands_out(page, element, change):
    """Whether a patch of the element changes by a contrast of three when its meaning does."""
    await element.evaluate("element => element.scrollIntoView({block: 'center'})")
    box = await element.bounding_box()
    clip = {"x": box["x"] - 6, "y": box["y"] - 6}
    clip |= {"width": box["width"] + 12, "height": box["height"] + 12}
    name, value = change
    pictures = []
    for _ in ("as it is", "changed"):
        pictures.append(b64encode(await page.screenshot(clip=clip)).decode())
        value = await element.evaluate(SWAP, [name, value])
    return await page.evaluate(CONTRASTING_PIXELS, pictures) >= 12


async def lost_marks(page, unchecked):
    """The marks that forced colours hide. Each that is on this screen is taken from `unchecked`."""
    present = await page.evaluate(
        """(marks) => marks.filter((mark) => (document.querySelector("dialog[open]") ?? document)
            .querySelector(mark)?.checkVisibility())""",
        sorted(unchecked),
    )
    changes = {mark: unchecked.pop(mark) for mark in present}
    scope = page.locator("dialog[open], body:not(:has(dialog[open]))")
    lost = []
    for scheme in ("light", "dark") if present else ():
        async with forced_colours(page, scheme):
            for mark in present:
                element = await scope.locator(mark).first.element_handle()
                if not await stands_out(page, element, changes[mark]):
                    lost.append(f"{mark} is lost on {scheme}")
    return lost
