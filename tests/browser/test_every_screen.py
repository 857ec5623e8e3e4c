"""On every screen axe-core finds nothing, and in play everything fits."""

import pytest

from tests.browser.screens import PHONE, SIDEWAYS, SMALL, TV
from tests.browser.tour import TOURS
from tests.support.processes import ROOT

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    ({id, nodes}) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""
MISFITS = """() => {
    const found = [];
    const page = document.documentElement;
    if (page.scrollWidth > innerWidth) found.push("the page scrolls sideways");
    for (const code of document.querySelectorAll(".room-code")) {
        const widest = code.parentNode.appendChild(code.cloneNode());
        widest.textContent = "WWWWW";
        const card = code.closest(".card, .commentary, dialog");
        if (widest.scrollWidth > widest.clientWidth || card.scrollWidth > card.clientWidth) {
            found.push("a code of wide letters does not fit");
        }
        widest.remove();
    }
    if (!document.querySelector(".playing")) return found;
    if (page.scrollHeight > innerHeight) found.push("the page scrolls");
    const boxes = (selector) => [...document.querySelectorAll(selector)].map(
        (element) => [element.textContent.trim(), element.getBoundingClientRect()]);
    for (const [name, box] of boxes("main :is(button, a, .plate, .die, .card)")) {
        const inside = box.left >= 0 && box.top >= 0
            && box.right <= innerWidth + 1 && box.bottom <= innerHeight + 1;
        if (!inside) found.push(`${name} is off the screen`);
    }
    const pieces = boxes(".plate, .spot .dice, .middle > *");
    for (const [index, [name, a]] of pieces.entries()) {
        for (const [other, b] of pieces.slice(0, index)) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            if (across > 1 && down > 1) found.push(`${name} overlaps ${other}`);
        }
    }
    const felt = document.querySelector(".rail").getBoundingClientRect();
    for (const [name, box] of boxes(".places li, .champion")) {
        if (box.top < felt.top || box.bottom > felt.bottom) found.push(`${name} is off the felt`);
    }
    for (const text of document.querySelectorAll(".verdict, .cover b, .button > span")) {
        if (text.scrollHeight > text.clientHeight + 6) found.push(`${text.innerText} is cut off`);
    }
    return found;
}"""


@pytest.mark.parametrize("tour", TOURS)
async def test_every_screen_is_accessible_and_fits(house, tour):
    if not AXE.exists():
        pytest.skip("run npm ci to install axe-core")
    complaints = {}

    async def inspect(name, screen):
        page, usual = screen.page, screen.page.viewport_size
        if not await page.evaluate("'axe' in window"):
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Runtime.evaluate", {"expression": AXE.read_text()})
        complaints[name] = await page.evaluate(VIOLATIONS)
        for width, height in [TV] if name.startswith("tv-") else [PHONE, SMALL, SIDEWAYS]:
            await page.set_viewport_size({"width": width, "height": height})
            complaints[f"{name} at {width}"] = await page.evaluate(MISFITS)
        await page.set_viewport_size(usual)

    await tour(house, inspect)
    assert complaints
    assert {where: found for where, found in complaints.items() if found} == {}
