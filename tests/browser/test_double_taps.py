"""The second half of a double tap shows no die and does nothing that the first did not.

Each control of each screen is tapped, the table moves on, and the same spot is tapped again
before the page's clock has moved.
"""

import asyncio
import re

import pytest

from tests.support.browser.scenes import SCENES, Stage
from tests.support.devices import PATIENCE_S, Party

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Tapping one of these twice means it twice, as long as it stays under the finger.
REPEATABLE = re.compile("More|Fewer|Add a person|Easy|Medium|Hard|Expert|Master")
# A stray tap costs least on the screens before and after a game.
NO_CUPS = {"computer", "pass-and-play", "how-to-play", "no-page", "lobby", "lobby-guest", "seat"}
NO_CUPS |= {"settings", "review", "try-again", "progress"}
# Motion matters most where a cup opens or a reveal plays out.
ANIMATED = {"shared-cover", "shared-reveal"}
# These have no cover to lift, and share their controls with a scene that CI does sweep.
ALIKE = {"waiting", "leave", "which-seat", "tv", "result"}
HELPERS = """
    window.hasty = true;
    window.loading = 0;
    const body = Response.prototype;
    for (const [owner, name] of [[window, "fetch"], [body, "json"], [body, "text"]]) {
        const real = owner[name];
        owner[name] = function (...given) {
            loading++;
            return real.apply(this, given).finally(() => loading--);
        };
    }
    const CONTROLS = "button, a[href], summary, input";
    window.controls = () => {
        const sheet = document.querySelector("dialog[open]");
        const all = [...(sheet ?? document).querySelectorAll(CONTROLS)];
        const shown = all.filter((control) => control.checkVisibility({visibilityProperty: true}));
        return sheet ? [...shown, sheet] : shown;
    };
    window.nameOf = (control) => control?.ariaLabel ?? control?.textContent.trim();
    window.controlAt = (x, y) => document.elementFromPoint(x, y)?.closest(CONTROLS);
"""
AT_REST = """() => {
    const page = location.pathname.split("/")[1];
    const content = {"": ".home", r: ".room", tv: ".room", review: ".review"}[page] ?? "main";
    if (loading || !document.querySelector(`${content}, .problem:not(.waiting)`)) return null;
    // A sheet that is waiting for its code has no fetch to count.
    if (document.querySelector("[aria-busy=true]")) return null;
    // The lesson and the daily five have a table but no socket to wait for.
    return document.querySelector(".room:not(.lesson, .daily)") ? "room" : "other";
}"""
AIM = """(index) => {
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
    hasty = false;
    const all = controls(), control = all[index];
    if (!control) return {count: all.length};
    control.scrollIntoView({block: "center"});
    const box = control.getBoundingClientRect();
    const backdrop = control.matches("dialog");
    return {
        count: all.length,
        name: backdrop ? "the backdrop" : nameOf(control),
        x: backdrop ? 20 : box.x + box.width / 2,
        y: backdrop ? box.y / 2 : box.y + box.height / 2,
        leaves: control.matches("a:not([download])"),
    };
}"""
# A player looks before the first tap, as AIM says, and not before the second.
LOOK = """({x, y}) => {
    hasty = true;
    return {
        under: nameOf(controlAt(x, y)),
        dice: [...document.querySelectorAll(".hand .die")].map((die) => die.dataset.face),
        address: location.href,
        text: [...document.querySelectorAll("#page, dialog[open]")].map((part) => part.textContent),
        states: controls().map((c) => [c.ariaPressed, c.ariaChecked, c.parentElement.open]),
        setup: localStorage["liars-dice:setup"],
    };
}"""


def bot_is_to_move(state):
    mover = state["game"] and not state["table"]["paused"] and state["game"]["to_move"]
    if mover is None or mover is False:
        return False
    return any(seat["id"] == mover and (seat["bot"] or seat["stand_in"]) for seat in state["seats"])


async def loaded(screen):
    async with asyncio.timeout(PATIENCE_S):
        while not (page := await screen.page.evaluate(AT_REST)):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return page


async def come_to_rest(screen):
    """Waits for the server and the bots, without moving the page's clock."""
    if await loaded(screen) != "room":
        return
    # An answer may take the page out of the room.
    await screen.answered()
    if await loaded(screen) == "room":
        await screen.round_trip()
        await screen.until(lambda state: not bot_is_to_move(state))


async def tap_at(screen, aim, then=None, leaves=False):
    """Returns the commands that a tap sent, and what the page shows afterwards."""
    already = len(screen.sent)
    if leaves:
        async with screen.page.expect_navigation():
            await screen.page.mouse.click(aim["x"], aim["y"])
    else:
        await screen.page.mouse.click(aim["x"], aim["y"])
    await come_to_rest(screen)
    if then:
        await then()
        await come_to_rest(screen)
    sent = [frame | {"id": None} for frame in screen.sent[already:] if "id" in frame]
    return sent, await screen.page.evaluate(LOOK, aim)


async def set_up(stage, scene, index):
    screen = stage.screen
    await scene.build(stage)
    await come_to_rest(screen)
    # Winding the clock instead would slow every later load, which replays each winding.
    for name in scene.taps:
        await screen.page.evaluate("hasty = false")
        await screen.button(name).dispatch_event("click")
        await come_to_rest(screen)
    return await screen.page.evaluate(AIM, index)


async def double_tap(stage, aim):
    """Says what the second tap did that it should not have, if anything."""
    first_sent, first = await tap_at(stage.screen, aim, stage.meanwhile, aim["leaves"])
    second_sent, second = await tap_at(stage.screen, aim)
    if second["dice"] not in ([], first["dice"]):
        return "showed dice"
    if extra := [frame["type"] for frame in second_sent if frame not in first_sent]:
        return f"sent {extra}"
    if first["under"] == aim["name"] and REPEATABLE.fullmatch(aim["name"]):
        return None
    # What is under the finger is no effect of the tap: a sheet may still be rising.
    changed = [key for key in first if key != "under" and first[key] != second[key]]
    return f"pressed {first['under']!r} and changed {changed}" if changed else None


async def sweep(site, screen, name, scene):
    await screen.page.add_init_script(HELPERS)
    await screen.open()
    await screen.hold_time()
    complaints, index, count = {}, 0, None
    while index != count:
        async with Party() as party:
            stage = Stage(screen, party, site.server.url)
            aim = await set_up(stage, scene, index)
            if count not in (None, aim["count"]) and name == "pass-and-play":
                # The page still holds the people that the last taps added.
                await screen.open()
                aim = await set_up(stage, scene, index)
            assert await screen.page.locator(".problem").count() == (name == "no-page")
            count = aim["count"]
            # A review has as many controls as its game had moments.
            if index >= count:
                assert name == "review"
                break
            if complaint := await double_tap(stage, aim):
                complaints[aim["name"]] = complaint
        index += 1
    return complaints


@pytest.mark.parametrize(
    ("motion", "name"),
    [
        pytest.param(motion, name, marks=[] if name in in_ci else pytest.mark.thorough)
        for motion, in_ci in [
            ("reduce", SCENES.keys() - NO_CUPS - ALIKE),
            ("no-preference", ANIMATED),
        ]
        for name in SCENES
    ],
)
async def test_a_second_tap_does_nothing(site, motion, name):
    screen = await site.screen((390, 720), reduced_motion=motion)
    screen.expects_network_errors = True
    assert await sweep(site, screen, name, SCENES[name]) == {}


async def test_without_the_guard_the_sweep_finds_dice_shown(site):
    screen = await site.screen((390, 720))
    no_guard = {"content_type": "text/javascript", "body": "export const guardInput = () => {};"}
    await screen.page.route("**/input-guard.js", lambda route: route.fulfill(**no_guard))
    complaints = await sweep(site, screen, "turn", SCENES["turn"])
    assert "showed dice" in complaints.values()
