"""One Chromium and one server, handing out screens that are each a device of their own."""

import shutil
import sys
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

from tests.support.browser.painting import paint_only_for_screenshots
from tests.support.browser.screen import PATIENT_PLAYER, PHONE, Screen
from tests.support.devices import PATIENCE_S, Party
from tests.support.processes import GameServer, need

CHROMIUM_FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP * ~NOTFOUND",
    "--disable-background-networking",
    "--no-proxy-server",
    "--disable-gpu",
    # The address bar's pop-ups are web pages, which cost more to load than the game does.
    # This flag replaces playwright's own, so what the tests need of that is repeated.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "InitialWebUI,WebUIReloadButton,AimEnabled,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch",
]
KEEP_TOASTS = """
    window.toasted = [];
    addEventListener("DOMContentLoaded", () => {
        const toasts = document.getElementById("toasts");
        const keep = () => toasted.push(toasts.textContent);
        if (toasts) new MutationObserver(keep).observe(toasts, {childList: true});
    });
"""
KEEP_SOCKET = """
    WebSocket.prototype.send = new Proxy(WebSocket.prototype.send, {
        apply: (send, socket, given) => send.apply(window.lastSocket = socket, given),
    });
"""
# The page does the watching, as it is slow to pass each of its many requests on to Python.
COMPLAIN_OF_OTHER_ORIGINS = """
    new PerformanceObserver((requests) => {
        for (const {name} of requests.getEntries()) {
            if (new URL(name).host !== location.host) {
                console.error(`A request left the origin: ${name}`);
            }
        }
    }).observe({type: "resource"});
"""
SKIP_SHOWDOWNS = """
    new MutationObserver(() => {
        const counting = document.querySelector(".tally:not(:has(.stamp))");
        if (!window.watchesShowdowns) counting?.closest(".table").click();
    }).observe(document, {childList: true, subtree: true});
"""
# Nobody listens, and filling short buffers costs each open page a few percent of a core.
LONG_AUDIO_BUFFERS = """
    AudioContext = class extends AudioContext {
        constructor(options) { super({...options, latencyHint: 0.2}); }
    };
"""
# A test must import the page's own copy of a module, whose address names the build.
CLIENT_URL = """
    window.clientUrl = (path) => new URL(path, document.querySelector("script[type=module]").src);
"""
BEFORE_EACH_PAGE = (
    CLIENT_URL
    + KEEP_TOASTS
    + KEEP_SOCKET
    + PATIENT_PLAYER
    + SKIP_SHOWDOWNS
    + COMPLAIN_OF_OTHER_ORIGINS
    + LONG_AUDIO_BUFFERS
)


class SeededServer(GameServer):
    """Deals the same dice, and its bots make the same moves, in every run."""

    def __init__(self, *flags, **options):
        super().__init__(*flags, **options)
        self.program = [sys.executable, str(Path(__file__).with_name("seeded_server.py"))]


def unwanted_flags():
    """Playwright puts shared memory on the disk, which is slow, as a container may have little."""
    memory = Path("/dev/shm")
    roomy = memory.exists() and shutil.disk_usage(memory).free > 2**30
    return ["--disable-dev-shm-usage"] if roomy else []


@asynccontextmanager
async def chromium():
    path = need("chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=path, args=CHROMIUM_FLAGS, ignore_default_args=unwanted_flags()
        )
        yield browser
        await browser.close()


class Site(Party):
    """Opens screens and protocol devices on one server, and fails if any page misbehaved."""

    def __init__(self, browser, server):
        super().__init__()
        self.browser = browser
        self.server = server
        self.screens = []

    async def screen(self, size=PHONE, base=None, **options):
        options = {"reduced_motion": "reduce", **options}
        viewport = {"width": size[0], "height": size[1]}
        context = await self.browser.new_context(viewport=viewport, **options)
        self.push_async_callback(context.close)
        context.set_default_timeout(PATIENCE_S * 1000)
        await context.clock.install()
        await context.add_init_script(BEFORE_EACH_PAGE)
        page = await context.new_page()
        await paint_only_for_screenshots(page)
        base = base or f"http://table.test:{self.server.port}"
        self.screens.append(Screen(page, base))
        return self.screens[-1]

    async def host(self, *names, size=PHONE, base=None, options=None, **rules):
        """A screen in the lobby of its own new room, with these people seated at it."""
        code, token = await self.room(self.server.url, **rules)
        screen = await self.screen(size, base, **(options or {}))
        return await screen.take_seat(*await self.seat_token(code, *names, token=token))

    async def seat_token(self, code, *names, token=None):
        async with Party() as party:
            device = await party.join(self.server.url, code, token)
            for name in names:
                await device.do("sit", name=name)
        return code, device.token

    async def guest(self, code, name, **options):
        screen = await self.screen(**options)
        await screen.open(f"r/{code}")
        return await screen.sit(name)

    async def friend(self, code, *names):
        """A device with no browser, for a seat whose screen does not matter."""
        device = await self.join(self.server.url, code)
        for name in names:
            await device.do("sit", name=name)
        return device

    async def start(self, host, opener, *friends):
        """Starts the game over the page's socket, which is quicker than by its lobby."""

        def seat_of_opener(state):
            return next((seat for seat in state["seats"] if seat["name"] == opener), None)

        start = {"type": "start", "opener": seat_of_opener(await host.until(seat_of_opener))["id"]}
        await host.page.evaluate("(start) => lastSocket.send(JSON.stringify(start))", start)
        await host.until(lambda state: state["game"])
        for friend in friends:
            await friend.until(lambda state: state["game"])

    def faults(self):
        return [fault for screen in self.screens for fault in screen.faults]


async def duel(site, opener="Bo", **settings):
    """A started game between Ann, on a page, and Bo, who has no browser."""
    ann = await site.host("Ann", **settings)
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, opener, bo)
    return ann, bo
