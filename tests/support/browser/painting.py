"""Leaves pages unpainted, which saves a sixth of their CPU. They are still laid out and tapped."""

from contextlib import asynccontextmanager

STOP_PAINTING = """
    window.unpainted = new CSSStyleSheet();
    unpainted.replaceSync(":root, dialog, ::backdrop { opacity: 0 !important }");
    document.adoptedStyleSheets = [unpainted];
"""
SET_PAINTED = """(painted) => {
    const was = unpainted.disabled;
    unpainted.disabled = painted;
    return was;
}"""


@asynccontextmanager
async def painted(page):
    was = await page.evaluate(SET_PAINTED, True)
    yield
    await page.evaluate(SET_PAINTED, was)


async def paint_only_for_screenshots(page):
    take = page.screenshot

    async def screenshot(**options):
        async with painted(page):
            return await take(**options)

    page.screenshot = screenshot
    await page.add_init_script(STOP_PAINTING)
