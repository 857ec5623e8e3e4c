"""Input that arrives as a control changes is ignored, and all other input is instant."""

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import SETTLE_MS, call_by, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

MOVES = ("bid", "liar", "exact", "peek", "next")


async def centre(control):
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def hasty_tap(screen, name):
    await screen.page.mouse.click(*await centre(screen.button(name)))


async def moves(screen):
    await screen.round_trip()
    return [frame["type"] for frame in screen.sent if frame["type"] in MOVES]


async def on_turn(site, *names, **options):
    """Cy has bid, and the first of these people is to move."""
    screen = await site.host(*names, **options)
    cy = await site.friend(screen.code, "Cy")
    await site.start(screen, "Cy", cy)
    await raise_by(cy, 1, 2)
    await screen.shows("cover" if names[1:] else "turn")
    return screen, cy


async def test_a_reaction_tapped_as_the_turn_comes_does_not_lift_the_cover(site):
    screen = await site.host("Ann", "Bo")
    cy = await site.friend(screen.code, "Cy")
    await site.start(screen, "Cy", cy)
    await screen.hold_time()
    spot = await centre(screen.page.locator(".reactions button").first)
    await screen.page.mouse.dblclick(*spot)
    await raise_by(cy, 1, 2)
    await screen.shows("cover")
    await screen.page.mouse.click(*spot)
    assert await moves(screen) == []
    assert [frame["type"] for frame in screen.sent].count("react") == 2
    await screen.settle()
    await screen.page.mouse.click(*spot)
    assert await moves(screen) == []
    await hasty_tap(screen, "Pass to Ann")
    assert await moves(screen) == ["peek"]


async def test_the_cover_stays_down_after_a_sheet_closes_or_the_eye_is_tapped(site):
    screen, _ = await on_turn(site, "Ann", "Bo")
    await screen.hold_time()
    for close in (lambda: screen.tap("Close"), lambda: screen.page.mouse.click(20, 20)):
        await screen.tap("House rules")
        await screen.page.mouse.click(20, 20)
        await expect(screen.sheet).to_be_visible()
        await screen.settle()
        await close()
        await expect(screen.sheet).to_be_hidden()
        await hasty_tap(screen, "Pass to Ann")
        await screen.page.keyboard.press("Space")
        assert await moves(screen) == []
    await screen.tap("Pass to Ann", "Hide my dice")
    await hasty_tap(screen, "Pass to Ann")
    assert await moves(screen) == ["peek"]
    await expect(screen.hand).to_have_count(0)


async def test_a_finger_that_stays_on_an_uncovered_cup_does_not_peek(site):
    screen, _ = await on_turn(site, "Ann", "Bo")
    await screen.hold_time()
    await screen.tap("House rules", "Close")
    await screen.page.mouse.move(*await centre(screen.button("Peek under Bo")))
    await screen.page.mouse.down()
    await screen.page.clock.run_for(2 * SETTLE_MS)
    await screen.page.mouse.up()
    assert await moves(screen) == []


async def test_cancel_tapped_twice_does_not_call_liar(site):
    ann, _ = await on_turn(site, "Ann")
    await ann.hold_time()
    await ann.tap("Menu", "Leave the room", "Cancel")
    await hasty_tap(ann, "Liar!")
    assert await moves(ann) == []


async def test_a_press_that_began_before_the_change_is_ignored_however_long_it_lasts(site):
    ann, _ = await on_turn(site, "Ann")
    await ann.hold_time()
    await ann.page.mouse.move(*await centre(ann.button("Liar!")))
    await ann.page.mouse.down()
    await ann.button("Liar!").evaluate("liar => { liar.dataset.meaning = 'something else' }")
    await ann.page.clock.run_for(2 * SETTLE_MS)
    await ann.page.mouse.up()
    assert await moves(ann) == []


async def test_options_tapped_twice_remove_nobody(site):
    ann = await site.host("Ann", size=(390, 720))
    await site.friend(ann.code, "Bo", "Cy", "Dee", "Eli", "Fay")
    await ann.hold_time()
    await ann.tap("Options for Fay")
    await hasty_tap(ann, "Remove")
    await ann.round_trip()
    assert [frame for frame in ann.sent if "id" in frame] == []
    await expect(ann.sheet.get_by_role("heading")).to_contain_text("Fay")


async def test_play_the_computer_tapped_twice_changes_no_choice(site):
    screen = await (await site.screen((390, 844))).open()
    await screen.sees("Play the computer")
    await screen.hold_time()
    await screen.tap("Play the computer")
    await hasty_tap(screen, "Master")
    await expect(screen.button("Medium")).to_have_attribute("aria-pressed", "true")
    assert await screen.page.evaluate("localStorage.length") == 0


async def test_a_late_tap_on_see_the_result_does_not_start_another_game(site):
    ann, _ = await on_turn(site, "Ann", dice=1)
    await ann.hold_time()
    await ann.tap("Liar!")
    spot = await centre(ann.button("See the result"))
    while not await ann.page.locator(".result").count():
        await ann.page.clock.run_for(250)
    await ann.page.mouse.click(*spot)
    await ann.round_trip()
    assert ann.state["phase"] == "over"


@pytest.mark.parametrize("touch", [False, True])
async def test_quick_choices_and_then_bid_all_count(site, touch):
    ann, _ = await on_turn(site, "Ann", options={"has_touch": touch})
    await ann.hold_time()
    tap = ann.page.touchscreen.tap if touch else ann.page.mouse.click
    for name in ("More", "More", "5s", "Bid"):
        await tap(*await centre(ann.button(name)))
    await ann.until(lambda state: len(state["game"]["bids"]) == 2)
    assert ann.state["game"]["bids"][1] == {"seat": 0, "count": 4, "face": 5}


async def test_a_quick_face_and_enter_count(site):
    ann, _ = await on_turn(site, "Ann")
    await ann.hold_time()
    for key in ("5", "Enter"):
        await ann.page.keyboard.press(key)
    assert await moves(ann) == ["bid"]


async def test_a_countdown_in_a_label_is_no_change(site):
    ann, cy = await on_turn(site, "Ann")
    await ann.bid(2, 2)
    await call_by(cy)

    def count_down(frame):
        if frame["type"] == "state":
            frame["game"]["due_in_ms"] = 60_000

    await ann.tamper(count_down)
    await ann.page.reload()
    await ann.sees("Next round")
    await ann.hold_time()
    label = await ann.button("Next round").inner_text()
    while await ann.button("Next round").inner_text() == label:
        await ann.page.clock.run_for(100)
    await hasty_tap(ann, "Next round")
    await cy.until(lambda state: state["game"]["ready"] == [0])


async def test_scrolling_is_no_move_but_a_new_row_is(site):
    ann = await site.host("Ann")
    await ann.hold_time()
    await ann.button("Perudo").evaluate("button => button.scrollIntoView({block: 'center'})")
    assert await ann.page.evaluate("scrollY") > 0
    await hasty_tap(ann, "Perudo")
    await ann.until(lambda state: state["rules"]["ones"] == "aces")

    await ann.page.evaluate("document.documentElement.style.overflowAnchor = 'none'")
    await ann.settle()
    await site.friend(ann.code, "Bo")
    await expect(ann.seat("Bo")).to_be_attached()
    await hasty_tap(ann, "Classic")
    await ann.round_trip()
    assert ann.state["rules"]["ones"] == "aces"


async def test_two_taps_before_the_server_answers_make_one_room_and_no_complaint(site):
    screen = await (await site.screen()).open()
    await screen.sees("Invite friends")
    await screen.hold_time()
    await screen.button("Invite friends").evaluate("button => { button.click(); button.click() }")
    await screen.sit("Ann")
    assert (
        len([k for k in await screen.page.evaluate("Object.keys(localStorage)") if "room:" in k])
        == 1
    )
    await screen.tap("Easy")
    await expect(screen.button("Start game")).to_be_enabled()
    await screen.settle()
    await screen.button("Start game").evaluate("button => { button.click(); button.click() }")
    await screen.faces()
    await screen.round_trip()
    assert [frame for frame in screen.frames if frame["type"] == "error"] == []


async def test_enter_on_fewer_until_it_disables_does_not_send_the_bid(site):
    ann, _ = await on_turn(site, "Ann")
    await ann.tap("More", "More")
    await ann.button("Fewer").focus()
    for _ in range(4):
        await ann.page.keyboard.press("Enter")
        await ann.settle()
    await expect(ann.button("Fewer")).to_be_disabled()
    assert await moves(ann) == []
    for key in ("5", "Enter"):
        await ann.page.keyboard.press(key)
    assert await moves(ann) == ["bid"]


async def test_enter_after_closing_a_sheet_bids_and_does_not_reopen_it(site):
    ann, _ = await on_turn(site, "Ann")
    await ann.button("House rules").press("Enter")
    await ann.button("Close").press("Enter")
    await ann.page.keyboard.press("Enter")
    assert await moves(ann) == ["bid"]
    await expect(ann.sheet).to_be_hidden()


async def test_keys_work_on_other_layouts(site):
    ann, _ = await on_turn(site, "Ann")

    async def strike(key, code, shift=False):
        event = {"key": key, "code": code, "shiftKey": shift, "bubbles": True}
        await ann.panel.dispatch_event("keydown", event)

    persian_four, russian_l = "\u06f4", "\u0434"
    for key, code, shift, label in [
        (persian_four, "Digit4", False, "Bid one 4"),
        ("\u0663", "Digit3", False, "Bid one 3"),  # Arabic
        ("-", "Digit6", False, "Bid one 6"),  # AZERTY
        ("5", "Digit5", True, "Bid one 5"),
        ("+", "Digit1", True, "Bid two 5s"),  # Swiss
        ("\u0662", "Numpad2", False, "Bid two 2s"),  # Arabic
        ("ArrowUp", "Numpad8", False, "Bid three 2s"),  # Num Lock is off.
        ("ArrowDown", "Numpad2", False, "Bid two 2s"),
    ]:
        await strike(key, code, shift)
        await expect(ann.button(label)).to_be_visible()
    await strike("n", "KeyL")  # Dvorak
    assert await moves(ann) == []
    await strike(russian_l, "KeyL")
    assert await moves(ann) == ["liar"]
