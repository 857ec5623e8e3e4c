"""After the game: the review, the TV's ending, and dice that can be checked."""

import json
import re
from hashlib import sha256

import pytest
from playwright.async_api import expect

from tests.support.browser.screen import TV, call_by, phrase, play, raise_by

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def finished_game(site, **rules):
    ann = await site.host("Ann", **rules)
    await ann.tap("Easy", "Hard")
    await site.start(ann, "Ann")
    await ann.tap("Menu", "Players", "Options for Ann", "Let a stand-in play")
    await play(ann)
    address = f"{site.server.url}/api/rooms/{ann.code}/games/1"
    return ann, *[(await site.http.get(address + tail)).json() for tail in ("", "/review")]


async def test_the_review_steps_through_every_round_and_the_record_downloads(site):
    rules = {"dice": 3, "ones": "aces", "exact": "calza", "palifico": "lenient"}
    ann, record, review = await finished_game(site, **rules)
    # The page has witnessed every round that Ann was in, but may skip those after she was out.
    witnessed = await ann.page.evaluate("JSON.parse(localStorage['liars-dice:witnessed'])")
    await ann.page.get_by_role("link", name="Review").click()
    rounds = len(record["rounds"])
    for index, (played, judged) in enumerate(zip(record["rounds"], review["rounds"], strict=True)):
        await ann.sees(f"Round {index + 1} of {rounds}")
        dice = [face for cup in played["reveal"]["cups"] for face in cup["faces"]]
        assert await ann.faces(ann.page.locator(".open-cups .die")) == dice
        rows = await ann.page.locator(".decision").all_inner_texts()
        for row, decision in zip(rows, judged["decisions"], strict=True):
            labels = ("False", "True") if decision["move"]["type"] == "bid" else ("Wrong", "Right")
            assert labels[decision["right"]] in row
            shown = int(row.split("% likely")[0].split()[-1].strip("<>"))
            assert shown == pytest.approx(100 * decision["read"], abs=1)
            assert decision["grade"].title() in row
            assert ("Bluff" in row) == (
                decision["move"]["type"] == "bid" and decision["read"] < 0.5
            )
        checked = played["commitment"] in witnessed
        assert checked or 0 not in [cup["seat"] for cup in played["reveal"]["cups"]]
        await ann.sees("Dice checked" if checked else "Dice not witnessed", ".fair")
        await ann.page.keyboard.press("ArrowRight")

    await ann.page.reload()
    await ann.sees(f"Round {rounds} of {rounds}")
    kind, moment = next((kind, moment) for kind, moment in review["highlights"].items() if moment)
    await ann.page.locator(f".{kind} button").click()
    await ann.sees(f"Round {moment['round'] + 1} of")
    chosen = ann.page.locator(".decision").nth(moment["decision"])
    await expect(chosen).to_have_attribute("aria-pressed", "true")
    await ann.page.reload()
    await expect(chosen).to_be_in_viewport()
    await expect(chosen).to_have_attribute("aria-pressed", "true")

    you = review["players"][0]
    await expect(ann.page.locator(".chart .line")).to_have_count(3)
    await expect(ann.page.get_by_role("row", name="Ann")).to_contain_text(
        f"{you['bluffs']} of {you['bids']}"
    )
    async with ann.page.expect_download() as started:
        await ann.page.get_by_role("link", name="Download").click()
    assert json.loads((await (await started.value).path()).read_text()) == record


async def test_a_blunder_is_tried_again_unspoilt_and_the_game_counts_towards_progress(site):
    ann = await site.host("Ann", dice=1, ones="plain")
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Bo", bo)
    [face] = await ann.faces()
    await raise_by(bo, 1, face)
    await ann.tap("Liar!")
    await play(ann)
    address = f"{site.server.url}/api/rooms/{ann.code}/games/1/review"
    review = (await site.http.get(address)).json()
    await ann.page.reload()
    await ann.press(ann.page.get_by_role("link", name="Review"))
    accuracy = review["players"][0]["accuracy"]
    await ann.sees("Your accuracy")
    await expect(ann.page.locator(".score")).to_have_text(str(accuracy))
    await ann.sees(f"You called Liar on one {face}.", ".slip")
    await ann.sees("so the call could not win", ".slip")
    await expect(ann.page.locator(".comparison .read")).to_have_text(["0%", re.compile(r"\d%")])
    await expect(ann.page.locator(".slip .bid")).to_have_count(0)

    await ann.tap("Try again")
    assert await ann.faces(ann.sheet.locator(".dice .die")) == [face]
    await expect(ann.page.locator(".review")).to_have_css("opacity", "0")
    await ann.tap("Liar!")
    await ann.sees("Blunder", ".answer")
    await ann.tap("Try another")
    advice = review["rounds"][0]["decisions"][1]["advice"]["move"]
    await ann.choose("Which face", f"{advice['face']}s")
    count = ann.sheet.get_by_role("group", name="How many").locator("b")
    if int(await count.inner_text()) < advice["count"]:
        await ann.tap("More")
    await ann.tap("Bid ")
    await ann.sees("Good", ".answer")
    await ann.tap("Done")
    await expect(ann.page.locator(".slip .comparison .bid")).to_be_visible()

    await ann.press(ann.page.get_by_role("link", name="Your progress"))
    games = ann.page.locator(".past-games a")
    await expect(games).to_have_text([phrase("Lost against Bo")])
    await expect(games).to_contain_text(f"Accuracy {accuracy}")
    await ann.tap("Clear my progress", "Cancel")
    await expect(games).to_have_count(1)
    await ann.tap("Clear my progress", "Clear my progress")
    await expect(games).to_have_count(0)
    await ann.tap("Play Gizmo")
    await ann.until(lambda state: [seat["bot"] for seat in state["seats"]] == [None, "easy"])


async def test_the_tv_ends_on_the_winner_the_story_and_the_places(site):
    ann, record, _ = await finished_game(site, dice=2)
    tv = await (await site.screen(TV)).open(f"tv/{ann.code}")
    winner = next(seat["name"] for seat in record["seats"] if seat["id"] in record["winners"])
    await expect(tv.page.locator("#winner")).to_have_text(phrase(f"{winner} wins!"))
    await expect(tv.page.locator(".story")).to_contain_text(".")
    await expect(tv.page.locator(".places li")).to_have_count(3)


async def test_a_review_that_does_not_exist_says_so(site):
    ann = await site.host("Ann")
    ann.expects_network_errors = True
    await ann.open(f"review/{ann.code}/3")
    await ann.sees("This room has no such game")


def honest(frame):
    pass


def swap_a_die(frame):
    if reveal := (frame.get("game") or {}).get("reveal"):
        faces = reveal["cups"][1]["faces"]
        faces[0] = faces[0] % 6 + 1


def swap_a_die_and_its_commitment(frame):
    swap_a_die(frame)
    if reveal := (frame.get("game") or {}).get("reveal"):
        cups = "|".join("".join(map(str, cup["faces"])) for cup in reveal["cups"])
        frame["game"]["commitment"] = sha256(f"{reveal['salt']}:{cups}".encode()).hexdigest()


def deal_another_hand(frame):
    if hand := frame.get("you", {}).get("hand"):
        hand["faces"][0] = hand["faces"][0] % 6 + 1


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        (honest, None),
        (swap_a_die, "not the dice that the server rolled"),
        (swap_a_die_and_its_commitment, "not the dice that the server rolled"),
        (deal_another_hand, "not the one you were dealt"),
    ],
)
async def test_the_page_checks_a_reveal_and_warns_of_tampering(site, change, warning):
    ann = await site.host("Ann")
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Ann", bo)
    await ann.tamper(change)
    await ann.page.reload()
    await expect(ann.button("Bid")).to_be_enabled()
    await ann.page.keyboard.press("Enter")
    await call_by(bo)
    await expect(ann.page.locator(".stamp")).to_be_visible()
    await expect(ann.page.locator(".banner")).to_have_text([phrase(warning)] if warning else [])


async def test_a_commitment_that_came_with_its_dice_is_not_called_checked(site):
    ann = await site.host("Ann", dice=1)
    bo = await site.friend(ann.code, "Bo")
    await site.start(ann, "Ann", bo)
    await ann.bid(1, 2)
    await call_by(bo)
    await expect(ann.page.locator(".stamp")).to_be_visible()
    code = ann.code
    await (await ann.open(f"review/{code}/1")).sees("Dice checked")
    await (await (await site.screen()).open(f"review/{code}/1")).sees("Dice not witnessed")
    await ann.tamper(swap_a_die)
    await (await ann.open(f"r/{code}")).sees("are not the dice that the server rolled")


async def test_the_review_is_one_tap_away_after_play_again(site):
    ann, record, _ = await finished_game(site, dice=1)
    await expect(ann.page.get_by_role("link", name="Review")).to_be_visible()
    await ann.tap("Play again")
    await ann.until(lambda state: state["game"] and state["game"]["number"] == 2)
    await ann.press(ann.page.get_by_role("link", name="Review the last game"))
    await ann.sees("Review of game 1")
    await ann.sees(f"Round 1 of {len(record['rounds'])}")
