"""The most that a TV has to show: the longest rules, the longest names and many bids."""

from tests.support.browser.screen import TV, call_by, play, raise_by
from tests.support.browser.tours.play import LONG_NAMES, hosted_room


async def a_crowded_tv(site, visit):
    rules = {"dice": 3, "ones": "zhai", "exact": "calza", "palifico": "lenient"}
    rules |= {"raises": "count_or_face", "loss": "difference", "opens": "winner"}
    code, host = await hosted_room(site, **rules)
    await host.do("set_table", turn_seconds=600, show_odds=True)
    await host.do("set_table", address="https://seasonal-deck-organisms-sofa.trycloudflare.com")
    phone = await site.friend(code, *LONG_NAMES)
    tv = await site.screen(TV)
    await tv.take_seat(code, host.token)
    await tv.open(f"tv/{code}")
    await tv.sees("Calza says")
    await visit("tv-crowded-lobby", tv)
    await host.do("start", opener=0)
    await phone.until(lambda state: state["game"])
    for count in range(13, 26):
        await raise_by(phone, count, 3)
    await tv.sees(f"{LONG_NAMES[1]}'s turn")
    await visit("tv-crowded-bidding", tv)
    await call_by(phone)
    await tv.sees("and is out")
    await visit("tv-crowded-reveal", tv)
    await phone.do("leave")
    await play(tv)
    await tv.page.locator(".podium .story[aria-busy=false]").wait_for()
    await visit("tv-crowded-ending", tv)
