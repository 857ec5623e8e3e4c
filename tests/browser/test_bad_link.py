"""Whole games over a link that adds 300 ms, and drops while moves are on their way."""

import asyncio
import random
from collections import Counter
from itertools import cycle

import pytest

from tests.support.devices import PATIENCE_S
from tests.support.proxy import FaultyLink

pytestmark = pytest.mark.asyncio(loop_scope="session")

ONE_WAY_S = 0.15
NUMBERS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
# Whether the button looks busy is read in the same task as the click, so before any answer.
TAP = """selector => {
    const button = document.querySelector(`.action-panel ${selector}:enabled:not([aria-busy])`);
    if (!button) return null;
    const label = button.textContent.trim();
    button.click();
    const busy = Number(getComputedStyle(button).opacity) < 1;
    return {label, busy, status: document.querySelector(".status")?.textContent};
}"""


async def lose_the_move(link):
    link.cut()
    link.restore()


async def lose_the_answer(link):
    await asyncio.sleep(1.5 * ONE_WAY_S)
    await lose_the_move(link)


async def go_silent(link):
    link.silence()
    link.restore()


async def behave(link):
    pass


async def play_through(screen, link, faults, rng, met):
    """Taps once for each move and never again, so a move that is lost ends in a timeout."""
    moves, last = [], None

    def wanted(state):
        return state["phase"] == "over" or (state["game"]["turn"] != last and screen.is_wanted())

    while (await screen.until(wanted, 3 * PATIENCE_S))["phase"] != "over":
        game = screen.state["game"]
        calling = game["legal"] and game["bids"] and rng.random() < 0.4
        kind = "next" if game["reveal"] else "liar" if calling else "bid"
        if kind == "bid" and not game["legal"]["raises"]:
            kind = "liar"
        if kind == "next" and game["ready"] and rng.random() < 0.5:
            last = game["turn"]
            continue
        tap = await screen.page.evaluate(TAP, f"[data-meaning='{kind} {game['turn']}']")
        if tap is None:
            await asyncio.sleep(0.02)
            continue
        last, fault = game["turn"], next(faults)
        await fault(link)
        met[fault.__name__] += 1
        assert tap["busy"], tap
        if kind != "next":
            assert "Sending" in tap["status"]
            moves.append((game["round"], len(game["bids"]), kind, tap["label"]))
    return moves


async def whole_game(site, names, dice, faults, seed=0):
    code, token = await site.room(site.server.url, dice=dice)
    players, met = [], Counter()
    for name in names:
        link = await site.enter_async_context(FaultyLink(site.server.port))
        screen = await site.screen(base=f"http://table.test:{link.port}")
        screen.expects_network_errors = True
        own = await site.seat_token(code, name, token=None if players else token)
        players.append((await screen.take_seat(*own), link))
    await site.start(players[0][0], names[0], *(screen for screen, _ in players))
    for _, link in players:
        link.delay_s = ONE_WAY_S
    tapped = await asyncio.gather(
        *(
            play_through(screen, link, faults, random.Random(f"{seed} {seat}"), met)
            for seat, (screen, link) in enumerate(players)
        )
    )

    record = (await site.get(f"{site.server.url}/api/rooms/{code}/games/1")).json()
    played = [[] for _ in names]
    for number, each in enumerate(record["rounds"], 1):
        for place, bid in enumerate(each["bids"]):
            played[bid["seat"]].append((number, place, "bid", bid["count"], bid["face"]))
        played[each["reveal"]["caller"]].append((number, len(each["bids"]), "liar"))
    for (screen, _), taps, moves in zip(players, tapped, played, strict=True):
        assert [tap[:3] for tap in taps] == [move[:3] for move in moves]
        for (*_, label), (_, _, kind, *bid) in zip(taps, moves, strict=True):
            assert kind == "liar" or label == bid_label(*bid)
        assert "may not have been saved" not in await screen.page.evaluate("toasted.join()")
    return sum(map(len, played)), met


def bid_label(count, face):
    spelled = NUMBERS.split()[count - 1]
    return f"Bid {spelled} {face}{'s' if count > 1 else ''}"


async def test_a_move_is_made_once_whether_it_or_its_answer_is_lost(site):
    _, met = await whole_game(site, ["Ann", "Bo"], 1, cycle([lose_the_move, lose_the_answer]))
    assert len(met) == 2


@pytest.mark.thorough
@pytest.mark.timeout(1200)
@pytest.mark.parametrize("seed", range(3))
async def test_long_games_lose_and_double_no_move(site, seed):
    rng = random.Random(seed)
    kinds = [behave, lose_the_move, lose_the_answer, go_silent]
    faults = iter(lambda: rng.choices(kinds, [12, 3, 3, 1])[0], None)
    moves, met = await whole_game(site, ["Ann", "Bo", "Cy"], 5, faults, seed)
    print(f"{moves} moves; taps by what the link did: {dict(met)}")
