"""The showdown: what is on the page at each step of it, and the race's guesses."""

import pytest
from playwright.async_api import expect

from tests.support.browser.layout import misfits
from tests.support.browser.screen import SMALL, call_by, counting, raise_by
from tests.support.browser.showdowns import before_a_call

pytestmark = pytest.mark.asyncio(loop_scope="session")

STILL = {"reduced_motion": "reduce"}
ALL_THAT_IS_SAID = """() => {
    const labels = [...document.querySelectorAll("[aria-label]")].map((each) => each.ariaLabel);
    const texts = [...document.querySelectorAll("body > :not(script)")].map((e) => e.textContent);
    return [document.title, ...texts, ...labels].join(" ");
}"""
COVERED_DICE = """() => {
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((one) => [one, one.getBoundingClientRect()]);
    const marks = boxes(".bubble, .plate, .change, .tally > *, .stamp, .call, .likeness");
    return boxes(".spot .dice .die").flatMap(([, die]) => marks.filter(([, mark]) =>
        Math.min(die.right, mark.right) - Math.max(die.left, mark.left) > 2
        && Math.min(die.bottom, mark.bottom) - Math.max(die.top, mark.top) > 2,
    ).map(([mark]) => mark.className));
}"""


async def until_the_verdict(screen):
    """Stops at each step before it."""
    while not await screen.page.locator(".stamp").count():
        yield await screen.page.locator(".lifted").count()
        await screen.page.clock.run_for(120)


async def test_cups_lift_one_by_one_and_nothing_tells_the_verdict_first(site):
    ann, call, _ = await before_a_call(site, 2, SMALL, options=STILL, dice=1)
    await call()
    await expect(ann.page.locator(".call")).to_contain_text("Liar!")
    cups = [cup["faces"] for cup in ann.state["game"]["reveal"]["cups"]]
    steps = set()
    async for lifted in until_the_verdict(ann):
        steps.add(lifted)
        seen = [face for cup in cups[:lifted] for face in cup]
        dice = ann.page.locator(".spot .dice .die")
        assert await dice.evaluate_all("all => all.map(die => +die.dataset.face)") == seen
        await expect(ann.page.locator(".found")).to_have_text(str(counting(seen, 4)))
        said = await ann.page.evaluate(ALL_THAT_IS_SAID)
        assert said.count("1 die left") == 2
        assert "Review" not in said
        assert not [word for word in ("lose", "win", "Out", "the bid was") if word in said]
    assert steps == {0, 1, 2}
    true = counting(cups[0] + cups[1], 4) > 0
    await expect(ann.page.locator(".stamp")).to_have_text("True" if true else "Lie")
    await expect(ann.page.locator(".rail")).to_have_attribute(
        "data-mood", "lost" if true else "won"
    )
    await expect(ann.seat("Ann" if true else "Bo")).to_contain_text("Out")
    await ann.sees("so the bid was", "#spoken")
    [kept] = await ann.page.evaluate("JSON.parse(localStorage['liars-dice:progress:games'])")
    assert kept["won"] != true


@pytest.mark.parametrize("control", [".rail", ".skip"])
async def test_a_tap_skips_to_the_verdict(site, control):
    ann, call, _ = await before_a_call(site, 3, SMALL, options=STILL)
    await call()
    await ann.press(ann.page.locator(control))
    await expect(ann.page.locator(".stamp")).to_be_visible()
    await expect(ann.page.locator(".lifted .portrait").first).to_be_visible()
    await expect(ann.page.locator(".lifted")).to_have_count(3)


async def test_a_bot_keeps_its_emoji_until_the_verdict(site):
    ann, call, _ = await before_a_call(site, 3, SMALL, options=STILL)
    await call()
    await ann.page.evaluate("""async () => {
        const {hear} = await import(clientUrl("ui/room/lazy-parts.js"));
        const state = {seats: [{id: 1, bot: "easy", name: "Jinx"}]};
        hear({mine: [], state, pace: {settled: false}}, {seat: 1, emoji: "😱"});
    }""")
    await ann.page.clock.run_for(2000)
    await expect(ann.page.locator(".reaction")).to_have_count(0)
    await ann.tap("Skip the count")
    await ann.page.clock.run_for(700)
    await expect(ann.page.locator(".reaction")).to_have_count(1)


async def test_at_twelve_seats_on_a_small_phone_nothing_covers_a_die(site):
    ann, call, _ = await before_a_call(site, 12, SMALL, options=STILL, loss="race", points=10)
    await call()
    await ann.page.clock.run_for(1200)
    assert await misfits(ann.page) == []
    await ann.tap("Lie")
    await expect(ann.page.locator(".backing")).to_have_count(10)
    async for _ in until_the_verdict(ann):
        assert await ann.page.evaluate(COVERED_DICE) == []
    assert await ann.page.evaluate(COVERED_DICE) == []
    assert await misfits(ann.page) == []


async def test_each_person_at_a_shared_device_guesses_once_and_sees_only_their_own_dice(site):
    phone = await site.host("Ann", "Bo", loss="race", points=10)
    others = await site.friend(phone.code, "Cy", "Dee")
    await site.start(phone, "Cy", others)
    await raise_by(others, 20, 4)
    await phone.hold_time()
    await call_by(others)
    await phone.tap("Pass to Ann")
    own = await phone.faces()
    await phone.tap("Lie")
    await phone.sees("Bo's guess", "#spoken")
    await expect(phone.panel).to_be_focused()
    await expect(phone.hand).to_have_count(0)
    await phone.button("Lie").click()
    await phone.answered()
    assert phone.state["game"]["guessed"] == [0]
    await phone.tap("True")
    reveal = (await phone.until(lambda state: state["game"]["reveal"]))["game"]["reveal"]
    assert reveal["guesses"] == [{"seat": 0, "lie": True}, {"seat": 1, "lie": False}]
    assert reveal["cups"][0]["faces"] == own
    await phone.sees("Dee scores 2.")
    await expect(phone.seat("Ann").locator(".track")).to_have_accessible_name("1 of 10 points")
