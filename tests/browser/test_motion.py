"""What the table looks like partway through its animations."""

from base64 import b64encode

import pytest

from tests.support.browser.screen import SMALL, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

# A slow machine could otherwise miss a short animation.
HOLD_ANIMATIONS = """() => {
    const {animate} = Element.prototype;
    Element.prototype.animate = function (...given) {
        const animation = animate.apply(this, given);
        animation.pause();
        return animation;
    };
}"""
SEEK = """(ms) => {
    for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = ms;
    }
}"""
AVERAGE_COLOUR = """async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
    const size = {resizeWidth: 1, resizeHeight: 1, resizeQuality: "high"};
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    canvas.drawImage(await createImageBitmap(new Blob([bytes]), size), 0, 0);
    return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
}"""


async def colour_of_felt(page, ms):
    """Between two seats, the felt is bare at its side."""
    await page.evaluate(SEEK, ms)
    box = await page.locator(".rail").bounding_box()
    patch = {"x": box["x"] + 16, "y": box["y"] + box["height"] / 2, "width": 8, "height": 8}
    picture = await page.screenshot(clip=patch)
    return await page.evaluate(AVERAGE_COLOUR, b64encode(picture).decode())


async def test_at_the_start_of_a_turn_the_felt_lights_up_and_stays_green(site):
    ann = await site.host("Ann", size=SMALL, options={"reduced_motion": "no-preference"})
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Bo", bo)
    await ann.page.evaluate(HOLD_ANIMATIONS)
    await raise_by(bo, 1, 2)
    await ann.shows("turn")
    colours = [await colour_of_felt(ann.page, ms) for ms in (50, 350, 1050, 2000)]
    for red, green, blue in colours:
        assert green > 2 * red
        assert green > blue
    _, first_peak, second_peak, at_rest = (green for _, green, _ in colours)
    assert min(first_peak, second_peak) > 1.4 * at_rest
