"""The bid panel, the keys, the reveal and the cues."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import call_by, counting, phrase, raise_by
from tests.support.browser.site import duel

pytestmark = pytest.mark.asyncio(loop_scope="session")

LISTEN = """
    window.heard = {notes: 0, buzzes: 0};
    // A busy machine may take any time to open its audio device.
    Object.defineProperty(AudioContext.prototype, "state", {value: "running"});
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) { heard.notes++; start.call(this, at); };
    navigator.vibrate = () => ++heard.buzzes;
"""


async def test_the_panel_offers_only_legal_bids_and_rings_the_dice_that_count(site):
    ann, bo = await duel(site)
    await raise_by(bo, 3, 4)
    faces = await ann.faces()
    for face, label in [(5, "Bid three 5s"), (4, "Bid four 4s"), (2, "Bid four 2s")]:
        await ann.choose("Which face", f"{face}s")
        await expect(ann.button(label)).to_be_enabled()
        await expect(ann.button("Fewer")).to_be_disabled()
        ringed = ann.page.locator(".hand .match, .hand .wild")
        await expect(ringed).to_have_count(counting(faces, face))
    await expect(ann.button("1s")).to_have_count(0)
    await ann.tap(*["More"] * 6)
    await expect(ann.button("More")).to_be_disabled()
    await ann.tap("Bid ten 2s")
    await raise_by(bo, 10, 6)
    await expect(ann.button("No raise left")).to_be_disabled()
    await expect(ann.button("Liar!")).to_be_enabled()
    await ann.tap("This round's bids")
    await expect(ann.sheet.get_by_role("listitem")).to_have_text(
        [phrase(n) for n in ("Bo", "Ann", "Bo")]
    )


async def test_a_round_is_played_by_keyboard_and_spoken_to_a_screen_reader(site):
    ann, bo = await duel(site, "Ann")
    faces = await ann.faces()
    await expect(ann.panel.get_by_role("status")).to_contain_text(", ".join(map(str, faces)))
    for key in ("l", "1", "5", "+", "ArrowUp", "-", "+", "ArrowDown", "Enter"):
        await ann.page.keyboard.press(key)
    await ann.settle()
    await raise_by(bo, 4, 2)
    assert bo.state["game"]["bids"][0] == {"seat": 0, "count": 3, "face": 5}
    await expect(ann.button("Liar!")).to_be_enabled()
    await ann.page.keyboard.press("L")
    await ann.settle()
    await expect(ann.button("Next round")).to_be_enabled()
    for line in ("You bid three 5s.Bo's turn", "Bo bids four 2s.Your turn", "You called Liar on"):
        await ann.sees(line, "#spoken")
    await ann.page.keyboard.press("Enter")
    await bo.do("next", turn=(await bo.until(lambda s: s["game"]["reveal"]))["game"]["turn"])
    await ann.sees("Round 2, with 9 dice on the table.", "#spoken")


async def test_liar_tapped_twice_costs_one_die_and_does_not_skip_the_reveal(site):
    ann, bo = await duel(site)
    await raise_by(bo, 3, 4)
    await expect(ann.button("Liar!")).to_be_enabled()
    box = await ann.button("Liar!").bounding_box()
    await ann.hold_time()
    await ann.page.mouse.dblclick(box["x"] + 20, box["y"] + 20)
    await ann.shows("reveal")
    await ann.page.mouse.click(box["x"] + 20, box["y"] + 20)
    await ann.round_trip()
    assert [frame["type"] for frame in ann.sent if "turn" in frame] == ["liar"]
    assert sum(seat["dice"] for seat in ann.state["seats"]) == 9


async def test_a_late_tap_on_next_round_does_not_become_a_bid(site):
    ann, bo = await duel(site, "Ann")
    faces = await ann.faces() + bo.state["you"]["hand"]["faces"]
    await ann.bid(10, min(range(2, 7), key=faces.count))
    await call_by(bo)
    await ann.tap("Next round")
    await ann.hold_time()
    await bo.do("next", turn=bo.turn)
    await ann.button("Bid").click(force=True)
    await ann.round_trip()
    assert (ann.state["game"]["round"], ann.state["game"]["bids"]) == (2, [])


async def test_a_call_says_who_loses_and_why_and_can_be_seen_again(site):
    ann, bo = await duel(site, "Ann")
    cups = [await ann.faces(), bo.state["you"]["hand"]["faces"]]
    face = max(range(2, 7), key=lambda face: counting(cups[0] + cups[1], face))
    await ann.bid(1, face)
    await call_by(bo)
    await expect(ann.page.locator(".spot .star")).to_have_count((cups[0] + cups[1]).count(1))
    await ann.sees(f"Bo loses a die. Bo called Liar on your one {face}.")
    await ann.sees("so the bid was true.")
    await expect(ann.seat("Bo").get_by_role("img", name="4 dice left")).to_be_visible()

    await ann.page.reload()
    await ann.tap("Menu", "Last round")
    assert await ann.faces(ann.sheet.locator(".open-cups .die")) == cups[0] + cups[1]


async def test_the_last_call_is_shown_before_the_winner(site):
    ann, bo = await duel(site, dice=1)
    await raise_by(bo, 1, 2)
    await ann.hold_time()
    await ann.button("Liar!").click()
    await ann.sees("out.")
    await expect(ann.page.locator(".spot .die")).to_have_count(2)
    await ann.page.clock.run_for(600)
    await ann.tap("See the result")
    await expect(ann.page.locator(".result")).to_be_visible()


async def test_a_turn_sounds_buzzes_and_names_the_tab_and_mute_is_remembered(site):
    ann, bo = await duel(site)
    await ann.page.add_init_script(LISTEN)
    await ann.page.reload()
    await ann.tap("House rules", "Close")
    await expect(ann.page).not_to_have_title(phrase("Your turn"))
    await raise_by(bo, 1, 2)
    await expect(ann.page).to_have_title(phrase("Your turn"))
    assert await ann.page.evaluate("heard.buzzes") == 1
    await ann.bid(1, 3)
    await raise_by(bo, 1, 4)
    await ann.shows("turn")
    assert await ann.page.evaluate("heard.notes") > 0

    await ann.tap("Turn sound off")
    await ann.page.reload()
    await ann.tap("Liar!")
    await ann.shows("reveal")
    await expect(ann.button("Turn sound on")).to_be_visible()
    assert await ann.page.evaluate("heard.notes") == 0


async def test_turning_sound_on_needs_no_further_tap(site):
    ann, bo = await duel(site)
    await ann.tap("Turn sound off")
    await ann.page.add_init_script(LISTEN)
    await ann.page.reload()
    await ann.tap("Turn sound on")
    await expect(ann.button("Turn sound off")).to_be_visible()
    await raise_by(bo, 1, 2)
    await ann.shows("turn")
    assert await ann.page.evaluate("heard.notes") > 0


async def test_reduced_motion_stills_everything(site):
    ann, _ = await duel(site, "Ann")
    await ann.faces()
    assert await ann.page.evaluate("document.getAnimations().length") == 0
    await ann.page.emulate_media(reduced_motion="no-preference")
    assert await ann.page.evaluate("document.getAnimations().length") > 0


async def test_odds_are_off_until_the_host_shows_them_and_hide_with_the_dice(site):
    ann, bo = await duel(site)
    await raise_by(bo, 6, 4)
    await ann.shows("turn")
    odds = ann.page.locator(".odds")
    await expect(odds).to_have_count(0)
    await ann.tap("Menu", "Table settings")
    await ann.page.get_by_role("switch", name="Show the odds").click()
    await ann.tap("Close", "House rules")
    await ann.sees("Odds are shown", "dialog")
    await ann.tap("Close", "5s")

    def percent(chance):
        return "<1" if chance < 0.005 else ">99" if chance >= 0.995 else round(chance * 100)

    await expect(odds).to_have_count(2)
    [read] = [frame for frame in ann.frames if frame["type"] == "read"]
    fours, fives = (face["chances"][5] for face in read["faces"][3:5])
    liar = percent(1 - fours) if fours else 100
    await expect(odds).to_have_text(
        [f"Liar {liar}%", f"Your bid {percent(fives) if fives else 0}%"]
    )

    await ann.tap("Hide my dice")
    await expect(ann.hand.or_(odds)).to_have_count(0)
    await expect(ann.panel.get_by_role("status")).to_be_empty()
    await ann.tap("Tap to see your dice")
    await expect(ann.hand).to_have_count(5)
