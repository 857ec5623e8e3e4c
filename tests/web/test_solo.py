"""The routes for the daily five and for a game's tells."""

import asyncio
from datetime import date

from liars_dice.solo.daily import daily_json
from tests.web.test_public_interface import validator


async def test_the_daily_route_gives_the_day_to_all_who_ask_and_refuses_a_bad_date(party, url):
    answers = await asyncio.gather(*(party.get(f"{url}/api/daily/2027-03-01") for _ in range(3)))
    assert {answer.content for answer in answers} == {daily_json(date(2027, 3, 1))}
    validator("Daily").validate(answers[0].json())
    for typed in ("2027-02-30", "9999-01-01", "tomorrow"):
        refused = await party.get(f"{url}/api/daily/{typed}")
        assert (refused.status_code, refused.json()["reason"]) == (400, "bad_date")


async def test_tells_come_only_from_finished_rounds_and_only_to_those_who_may_read(party, url):
    code, token = await party.room(url)
    ann = await party.join(url, code, token)
    await ann.do("sit", name="Ann")
    # With so many dice, one more than Barnacle's first bid is safe, so that bid is a tell.
    for character in ("barnacle", "truffle", "waffles", "biscuit", "rusty"):
        await ann.do("add_bot", level="medium", character=character)
    await ann.do("set_table", locked=True)
    await ann.do("start", opener=0)
    address = f"{url}/api/rooms/{code}/games/1"
    assert (await party.get(f"{address}/tells", token)).json() == {"tells": []}
    await ann.do("bid", turn=ann.turn, count=1, face=2)
    state = await ann.until(lambda state: state["game"]["to_move"] in (0, None))
    during = (await party.get(f"{address}/tells", token)).json()["tells"]
    assert not during or state["game"]["reveal"] or state["game"]["round"] > 1
    await ann.play(lambda state: state["game"]["reveal"])
    found = (await party.get(f"{address}/tells", token)).json()
    validator("Tells").validate(found)
    assert (1, "bids_low") in {(tell["seat"], tell["trait"]) for tell in found["tells"]}
    rounds = (await party.get(address, token)).json()["rounds"]
    for tell in found["tells"]:
        bids = [(bid["count"], bid["face"]) for bid in rounds[tell["round"]]["bids"]]
        assert (tell["bid"]["count"], tell["bid"]["face"]) in bids
    assert (await party.get(f"{address}/tells")).status_code == 403
