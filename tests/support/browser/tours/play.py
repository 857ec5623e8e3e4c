"""Walks through every screen, for the accessibility and layout tests and for screenshots."""

import asyncio
from itertools import product

from playwright.async_api import expect

from tests.support.browser.scenes import SAVE, progress_in
from tests.support.browser.screen import SMALL, TV, call_by, play, raise_by
from tests.support.browser.site import SeededServer

LONG_NAMES = [
    "Wilhelmina Featherstonehaugh III",
    "Bartholomew the Magnificent Liar",
    "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
    "عبد الرحمن بن عبد العزيز",
    "🎲 Anastasia Konstantinopoulou",
    "王",
    "Jean-Baptiste Emmanuel",
    "Maximiliana von Hohenzollern",
    "Oluwadamilare Adebayo-Williams",
    "Siobhán Ní Mhaoldomhnaigh",
    "Venkatanarasimha Rajuvaripeta",
    "Bo",
]


async def visit_sheet(screen, visit, name, *taps):
    await screen.tap(*taps)
    await expect(screen.sheet).to_be_visible()
    await visit(name, screen)
    await screen.tap("Close")


async def hosted_room(site, **rules):
    """The code of a new room, and its host's device."""
    code, token = await site.room(site.server.url, **rules)
    return code, await site.join(site.server.url, code, token)


async def before_the_game(site, visit):
    screen = await (await site.screen()).open()
    await screen.sees("Play the computer")
    await visit("home", screen)
    await visit_sheet(screen, visit, "computer", "Play the computer")
    await screen.tap("Play the computer")
    await screen.page.get_by_text("Rules and options").click()
    await visit_sheet(screen, visit, "computer-options")
    await screen.tap("Pass and play")
    await screen.page.get_by_text("Rules and options").click()
    await screen.page.get_by_text("Custom").click()
    await visit_sheet(screen, visit, "pass-and-play")

    await screen.tap("Invite friends")
    await expect(screen.page.locator(".qr")).to_be_visible()
    await visit("lobby-new", screen)
    await screen.tap("Friends somewhere else?")
    await screen.sees("cloudflared tunnel", "dialog")
    await visit_sheet(screen, visit, "friends-elsewhere")
    await screen.sit("Ann")
    await site.friend(screen.code, "Bo")
    await screen.tap("Expert", "Perudo")
    await screen.sees("Calza says")
    await visit("lobby", screen)
    await visit_sheet(screen, visit, "seat", "Options for Bo")
    await visit_sheet(screen, visit, "cup", "Choose a cup for Ann", "Pink")
    await visit_sheet(screen, visit, "confirm", "Options for Bo", "Remove their device")
    await visit_sheet(screen, visit, "settings", "Table settings")

    await screen.open()
    await screen.sees("Back to")
    await visit("home-again", screen)
    await screen.open("how-to-play")
    await screen.sees("Tips")
    await visit("how-to-play", screen)
    screen.expects_network_errors = True
    await screen.open("r/BBBBB")
    await screen.sees("There is no room")
    await visit("no-room", screen)


async def a_game(site, visit):
    ann = await site.host("Ann", exact="spot_on")
    code = ann.code
    bo, cy, dee = friends = [await site.friend(code, name) for name in ("Bo", "Cy", "Dee")]
    await ann.tap("Table settings")
    await ann.page.get_by_role("switch", name="Show the odds").click()
    await ann.tap("Close")
    await site.start(ann, "Ann", *friends)
    await visit("opening", ann)
    await ann.bid(3, 4)
    await raise_by(bo, 4, 3)
    await ann.sees("Cy's turn")
    await visit("waiting", ann)
    await raise_by(cy, 5, 5)
    await raise_by(dee, 7, 5)
    await ann.shows("turn")
    await visit("turn", ann)
    await visit_sheet(ann, visit, "menu", "Menu")
    await visit_sheet(ann, visit, "players", "Menu", "Players")
    await visit_sheet(ann, visit, "rules", "House rules")
    await ann.tap("Liar!")
    await ann.sees("Next round")
    await visit("reveal", ann)
    await visit_sheet(ann, visit, "last-round", "Menu", "Last round")

    late = await (await site.screen()).open(f"r/{code}")
    await late.tap("Get my seat back", "Dee")
    await late.sees("Waiting for the host")
    await visit("watcher", late)
    await ann.sees("asks for Dee")
    await visit("claim", ann)
    await ann.tap("Refuse")
    await late.page.close()

    for friend in friends:
        await friend.do("leave")
    await ann.tap("Menu", "Players", "Options for Ann", "Let a stand-in play")
    await play(ann)
    await visit("result", ann)
    await ann.page.get_by_role("link", name="Review").click()
    await ann.sees("Round 1 of")
    await visit("review", ann)
    await ann.open(f"review/{code}/1?round=1&move=5")
    await ann.press(ann.page.locator(".why").get_by_role("button", name="Try again"))
    await expect(ann.button("Liar!")).to_be_enabled()
    await visit("try-again", ann)
    await ann.tap("Bid ")
    await ann.sees("Your answer", "dialog")
    await visit("try-again-graded", ann)
    await ann.page.evaluate(SAVE, progress_in(code))
    await ann.open("progress")
    await expect(ann.page.locator(".past-games a")).to_have_count(1)
    await visit("progress", ann)


async def a_rough_night(site, visit):
    code, token = await site.room(site.server.url, dice=2, ones="aces", palifico="strict")
    ann = await site.join(site.server.url, code, token)
    await ann.do("sit", name="Ann")
    bo = await site.friend(code, "Bo")
    cy, held = await site.screen(), asyncio.Queue()
    await cy.page.route("**/pages/room.js", lambda route: held.put_nowait(route), times=1)
    await cy.open(f"r/{code}")
    await cy.sees("Pull up a chair")
    await visit("name-box", cy)
    await (await held.get()).continue_()
    await cy.sees("House rules")
    await visit("lobby-guest", cy)
    await cy.sit("Cy")
    await ann.do("set_table", turn_seconds=600)
    await ann.do("start", opener=0)
    await raise_by(ann, 1, max(2, *ann.state["you"]["hand"]["faces"]))
    await bo.until(lambda state: state["game"])
    await call_by(bo)
    await cy.tap("Next round")
    for friend in (ann, bo):
        await friend.until(lambda state: state["game"]["reveal"] or state["game"]["round"] == 2)
        await friend.ask("next", turn=friend.turn)
    await raise_by(bo, 1, 3)
    await bo.socket.close()
    await cy.sees("Away")
    await visit("palifico", cy)
    await cy.tap("Hide my dice")
    await ann.do("pause")
    await cy.sees("Paused")
    await visit("paused", cy)
    await ann.socket.close()
    await cy.sees("You take over")
    await visit("host-away", cy)


async def behind_a_lock(site, visit):
    ann = await site.host("Ann", dice=1, ones="plain")
    bo, cy = friends = [await site.friend(ann.code, name) for name in ("Bo", "Cy")]
    await ann.tap("Table settings")
    await ann.press(ann.page.get_by_role("switch", name="Lock the room"))
    await ann.tap("Close")
    await ann.sees("This room is locked")
    await visit("lobby-locked", ann)

    new = await (await site.screen()).open(f"r/{ann.code}")
    await new.page.locator(".problem").get_by_label("Your name").fill("Bo")
    await visit("locked", new)
    await new.tap("Ask the host")
    await new.sees("Waiting for the host")
    await visit("locked-asking", new)
    await ann.tap("Refuse")
    await new.sees("has not let you in")
    await new.page.get_by_label("Your name").fill(LONG_NAMES[1])
    await new.tap("Ask the host")
    await ann.sees("asks to come in")
    await visit("knocked", ann)
    await ann.tap("Refuse")
    await new.page.close()

    await site.start(ann, "Ann", *friends)
    await cy.do("leave")
    own = await ann.faces()
    await ann.bid(3, 5 if own == [6] else 6)
    await call_by(bo)
    await ann.sees("Keep watching")
    await visit("knocked-out", ann)
    await visit_sheet(ann, visit, "end-game", "Menu", "End the game")


async def a_full_table(site, visit):
    rules = {"dice": 6, "ones": "zhai", "exact": "calza", "loss": "point", "points": 2}
    code, host = await hosted_room(site, **rules)
    for name in LONG_NAMES[:2]:
        await host.do("sit", name=name)
    await host.socket.close()
    pair = await (await site.screen(SMALL)).take_seat(code, host.token)
    others = await site.friend(pair.code, *LONG_NAMES[2:])
    await pair.sees("12 of 12")
    await visit("twelve-lobby", pair)
    await site.start(pair, LONG_NAMES[2], others)
    for count in range(13, 23):
        await raise_by(others, count, 2)
    await pair.shows("cover")
    await visit("twelve-cover", pair)
    for count in (23, 24):
        await pair.tap("Pass to")
        await pair.bid(count, 2)
    for count, face in product((25, 26), range(2, 7)):
        await raise_by(others, count, face)
    for face in (4, 5):
        await pair.tap("Pass to")
        await pair.bid(27, face)
    await others.until(lambda state: state["game"]["to_move"] in state["you"]["seats"])
    for count in range(35, 45):
        await others.do("bid", turn=others.turn, count=count, face=6, zhai=True)
    await pair.tap("Pass to")
    await pair.shows("turn")
    await visit("twelve-turn", pair)
    await pair.tap("Liar!")
    await pair.sees("Next round")
    await visit("twelve-reveal", pair)
    await others.do("leave")
    for name in LONG_NAMES[:2]:
        await pair.tap("Menu", "Players", f"Options for {name}", "Let a stand-in play")
    await play(pair)
    await visit("twelve-result", pair)
    await pair.open(f"review/{code}/1?round=1&move=35")
    await expect(pair.page.locator(".why")).to_be_visible()
    await visit("twelve-review", pair)
    await pair.press(pair.page.locator(".decision").nth(25))
    await pair.press(pair.page.locator(".why").get_by_role("button", name="Try again"))
    await expect(pair.button("Liar!")).to_be_enabled()
    await visit("twelve-try-again", pair)
    await as_a_club(pair, visit, code)


async def as_a_club(pair, visit, code):
    """Goes on from a finished game, so that the club has names to offer."""
    await pair.open(f"r/{code}")
    await pair.tap("Menu", "Keep this table")
    await pair.page.get_by_label("Club name").fill(LONG_NAMES[2])
    await visit("twelve-club-keep", pair)
    await pair.tap("Start the club")
    await pair.sees("Copy private link", "dialog")
    await visit("twelve-club-link", pair)
    await pair.tap("Close", "Menu", "Club")
    await pair.sees("Delete the club", "dialog")
    await visit("twelve-club", pair)
    await pair.tap("Close", "Menu", "Change players", "Menu", "Leave the room", "Leave the room")
    await pair.sees("Your clubs")
    await visit("twelve-club-home", pair)
    await pair.press(pair.page.locator(".clubs a"))
    await pair.press(pair.page.get_by_text("Choose another name"))
    await visit("twelve-club-names", pair)


async def with_everybody_away(site, visit):
    with SeededServer("--host-grace", "0") as site.server:
        code, token = await site.room(site.server.url)
        own = await site.join(site.server.url, code, token)
        for name in ("Ann", "Bo"):
            await own.do("sit", name=name)
        await own.socket.close()
        visitor = await site.friend(code)
        await visitor.do("claim_seat", seat=0, whole_device=True)
        await visitor.until(lambda state: state["you"]["host"])
        await visitor.do("keep_room", name="Fridays")
        await visitor.do("set_table", locked=True)
        await visitor.socket.close()

        new = await (await site.screen()).open(f"r/{code}")
        await new.sees("Ask a member for its link")
        await visit("club-closed", new)
        await new.open(f"r/{code}#invite={visitor.state['table']['club']['invite']}")
        await new.page.get_by_label("Your name").fill("Cy")
        await new.tap("Ask the host")
        await new.sees("Nobody who can let you in")
        await visit("locked-nobody", new)
        await new.page.close()

        ann = await (await site.screen()).take_seat(code, token, "another device took over")
        await visit("seat-lent", ann)
        await ann.tap("Take the seat back")
        await ann.sees("Start game")
        await ann.page.close()


async def held_at_the_guess(screen):
    """The server waits only seconds for a guess, so the page is not told of what follows."""
    guessing = {}

    def hold(frame):
        if frame.get("phase") == "guessing":
            guessing.update(frame)
        elif guessing and frame["type"] == "state":
            frame.update(guessing)

    await screen.tamper(hold)
    await screen.page.reload()
    return screen


async def a_race(site, visit):
    code, host = await hosted_room(site, loss="race", points=3)
    await host.do("sit", name="Ann")
    pair = await (await site.screen(SMALL)).take_seat(*await site.seat_token(code, "Bo", "Cy"))
    eli = await site.guest(code, "Eli")
    others = await site.friend(code, "Dee", "Fatima")
    await host.do("start", opener=4)
    await others.until(lambda state: state["game"])
    await raise_by(others, 20, 4)
    for screen in (pair, eli):
        await (await held_at_the_guess(screen)).shows("waiting")
    await call_by(others)
    await host.until(lambda state: state["phase"] == "guessing")
    await host.do("guess", turn=host.turn, seat=0, lie=True)
    for name, screen in (("race-guess", eli), ("race-guess-covered", pair)):
        await screen.shows("guess")
        await expect(screen.page.locator(".call")).to_have_count(0)
        await visit(name, screen)
        await screen.page.close()
    ann = await (await site.screen(SMALL)).take_seat(code, host.token, "Fatima scores 2.")
    await visit("race-reveal", ann)
    for seat in range(6):
        await host.do("stand_in", seat=seat)
    await play(ann)
    await visit("race-result", ann)
    await ann.open(f"review/{code}/1")
    await ann.sees("Round 1 of")
    await visit("race-review", ann)


async def on_the_tv(site, visit):
    tv = await (await site.screen(TV)).open()
    await tv.tap("Host on this TV")
    await expect(tv.page.locator(".qr")).to_be_visible()
    names = ("Ann", "Bo", "Cy", "Dee", "Eli", "Fatima", "Gus", "Hana", "Ivo", "Jun", "Kofi", "Lena")
    phones = [await site.friend(tv.code, name) for name in names[:-1]]
    await tv.sees("11 of 12")
    await visit("tv-lobby", tv)
    phones.append(await site.friend(tv.code, names[-1]))
    await site.start(tv, "Ann", *phones)
    for phone, bid in zip(
        phones, [(6, 3), (8, 3), (8, 6), (10, 4), (12, 4), (13, 5)], strict=False
    ):
        await raise_by(phone, *bid)
    await tv.sees("Gus's turn")
    await visit("tv-bidding", tv)
    await call_by(phones[6])
    await tv.sees("loses a die")
    await visit("tv-reveal", tv)
    await asyncio.gather(*(phone.do("leave") for phone in phones))
    await play(tv)
    await tv.page.locator(".podium .story[aria-busy=false]").wait_for()
    await visit("tv-ending", tv)


TOURS = [
    before_the_game,
    a_game,
    a_rough_night,
    behind_a_lock,
    with_everybody_away,
    a_full_table,
    a_race,
    on_the_tv,
]
