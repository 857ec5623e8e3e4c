"""A guest opens an invitation on a slow link, and later opens it again."""

import asyncio
from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import replace
from statistics import median

from playwright.async_api import Browser, BrowserContext

from tests.support.browser.site import chromium

from .load import Figures
from .rig import Plan, Rows, running
from .slow_link import SlowLink

_NOTE_TIMES = """
    const shown = (selector) => new Promise((resolve) => {
        new MutationObserver((_, observer) => {
            if (!document.querySelector(selector)) return;
            observer.disconnect();
            const drawn = performance.now();
            requestAnimationFrame(() => resolve([drawn, performance.now()]));
        }).observe(document, {childList: true, subtree: true});
    });
    const [box, lobby] = [shown(".welcome input"), shown(".players")];
    window.times = Promise.all([performance.timeOrigin, box, lobby]);
"""
_LAST_REQUESTS_S = 1


async def _visit(context: BrowserContext, link: SlowLink, code: str) -> Figures:
    page = await context.new_page()
    await page.goto(f"http://table.test:{link.port}/r/{code}", wait_until="commit")
    await page.wait_for_selector(".players", state="attached")
    origin, (drawn, box), (_, lobby) = await page.evaluate("times")
    await asyncio.sleep(_LAST_REQUESTS_S)
    await page.close()
    until_box, whole = (origin / 1000, (origin + drawn) / 1000), (origin / 1000, float("inf"))
    return {
        "name box, ms": box,
        "its requests": link.requests(*until_box),
        "its KB": link.bytes_received(*until_box) / 1000,
        "lobby, ms": lobby,
        "all requests": link.requests(*whole),
        "all KB": link.bytes_received(*whole) / 1000,
    }


async def _two_visits(browser: Browser, port: int, code: str) -> Rows:
    """Each visit begins with no connection open."""
    async with SlowLink(port) as link, await browser.new_context(locale="en") as context:
        await context.add_init_script(_NOTE_TIMES)
        first = await _visit(context, link, code)
        await link.hang_up()
        return {"first visit": first, "second visit": await _visit(context, link, code)}


async def visits(plan: Plan, other: str | None = None, turns: int = 1) -> Rows:
    """`other` is the Python of an installation to take turns with."""
    if plan.store != "SQLite":
        return {}
    plans = {"this": plan} | ({"the other": replace(plan, python=other)} if other else {})
    results: defaultdict[str, list[Figures]] = defaultdict(list)
    async with AsyncExitStack() as stack:
        rigs = {name: await stack.enter_async_context(running(it)) for name, it in plans.items()}
        browser = await stack.enter_async_context(chromium())
        for _ in range(turns):
            for name, rig in rigs.items():
                server = rig.servers[0]
                room = {"commands": [{"type": "sit", "name": "Ann"}]}
                code = (await rig.http.post(f"{server.url}/api/rooms", json=room)).json()["code"]
                for visit, figures in (await _two_visits(browser, server.port, code)).items():
                    results[f"{visit}, {name}"].append(figures)
    return {
        name: {column: median(run[column] for run in runs) for column in runs[0]}
        for name, runs in sorted(results.items())
    }
