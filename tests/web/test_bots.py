"""Computer players and the example bot, over real sockets."""

import asyncio
import os
import signal
import sys

from tests.support.devices import PATIENCE_S
from tests.support.processes import ROOT


async def test_bots_have_characters_and_now_and_then_react_from_their_seats(party, url):
    host = await party.join(url, *await party.room(url, dice=6))
    for _ in range(12):
        await host.do("add_bot", level="easy")
    await host.do("start")
    end = await host.until(lambda state: state["phase"] == "over")
    record = (await party.http.get(f"{url}/api/rooms/{end['code']}/games/1")).json()
    cast = [seat["character"] for seat in end["seats"]]
    assert len(set(cast)) == 12
    assert [seat["character"] for seat in record["seats"]] == cast
    reactions = [frame for frame in host.frames if frame["type"] == "reaction"]
    assert 0 < len(reactions) < end["game"]["round"]
    assert {reaction["seat"] for reaction in reactions} <= set(range(12))


async def example_at_a_table(party, url, *arguments):
    host = await party.join(url, *await party.room(url, dice=1))
    await host.do("add_bot", level="easy")
    bot = await asyncio.create_subprocess_exec(
        *(sys.executable, ROOT / "examples/my_bot.py", f"{url}/r/{host.state['code']}", *arguments),
        stdout=asyncio.subprocess.PIPE,
        env={**os.environ, "no_proxy": "*"},
    )
    party.callback(lambda: bot.returncode is None and bot.kill())
    await host.until(lambda state: len(state["seats"]) == 2)
    return host, bot


async def test_the_example_bot_plays_several_games_and_then_gives_up_its_seat(party, url):
    host, bot = await example_at_a_table(party, url, "Example", "2")
    results = []
    for number in (1, 2):
        if number > 1:
            await host.do("rematch")
        await host.do("start")
        end = await host.until(lambda state: state["phase"] == "over")
        results.append("I won!" if end["game"]["winners"] == [1] else "I lost.")
    output, _ = await bot.communicate()
    assert output.decode().splitlines() == results
    assert [seat["bot"] for seat in (await host.do("rematch"))["seats"]] == ["easy"]


async def test_the_example_bot_gives_up_its_seat_when_it_is_interrupted(party, url):
    # A shell's background job ignores SIGINT, and so would the bot unless this process handles it.
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    party.callback(signal.signal, signal.SIGINT, inherited)
    host, bot = await example_at_a_table(party, url)
    bot.send_signal(signal.SIGINT)
    await asyncio.wait_for(bot.communicate(), PATIENCE_S)
    assert len((await host.until(lambda state: len(state["seats"]) == 1))["seats"]) == 1
