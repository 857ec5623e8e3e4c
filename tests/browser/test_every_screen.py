"""On every screen axe-core finds nothing, all can be read and reached, and play fits."""

from pathlib import Path

import pytest

from tests.browser.eyes import ENLARGED, MARKS, WIDE_FONT, lost_marks, resizing
from tests.browser.screens import PHONE, SIDEWAYS, SMALL, TV
from tests.browser.standings_tour import a_clubs_standings
from tests.browser.tour import TOURS
from tests.browser.tv_tour import a_crowded_tv
from tests.support.processes import ROOT

pytestmark = pytest.mark.asyncio(loop_scope="session")

AXE = ROOT / "node_modules/axe-core/axe.min.js"
VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations.flatMap(
    ({id, nodes}) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`))"""
UNREADABLE = Path(__file__).with_name("unreadable.js").read_text()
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


@pytest.fixture(scope="module")
def unchecked():
    """Pictures are slow, so each mark is looked at only on the first screen that has it."""
    return set(MARKS)


@pytest.mark.parametrize("tour", [*TOURS, a_crowded_tv, a_clubs_standings])
async def test_every_screen_is_accessible_and_fits(house, tour, unchecked):
    if not AXE.exists():
        pytest.skip("run npm ci to install axe-core")
    complaints = {}

    async def inspect(name, screen):
        page, on_tv = screen.page, name.startswith("tv-")
        if not await page.evaluate("'axe' in window"):
            devtools = await page.context.new_cdp_session(page)
            await devtools.send("Runtime.evaluate", {"expression": AXE.read_text()})
        complaints[name] = await page.evaluate(VIOLATIONS)
        await page.evaluate(WIDE_FONT)
        complaints[f"{name} in forced colours"] = await lost_marks(page, unchecked)
        async with resizing(page) as resize:
            for size in [TV] if on_tv else [PHONE, SMALL, SIDEWAYS]:
                await resize(size)
                found = await page.evaluate(UNREADABLE) + await page.evaluate(MISFITS)
                complaints[f"{name} at {size[0]}"] = found
            for way, (size, font) in {} if on_tv else ENLARGED.items():
                await resize(size, font)
                complaints[f"{name} at {way}"] = await page.evaluate(UNREADABLE)

    await tour(house, inspect)
    assert complaints
    faults = [f"{where}: {found}" for where, found in complaints.items() if found]
    assert not faults, "\n".join(faults)
