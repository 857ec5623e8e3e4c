"""A tournament of 200, on its TV, the organiser's phone and a guest's."""

from asyncio import gather

from tests.support.browser.screen import PRESS_FIRST, TV, play, raise_by
from tests.support.browser.tours.play import LONG_NAMES
from tests.support.tournaments import enter, organise, sit_down

# Every game is over after one call.
ONE_CALL = {"loss": "point", "points": 1, "dice": 3}
# Pages turn by this clock. Timers must go on, as axe-core waits for one.
STOP_WATCH = """() => {
    const now = performance.now.bind(performance), stoppedAt = now();
    performance.now = () => stoppedAt;
    window.windOn = (ms) => { performance.now = () => now() + ms; };
}"""


async def screen_at(site, path, token, size=None):
    screen = await (site.screen(size) if size else site.screen())
    visit = f'{{"token": "{token}", "at": 0, "tournament": true}}'
    key = f"liars-dice:room:{path.split('/')[1]}"
    await screen.page.add_init_script(f"if (location.host) localStorage[{key!r}] ??= {visit!r}")
    return await screen.open(path)


async def play_table(*phones):
    """A phone also moves on by itself, from the way to its table and from the result."""
    for phone in phones:
        await phone.page.locator(".way-to-table, .play").wait_for()
        await phone.page.evaluate(PRESS_FIRST, ".way-to-table ~ .sticky button")
    await play(*phones, until=".result, .own-standing")
    for phone in phones:
        await phone.page.evaluate(PRESS_FIRST, "[data-mode=over] .primary")
        await phone.page.locator(".own-standing").wait_for()


async def a_tournament(site, visit):
    url, name = site.server.url, "The Crown and Anchor\N{RIGHT SINGLE QUOTATION MARK}s pub night"
    organiser = await organise(site, url, name=name, rules=ONE_CALL, heats=2, turn_seconds=600)
    code = organiser.state["code"]
    for number in range(199):
        await organiser.do("add_bot", level="easy")
        if number % 16 == 0 and number // 16 < len(LONG_NAMES):
            await organiser.do("rename_entrant", entrant=number + 1, name=LONG_NAMES[number // 16])
    guest = await (await site.screen()).open(f"r/{code}")
    await guest.sees("Enter the tournament")
    await visit("tournament-entry", guest)
    await guest.page.get_by_label("Your name").fill("Ann")
    await guest.tap("Enter")
    await guest.sees("You're in, Ann")
    tv = await screen_at(site, f"tv/{code}", organiser.token, TV)
    await tv.sees("Ann", ".arrivals")
    await visit("tv-tournament-entry", tv)

    phone = await screen_at(site, f"r/{code}", organiser.token)
    await phone.sees("200 entrants")
    await visit("tournament-organiser", phone)
    await phone.tap("Entrants and bots")
    await phone.page.get_by_label("Find a name").fill("pepper 1")
    await phone.sees("Pepper 1", "dialog")
    await visit("tournament-entrants", phone)
    await phone.page.close()

    await organiser.do("start")
    await guest.sees("I'm at the table")
    await tv.sees("Table", ".seating")
    for screen in (guest, tv):
        await screen.page.evaluate(STOP_WATCH)
    await visit("tournament-table", guest)
    await visit("tv-tournament-seating", tv)
    for screen in (guest, tv):
        await screen.page.evaluate("windOn(31_000)")
    await guest.page.locator(".play").wait_for()
    await tv.sees("One table is still playing")
    await visit("tv-tournament-heat", tv)
    await visit("tournament-game", guest)
    await play_table(guest)
    await organiser.until(lambda frame: frame["phase"] == "break")
    await organiser.do("pause")
    await guest.sees("Paused")
    await visit("tournament-break", guest)

    await guest.tap("Menu", "Withdraw", "Withdraw")
    await guest.sees("You have withdrawn")
    await organiser.do("next_heat")
    await organiser.until(lambda frame: (frame["phase"], frame["heat"]) == ("break", 2))
    await organiser.do("pause")
    await tv.page.reload()
    await tv.page.locator(".leaderboard .rose").first.wait_for()
    await tv.page.evaluate(STOP_WATCH)
    await visit("tv-tournament-break", tv)
    await organiser.do("next_heat")
    await organiser.until(lambda frame: frame["phase"] == "over")
    await tv.page.locator(".steps").wait_for()
    await visit("tv-tournament-podium", tv)
    await guest.sees("is the champion")
    await visit("tournament-over", guest)


async def a_final(site, visit):
    """The screens that 200 bots hurry past, at a small tournament."""
    url = site.server.url
    host = await site.host("Ann", "Bo")
    await host.page.evaluate("""lastSocket.send('{"type": "set_table", "max_seats": 2}')""")
    await host.tap("More people?")
    await host.sees("It takes about", "dialog")
    await visit("tournament-form", host)
    await host.page.close()

    organiser = await organise(
        site, url, rules={"points": 2}, heats=1, table_size=8, turn_seconds=600
    )
    code = organiser.state["code"]
    phones = [await enter(site, url, code, name) for name in LONG_NAMES[:8]]
    await organiser.do("start")
    seats = [await sit_down(site, url, phone) for phone in phones]
    await gather(*(seat.play() for seat in seats))
    await organiser.until(lambda frame: frame["phase"] == "break")
    await organiser.do("next_heat")
    tv = await (await site.screen(TV)).open(f"tv/{code}")
    await tv.sees(LONG_NAMES[0], ".seating")
    await tv.page.evaluate(STOP_WATCH)
    await visit("tv-tournament-finalists", tv)
    for phone in phones:
        await phone.until(lambda frame: frame["phase"] == "final")
    seats = [await sit_down(site, url, phone) for phone in phones]
    opener = next(s for s in seats if s.state["game"]["to_move"] in s.state["you"]["seats"])
    await raise_by(opener, 9, 4)
    await tv.page.locator(".live-table").wait_for()
    await visit("tv-tournament-final", tv)
    watcher = await (await site.screen()).open(f"r/{code}")
    await watcher.tap("Watch a table", "The final")
    await watcher.sees("Back to the tournament")
    await visit("tournament-watching", watcher)


TOURNAMENT_TOURS = [a_tournament, a_final]
