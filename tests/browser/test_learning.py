"""The lesson, hints, and the question before a call that cannot win."""

import pytest
from playwright.async_api import expect

from tests.support.browser.axe import AXE, VIOLATIONS
from tests.support.browser.layout import MISFITS, UNREADABLE
from tests.support.browser.screen import SIDEWAYS, SMALL, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")

# What the coach says, and the keys that answer it.
LESSON = [
    ("you see only your own", "Enter"),
    ("A bid is a guess", "Enter"),
    ("You hold a 3", "Enter"),
    ("Good try, but this time bid one 3: pick the 3", "3"),
    ("there is at least one 3", "Enter"),
    ("each bid needs more dice", "Enter"),
    ("a higher face that you hold", "5 +"),
    ("to make it one 5", "- Enter"),
    ("A bid is a clue", "Enter"),
    ("would make three 5s", "Enter"),
    ("you read the bid well", "Enter"),
    ("1s are wild", "Enter"),
    ("you hold three 5s", "5 Enter"),
    ("whoever is wrong loses a die", "Enter"),
    ("cannot make four 6s", "l"),
    ("Well called", "Enter"),
    ("You may also bluff", "Enter"),
    ("You have no 5s", "5 Enter"),
    ("what will you do?", "Enter"),
    ("two 5s cannot be true", "l"),
    ("that is you!", "Enter"),
]


async def misfits(screen):
    found = []
    for width, height in (SIDEWAYS, SMALL):
        await screen.page.set_viewport_size({"width": width, "height": height})
        found += await screen.page.evaluate(UNREADABLE) + await screen.page.evaluate(MISFITS)
    return found


async def test_the_lesson_is_played_by_keyboard_and_leads_into_a_game_with_hints(site):
    screen = await site.screen(SMALL)
    page = screen.page
    await screen.open()
    await page.get_by_role("link", name="Learn to play").click()
    for line, keys in LESSON:
        await screen.sees(line, ".coach")
        await screen.sees(line, "#spoken")
        assert await page.evaluate(MISFITS) == [], line
        if line in ("A bid is a clue", "Well called"):
            await page.reload()
            await screen.sees(line, ".coach")
        if line == "cannot make four 6s":
            assert await misfits(screen) == []
            assert not screen.frames
            assert "room:" not in await page.evaluate("Object.keys(localStorage).join()")
            if AXE.exists():
                devtools = await page.context.new_cdp_session(page)
                await devtools.send("Runtime.evaluate", {"expression": AXE.read_text()})
                assert await page.evaluate(VIOLATIONS) == []
        for key in keys.split():
            await page.keyboard.press(key)
    state = await screen.until(lambda state: state["game"])
    assert [seat["bot"] for seat in state["seats"]] == [None, "easy"]
    assert (state["table"]["hints"], state["table"]["show_odds"]) == (True, True)
    await expect(screen.button("Hint")).to_be_enabled()


async def test_a_hint_needs_the_hosts_leave_sets_the_bid_and_goes_with_the_hand(site):
    ann = await site.host("Ann", size=SMALL)
    bo = await site.friend(ann.code, "Bo")
    card = ann.page.locator(".advice-card")
    await site.start(ann, "Ann", bo)
    await ann.shows("turn")
    await expect(ann.button("Hint")).to_have_count(0)
    await ann.tap("Menu", "Table settings")
    await ann.press(ann.page.get_by_role("switch", name="Hints"))
    await ann.tap("Close", "Hint")
    await ann.sees("Bid ", ".advice-card")
    assert await misfits(ann) == []
    await ann.tap("Hide my dice")
    await expect(card).to_be_empty()
    await expect(ann.button("Hint")).to_be_disabled()
    await ann.tap("Show my dice")
    await expect(card).to_be_empty()

    await ann.tap("Hint")
    await ann.sees("Bid ", ".advice-card")
    move = [frame["move"] for frame in ann.frames if frame["type"] == "hint"][-1]
    await ann.tap("Bid ")
    await raise_by(bo, 10, 6)
    await ann.until(lambda state: len(state["game"]["bids"]) == 2)
    await ann.shows("turn")
    await expect(card).to_be_empty()
    bid = ann.state["game"]["bids"][0]
    assert (bid["count"], bid["face"]) == (move["count"], move["face"])


async def test_the_working_is_a_key_away_and_closes_when_the_turn_moves_on(site):
    ann = await site.host("Ann")
    bo = await site.friend(ann.code, "Bo")
    await ann.tap("Table settings")
    await ann.press(ann.page.get_by_role("switch", name="Show the odds"))
    await ann.tap("Close")
    await site.start(ann, "Bo", bo)
    await raise_by(bo, 5, 5)
    await ann.sees("Your bid", ".status")
    await ann.page.keyboard.press("w")
    for line in ("5 hidden dice add about 1.7.", "Bo has bid this face", "So five 5s is"):
        await ann.sees(line, "dialog")
    move = {"type": "bid", "count": 7, "face": 5, "turn": ann.state["game"]["turn"]}
    await ann.page.evaluate("(move) => lastSocket.send(JSON.stringify(move))", move)
    await expect(ann.sheet).to_be_hidden()
    await expect(ann.page.locator(".odds, .workings")).to_have_count(0)


async def test_a_solo_call_that_the_hand_proves_wrong_asks_once(site):
    def prove_the_bid(frame):
        if frame["type"] == "state" and frame["you"]["hand"] and frame["game"]["bids"]:
            frame["game"]["bids"][-1] |= {"count": 1, "face": frame["you"]["hand"]["faces"][-1]}

    ann = await site.host("Ann")
    await ann.tamper(prove_the_bid)
    await ann.page.reload()
    await ann.choose("Add a computer player", "Easy")
    await ann.until(lambda state: len(state["seats"]) == 2)
    await site.start(ann, ann.state["seats"][1]["name"])
    await ann.tap("Liar!")
    await ann.sees("Your own dice already make", ".advice-card")
    await ann.shows("turn")
    await ann.tap("Liar!")
    await ann.shows("reveal")
