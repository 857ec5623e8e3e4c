"""Games that are heavy to review or to play out, for tests and benchmarks."""

from tests.support.devices import Device, Party, lowest_raise


async def long_game(party: Party, url: str, moves: int, seats: int = 8, dice: int = 6) -> str:
    """The address of the record of a finished game of at least about this many moves."""
    tablet = await party.join(url, *await party.room(url, dice=dice))
    for number in range(seats):
        await tablet.do("sit", name=f"Player {number}")
    state = await tablet.do("start")
    made = 0
    while state["phase"] != "over":
        game = state["game"]
        if state["phase"] == "reveal":
            state = await tablet.do("next", turn=tablet.turn)
            continue
        # The last rounds have room for few bids, so the early ones make up for them.
        wanted = max(1, 2 * (moves - made + len(game["bids"])) // game["legal"]["max_count"])
        lowest = lowest_raise(game)
        if lowest and len(game["bids"]) < wanted:
            state = await tablet.do("bid", turn=tablet.turn, **lowest)
        else:
            state = await tablet.do("liar", turn=tablet.turn)
        made += 1
        tablet.frames.clear()
    return f"{url}/api/rooms/{state['code']}/games/1"


async def bots_table(party: Party, url: str, level: str, seats: int, dice: int = 5) -> Device:
    """The host of a game that only bots are in, which has just begun."""
    host = await party.join(url, *await party.room(url, dice=dice))
    for _ in range(seats):
        await host.do("add_bot", level=level)
    await host.do("start")
    return host
