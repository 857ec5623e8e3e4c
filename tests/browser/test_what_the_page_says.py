"""The page tells the truth about the table, and tells it to those who need it."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import call_by, play, raise_by
from tests.support.browser.site import SeededServer, duel
from tests.support.proxy import FaultyLink

pytestmark = pytest.mark.asyncio(loop_scope="session")

# Like WebKit's, it is granted only during a tap.
WAKE_LOCK = """
    window.locks = 0;
    const request = async () => {
        if (window.event?.type !== "click") throw new Error("NotAllowedError");
        locks++;
        return {released: false, release() {}};
    };
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
"""
KEEP_GLOWS = """
    window.glows = [];
    Element.prototype.animate = function () { glows.push(this.className.trim()); };
"""


def surely_false(*devices):
    """A bid of every die on the table, on the face that fewest of them show."""
    faces = [face for device in devices for face in device.state["you"]["hand"]["faces"]]
    return len(faces), min(range(2, 7), key=faces.count)


async def test_your_own_knock_out_waits_for_you_while_the_others_play_on(site):
    ann = await site.host("Ann", dice=1, ones="plain")
    bo, cy = friends = [await site.friend(ann.code, name) for name in ("Bo", "Cy")]
    await site.start(ann, "Ann", *friends)
    await ann.bid(*surely_false(ann, bo, cy))
    await call_by(bo)
    for friend in friends:
        await friend.until(lambda state: state["game"]["reveal"])
        await friend.do("next", turn=friend.turn)
    await bo.until(lambda state: state["game"]["round"] == 2)
    await raise_by(bo, 1, 2)
    await ann.until(lambda state: state["game"]["round"] == 2 and state["game"]["bids"])
    await ann.round_trip()
    await ann.sees("You lose a die and are out.")
    await expect(ann.page.locator(".spot .die")).to_have_count(3)
    await ann.tap("Keep watching")
    await ann.sees("Cy's turn")


async def test_a_player_who_left_is_marked_and_the_win_is_the_stand_ins(site):
    ann, bo = await duel(site, dice=1, ones="plain")
    await raise_by(bo, 1, bo.state["you"]["hand"]["faces"][0])
    await bo.do("leave")
    await expect(ann.seat("Bo").locator(".tag")).to_have_text("Left")
    await ann.tap("Liar!")
    await play(ann)
    await ann.sees("Bo's stand-in wins!")
    await ann.tap("Menu", "Players")
    await expect(ann.sheet.locator("[data-seat='1'] small")).to_have_text("Left")
    await ann.open(f"review/{ann.code}/1")
    await ann.sees("Bo's stand-in won")


async def test_each_move_has_its_own_odds_and_a_doubt_is_never_rounded_away(site):
    ann, bo = await duel(site, dice=6, ones="plain", exact="spot_on")
    await ann.tap("Menu", "Table settings")
    await ann.press(ann.page.get_by_role("switch", name="Show the odds"))
    await ann.tap("Close")
    faces = await ann.faces()
    face = min(range(1, 6), key=faces.count)
    # It is true, and exact, only if all six of Bo's dice show that face: once in 46,656.
    await raise_by(bo, 6 + faces.count(face), face)
    await ann.tap("More", "More", "More")
    await expect(ann.page.locator(".odds")).to_have_text(["Liar >99%", "Exact <1%", "Your bid 0%"])


async def test_a_reaction_with_no_seat_shows_on_no_seat(site):
    ann, _ = await duel(site)
    watcher = await site.join(site.server.url, ann.code)
    await ann.hold_time()
    await watcher.do("react", emoji="🔥")
    await expect(ann.page.locator(".remark")).to_have_text("Someone🔥")
    await expect(ann.page.locator(".reaction")).to_have_count(0)


async def test_a_shared_device_is_covered_at_the_tap_and_a_lost_move_is_sent_again(site):
    wifi = await site.enter_async_context(FaultyLink(site.server.port))
    pair = await site.host("Ann", "Bo", base=f"http://table.test:{wifi.port}")
    pair.expects_network_errors = True
    await site.start(pair, "Ann")
    await pair.tap("Pass to Ann")
    await pair.faces()
    await pair.hold_time()
    wifi.silence()
    await pair.tap("Bid")
    await pair.sees("Sending your move")
    await expect(pair.page.locator(".dice, .faces")).to_have_count(0)
    wifi.cut()
    await pair.sees("Connection lost")
    wifi.restore()
    await pair.page.clock.resume()
    await expect(pair.button("Pass to Bo")).to_be_enabled()
    assert [bid["seat"] for bid in pair.state["game"]["bids"]] == [0]
    await expect(pair.page.locator(".dice, .faces")).to_have_count(0)


async def test_a_full_table_offers_no_seat_but_a_way_back_to_ones_own(site):
    ann = await site.host("Ann")
    others = await site.friend(ann.code, *"BCDEFGHIJKL")
    late = await (await site.screen()).open(f"r/{ann.code}")
    await late.sees("Every seat is taken")
    await expect(late.button("I already have a seat")).to_be_visible()
    await site.start(ann, "Ann", others)
    await expect(late.button("Get my seat back")).to_be_visible()
    await expect(late.button("Play next game")).to_have_count(0)
    await others.do("leave", seat=1)
    await expect(late.button("Play next game")).to_be_visible()
    await expect(late.seat("B")).to_contain_text("Left")


async def test_play_again_on_one_device_waits_for_someone_who_is_joining(site):
    ann = await site.host("Ann", dice=1)
    await ann.tap("Easy", "Start game")
    await ann.until(lambda state: state["game"])
    await play(ann)
    await site.join(site.server.url, ann.code)
    await ann.until(lambda state: state["table"]["watchers"])
    await ann.round_trip()
    await ann.tap("Play again")
    await expect(ann.button("Start game")).to_be_visible()


async def test_a_host_who_typed_a_name_is_seated_by_start_and_one_who_did_not_is_asked(site):
    ann = await site.host()
    await site.friend(ann.code, "Bo", "Cy")
    await ann.tap("Start game")
    await ann.sees("you would only watch", "dialog")
    await ann.tap("Cancel")
    await ann.page.get_by_label("Your name").fill("bo")
    await ann.tap("Start game")
    await ann.was_told("the same name")
    await ann.page.get_by_label("Your name").fill("Ann")
    await ann.tap("Start game")
    assert len(await ann.faces()) == 5


async def test_the_ways_to_a_seat_stay_while_the_game_is_paused(site):
    ann, _ = await duel(site)
    late = await (await site.screen()).open(f"r/{ann.code}")
    await ann.tap("Menu", "Players", "Options for Ann", "Let a stand-in play")
    await ann.tap("Menu", "Pause the game")
    await late.sees("Paused")
    for label in ("Get my seat back", "Play next game"):
        await expect(late.button(label)).to_be_enabled()
    await ann.tap("Take my seat back")
    await ann.until(lambda state: state["table"]["paused"] and not state["seats"][0]["stand_in"])


async def test_the_wake_lock_is_asked_for_on_a_tap_and_held_once(site):
    ann = await site.host("Ann")
    await ann.page.add_init_script(WAKE_LOCK)
    await ann.page.reload()
    await ann.tap("House rules", "Close")
    assert await ann.page.evaluate("locks") == 1


async def test_the_felt_lights_up_for_your_turn_only(site):
    ann, bo = await duel(site, options={"reduced_motion": "no-preference"})
    await ann.sees("Bo's turn")
    await ann.page.evaluate(f"() => {{{KEEP_GLOWS}}}")
    await raise_by(bo, 1, 2)
    await ann.bid(1, 3)
    await ann.sees("Bo's turn")
    assert await ann.page.evaluate("glows") == ["table"]


async def test_enter_skips_to_the_result(site):
    site.server = site.enter_context(SeededServer("--pace", "100"))
    ann = await site.host("Ann")
    await ann.tap("Easy", "Start game")
    await ann.until(lambda state: state["game"])
    await ann.tap("Menu", "Players", "Options for Ann", "Give up this seat", "Give up this seat")
    await expect(ann.button("Skip to the result")).to_be_enabled()
    await ann.panel.press("Enter")
    await ann.sees("wins!")
