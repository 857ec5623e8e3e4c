"""Shows a page in other languages for a moment, as the tours find their way by English labels."""

import re
from contextlib import asynccontextmanager

from tests.support.processes import ROOT

LOCALES = ROOT / "client/locales"
TAGS = sorted(path.name for path in LOCALES.iterdir() if path.is_dir())
IDS = [
    name
    for path in (LOCALES / "en").rglob("*.ftl")
    for name in re.findall(r"^(\w[\w-]*) =", path.read_text(), re.MULTILINE)
]
# A sheet's title, a question and an error are worded once, as a player cannot change the language
# under them. Here they are reworded by their English text, where that has no variables.
TRANSLATOR = """async (ids) => {
    const load = (path) => import(clientUrl(`${path}.js`));
    const [{showIn}, {t}] = await Promise.all([load("ui/language"), load("model/words")]);
    const idOf = new Map(ids.map((id) => [t(id), id]));
    const worded = "#sheet-title, .sheet-body p, dialog .danger, .error, .toasts p";
    let reworded = [];
    return async (tag) => {
        for (const [node, text] of reworded) node.data = text;
        await showIn(tag);
        reworded = [...document.querySelectorAll(worded)]
            .flatMap((element) => [...element.childNodes])
            .filter((node) => node instanceof Text && idOf.has(node.data))
            .map((node) => [node, node.data]);
        if (tag !== "en") for (const [node, text] of reworded) node.data = t(idOf.get(text));
    };
}"""


@asynccontextmanager
async def translating(page):
    """Gives a function that sets an English page's language, and goes back to English."""
    translator = await page.evaluate_handle(TRANSLATOR, IDS)

    async def translate(tag):
        await translator.evaluate("(translate, tag) => translate(tag)", tag)

    yield translate
    await translate("en")
