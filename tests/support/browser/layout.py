"""Finds what is cut off, overlaps or is out of reach on a page."""

from pathlib import Path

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


async def misfits(page):
    return await page.evaluate(UNREADABLE) + await page.evaluate(MISFITS)
