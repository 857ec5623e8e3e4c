"""A page as a player uses it."""

import asyncio
import json
import re
from copy import deepcopy
from functools import partial
from urllib.parse import urlsplit

from playwright.async_api import expect

from tests.support.devices import PATIENCE_S

PHONE, SMALL, SIDEWAYS = (360, 640), (320, 568), (568, 320)
TABLET, DESKTOP, TV = (820, 1180), (1280, 800), (1920, 1080)
SETTLE_MS, LAST_VERDICT_MS = 600, 5000
NETWORK_NOISE = re.compile(r"Failed to load resource|WebSocket connection to")
# The page ignores a control that has only just changed, and a test is quicker than any player.
# So while the page's guard judges an input, the clock reads as if the player had looked first.
# With `hasty` set, as `Screen.hold_time` does, the guard sees the true time.
PATIENT_PLAYER = """
    window.hasty = false;
    for (const type of ["pointerdown", "pointerup", "mousedown", "click", "keydown", "keyup"]) {
        let restore = () => {};
        addEventListener(type, () => {
            if (hasty) return;
            dispatchEvent(new Event("scroll"));
            const {now} = performance, later = performance.now() + 60_000;
            performance.now = () => later;
            restore = () => { performance.now = now; restore = () => {}; };
        }, true);
        document.addEventListener(type, () => restore(), true);
    }
"""
# Looking and pressing are one step, as the table may move on by itself between two.
PRESS_FIRST = """selector => {
    const control = document.querySelector(selector);
    if (!control) return;
    control.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = control.getBoundingClientRect();
    if (control.contains(document.elementFromPoint(x + width / 2, y + height / 2))) control.click();
}"""

expect.set_options(timeout=PATIENCE_S * 1000)


def phrase(text):
    """Matches a sentence whose names are wrapped in invisible direction marks."""
    pieces = re.findall(r"\w+|.", text.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}"))
    return re.compile("[\u2068\u2069]?".join(r"\s+" if p == " " else re.escape(p) for p in pieces))


def counting(faces, face, wild=True):
    return faces.count(face) + (faces.count(1) if wild and face != 1 else 0)


async def raise_by(device, count, face):
    await device.until(lambda state: state["game"]["to_move"] in state["you"]["seats"])
    await device.do("bid", turn=device.turn, count=count, face=face)


async def call_by(device, call="liar"):
    await device.until(lambda state: state["game"]["to_move"] in state["you"]["seats"])
    await device.do(call, turn=device.turn)


def in_full(frame, last_state):
    """Fills in what a state leaves out because the socket's last state said the same."""
    if frame["type"] != "state":
        return frame
    last_state |= {part: frame[part] for part in ("rules", "table", "seats") if part in frame}
    return frame | last_state


class Screen:
    """One page. It keeps the frames that it was sent, and anything that went wrong."""

    def __init__(self, page, base):
        self.page = page
        self.base = base
        self.frames, self.sent, self.faults = [], [], []
        self.state = {}
        self.unanswered = set()
        self.time_is_held = False
        self.expects_network_errors = False
        self.panel = page.locator(".action-panel")
        self.hand = page.locator(".hand .die")
        self.sheet = page.locator("dialog")
        page.on("console", self._logged)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("framenavigated", lambda frame: self._requested(frame.url))
        page.on("websocket", self._connected)

    def _logged(self, message):
        excused = self.expects_network_errors and NETWORK_NOISE.search(message.text)
        if message.type == "error" and not excused:
            self.faults.append(f"{message.text} {message.location['url']}")

    def _requested(self, url):
        if url.startswith(("http", "ws")) and urlsplit(url).netloc != urlsplit(self.base).netloc:
            self.faults.append(f"A request left the origin: {url}")

    def _connected(self, socket):
        self._requested(socket.url)
        socket.on("framereceived", partial(self._received, {}))
        socket.on("framesent", self._sent)
        socket.on("close", lambda _: self.unanswered.clear())
        self.unanswered.clear()

    def _sent(self, text):
        self.sent.append(json.loads(text))
        if "id" in self.sent[-1]:
            self.unanswered.add(self.sent[-1]["id"])

    def _received(self, last_state, text):
        frame = in_full(json.loads(text), last_state)
        self.frames.append(frame)
        self.unanswered.discard(frame.get("id"))
        if frame["type"] == "state":
            self.state = frame

    @property
    def code(self):
        return urlsplit(self.page.url).path.rsplit("/", 1)[1]

    def seat(self, name):
        return self.page.locator("[data-seat]").filter(has=self.page.get_by_text(name, exact=True))

    def button(self, name):
        """Looks in the sheet first, as everything behind one is out of reach."""
        pattern = re.compile(f"^\u2068?{phrase(name).pattern}")
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=pattern).first

    async def open(self, path=""):
        await self.page.goto(f"{self.base}/{path}")
        return self

    async def tap(self, *names):
        for name in names:
            await self.press(self.button(name))

    async def press(self, control):
        """Clicks as a player who has looked first, even while time is held."""
        if self.time_is_held:
            await self.page.evaluate("hasty = false")
        await control.click()
        if self.time_is_held:
            await self.page.evaluate("hasty = true")

    async def answered(self):
        """Returns once the server has answered every command that the page sent."""
        async with asyncio.timeout(PATIENCE_S):
            while self.unanswered:  # noqa: ASYNC110
                await asyncio.sleep(0.01)

    async def settle(self):
        """Waits for the server's answers, then winds the clock past the page's input guard."""
        await self.answered()
        await self.page.evaluate("dispatchEvent(new Event('scroll'))")
        await self.page.clock.fast_forward(SETTLE_MS)

    async def watch_showdowns(self):
        """Unless this is called, the page's player taps the felt to skip every count."""
        await self.page.add_init_script("window.watchesShowdowns = true")
        await self.page.evaluate("window.watchesShowdowns = true")

    async def hold_time(self):
        """Stops the page's clock, so that a slow machine cannot outlast one of its pauses.

        What is on the screen has settled. What changes afterwards ignores raw clicks and keys
        until the clock is wound on, but `tap`, `choose` and `press` still work.
        """
        in_a_room = await self.page.locator(".room:not(:has(.lobby [aria-busy]))").count()
        if in_a_room and not self.expects_network_errors:
            await self.round_trip()
        await self.settle()
        self.time_is_held = True
        await self.page.evaluate("hasty = true")
        now = await self.page.evaluate("Date.now()") / 1000
        await self.page.clock.set_fixed_time(now)
        await self.page.clock.pause_at(now + 0.001)

    async def round_trip(self):
        """Returns once the server has dealt with all that the page sent."""
        seen = len(self.frames)
        await self.page.evaluate("dispatchEvent(new Event('online'))")
        await self.until(lambda _: any(frame["type"] == "pong" for frame in self.frames[seen:]))

    async def take_seat(self, code, token, expected="House rules"):
        """Opens a room as the device that holds this token."""
        key, visit = f"liars-dice:room:{code}", json.dumps({"token": token, "at": 0})
        script = f"if (location.host) localStorage[{key!r}] ??= {visit!r}"
        await self.page.add_init_script(script)
        await self.open(f"r/{code}")
        await self.sees(expected)
        return self

    async def choose(self, group, option):
        scope = self.page.get_by_role("group", name=group, exact=True)
        await self.press(scope.get_by_role("button", name=option, exact=True))

    async def sees(self, text, where="#page"):
        await expect(self.page.locator(where)).to_contain_text(phrase(text))

    async def was_told(self, text):
        """A toast may have come and gone by the time a slow machine looks."""
        async with asyncio.timeout(PATIENCE_S):
            while not phrase(text).search(await self.page.evaluate("toasted.join()")):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    async def shows(self, mode):
        await expect(self.panel).to_have_attribute("data-mode", mode)

    async def until(self, check, patience=PATIENCE_S):
        async with asyncio.timeout(patience):
            while not (self.state and check(self.state)):  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        return self.state

    async def faces(self, dice=None):
        dice = dice or self.hand
        await expect(dice.first).to_be_visible()
        return await dice.evaluate_all("dice => dice.map(die => Number(die.dataset.face))")

    async def sit(self, name, label="Your name"):
        await self.page.get_by_label(label, exact=True).fill(name)
        await self.tap("Sit down")
        await expect(self.seat(name)).to_be_visible()
        return self

    async def add_person(self, name):
        await self.tap("Add a player on this device")
        await self.sit(name, "Name")

    async def bid(self, count, face):
        await self.choose("Which face", f"{face}s")
        shown, fewer = self.page.locator(".stepper b"), self.button("Fewer")
        while int(await shown.inner_text()) > count and await fewer.is_enabled():
            await self.press(fewer)
        while int(await shown.inner_text()) < count:
            await self.tap("More")
        await self.tap("Bid ")

    async def tamper(self, change):
        """From the next load on, `change` may edit each frame on its way to the page."""

        def relay(socket):
            last_state = {}

            def forward(text):
                change(frame := deepcopy(in_full(json.loads(text), last_state)))
                socket.send(json.dumps(frame))

            socket.connect_to_server().on_message(forward)

        await self.page.route_web_socket(re.compile("/ws/"), relay)

    async def switch_app(self):
        """A headless page never leaves the front, so it is told that it has."""
        await self.page.evaluate("""() => {
            for (const hidden of [true, false]) {
                Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
                document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
            }
        }""")

    def is_wanted(self):
        game, mine, seats = self.state["game"], self.state["you"]["seats"], self.state["seats"]
        people = {seat["id"] for seat in seats if seat["dice"] and seat["device"]}
        if not game or self.state["phase"] == "over" or not people:
            return bool(game)
        if game["reveal"]:
            return bool(people & set(mine) - set(game["ready"]))
        return game["to_move"] in mine

    async def step(self):
        """Presses whatever moves the game on: the cover, Liar, a bid, Next or Skip."""
        if self.state["phase"] == "over":
            return await self.page.clock.fast_forward(LAST_VERDICT_MS)
        controls = (
            ".cover, .action-panel .danger:enabled,"
            " .action-panel:not([data-mode=over]) .primary:enabled"
        )
        await self.page.evaluate(PRESS_FIRST, controls)
        await asyncio.sleep(0.02)
        return await self.answered()


async def play(*screens, until=".result"):
    """Plays every screen's seats until they all show the result."""

    async def run(screen):
        while not await screen.page.locator(until).count():
            await screen.until(lambda _: screen.is_wanted(), 3 * PATIENCE_S)
            await screen.step()

    async with asyncio.timeout(5 * PATIENCE_S), asyncio.TaskGroup() as group:
        for screen in screens:
            group.create_task(run(screen))
