"""Playing alone: a loss and a win on the ladder, and the daily five."""

from playwright.async_api import expect

from tests.support.browser.scenes import SAVE

SEND = "(command) => lastSocket.send(JSON.stringify(command))"
DAY = "2027-03-01"


async def overbid(screen, game):
    """Bids every die on the table."""
    if raises := game["legal"]["raises"]:
        return {"type": "bid", "face": raises[0]["face"], "count": raises[0]["max"]}
    return {"type": "liar"}


async def hinted(screen, game):
    """The hint is asked for behind the page's back, which is quicker than by its button."""
    seen = len(screen.frames)
    await screen.page.evaluate(SEND, {"type": "hint", "turn": game["turn"]})

    def hints():
        return [frame for frame in screen.frames[seen:] if frame["type"] == "hint"]

    await screen.until(lambda _: hints())
    return hints()[0]["move"]


async def finish_duel(screen, choose):
    """Plays seat 0 to the result, and says whether it won."""
    while True:
        game = (await screen.until(lambda state: state["game"]["to_move"] in (0, None)))["game"]
        if game["winners"]:
            await screen.tap("See the result")
            await expect(screen.page.locator(".habit-card")).not_to_be_empty()
            return game["winners"] == [0]
        move = {"type": "next"} if game["reveal"] else await choose(screen, game)
        await screen.page.evaluate(SEND, move | {"turn": game["turn"]})
        await screen.until(lambda state, game=game: state["game"] != game)


async def begin(screen, button):
    screen.state = {}
    await screen.tap(button)
    await expect(screen.page.locator(".greeting")).to_be_visible()


async def play_until(screen, won, choose):
    """The dice may spoil a game, so the first rung is played until one goes as wanted."""
    while await finish_duel(screen, choose) != won:
        await screen.page.evaluate("localStorage.clear()")
        await screen.open()
        await begin(screen, "Play Gizmo")


async def the_ladder(site, visit):
    screen = await (await site.screen()).open()
    await screen.tap("Play the computer")
    await screen.page.get_by_text("Choose a rival").first.click()
    await screen.tap("Jinx")
    await visit("choose-a-rival", screen)
    await screen.tap("Close")
    await begin(screen, "Play Gizmo")
    await visit("greeting", screen)
    await play_until(screen, False, overbid)
    await screen.sees("Next time,", ".story")
    await visit("rung-lost", screen)
    await begin(screen, "Play again")
    await play_until(screen, True, hinted)
    await screen.sees("Slow to call", ".habit-card")
    await visit("rung-won", screen)


async def open_daily(site, date=DAY, **options):
    screen = await site.screen(**options)
    await screen.page.clock.set_system_time(f"{date}T12:00:00Z")
    return await screen.open("daily")


async def the_daily(site, visit):
    screen = await open_daily(site, timezone_id="UTC")
    yesterday = {"2027-02-28": {"right": [True] * 5, "at": 1_803_816_000_000, "offset": 0}}
    await screen.page.evaluate(SAVE, {"progress:daily": yesterday})
    for _ in range(4):
        await screen.tap("True", "Next")
    await screen.shows("guess")
    await visit("daily-question", screen)
    await screen.tap("Lie")
    await screen.sees("See your score")
    await visit("daily-answer", screen)
    await screen.tap("See your score")
    await screen.sees("2 days in a row")
    await visit("daily-score", screen)


SOLO_TOURS = [the_ladder, the_daily]
