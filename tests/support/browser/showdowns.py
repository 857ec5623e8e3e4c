"""Sets up a showdown, and films it a frame at a time."""

from io import BytesIO

from PIL import Image

from tests.support.browser.screen import call_by, raise_by

FRAME_MS = 100
MOVING = {"reduced_motion": "no-preference"}
# The page's clock does not drive its animations, so they are wound on by hand.
WIND_ANIMATIONS = """(ms) => {
    window.wound ??= new WeakMap();
    for (const animation of document.getAnimations()) {
        const time = wound.has(animation) ? wound.get(animation) + ms : 0;
        wound.set(animation, time);
        animation.pause();
        animation.currentTime = time;
    }
}"""


async def before_a_call(site, seats, size, tv=False, options=MOVING, **rules):
    """Bo has bid a third of the dice, and is to be doubted by the next seat. That is Ann,
    unless she is to guess. Gives her page or the TV, what makes the call, and her socket."""
    code, token = await site.room(site.server.url, **rules)
    ann = await site.join(site.server.url, code, token)
    await ann.do("sit", name="Ann")
    guessing = rules.get("loss") == "race" and seats > 2
    for _ in range(seats - 2 - guessing):
        await ann.do("add_bot", level="medium")
    bo = await site.friend(code, "Bo")
    caller = await site.friend(code, "Cy") if guessing else ann
    screen = await site.screen(size, **options)
    await screen.watch_showdowns()
    await (screen.open(f"tv/{code}") if tv else screen.take_seat(code, token))
    await ann.do("start", opener=seats - 1 - guessing)
    await bo.until(lambda state: state["game"])
    await raise_by(bo, max(1, seats * rules.get("dice", 5) // 3), 4)
    await screen.until(lambda state: state["game"] and state["game"]["bids"])
    await screen.hold_time()
    await screen.page.evaluate("document.getAnimations().forEach((each) => each.cancel())")

    async def call():
        await call_by(caller)
        await screen.until(lambda state: state["phase"] != "bidding")

    return screen, call, ann


async def film(screen, ms, every=FRAME_MS):
    frames, step = [], min(every, FRAME_MS)
    await screen.page.evaluate(WIND_ANIMATIONS, 0)
    for _ in range(ms // every):
        frames.append(Image.open(BytesIO(await screen.page.screenshot())).convert("RGB"))
        for _ in range(0, every, step):
            await screen.page.clock.run_for(step)
            await screen.page.evaluate(WIND_ANIMATIONS, step)
    return frames


def strip_of(frames, width=2000, columns=8):
    each = width // columns
    high = each * frames[0].height // frames[0].width
    strip = Image.new("RGB", (width, high * -(-len(frames) // columns)))
    for at, frame in enumerate(frames):
        strip.paste(frame.resize((each, high)), (at % columns * each, at // columns * high))
    return strip
