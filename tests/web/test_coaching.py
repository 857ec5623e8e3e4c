"""Hints, and trying a decision again."""

import json

import pytest

from tests.web.test_public_interface import validator


async def test_the_only_person_gets_a_hint_before_the_ok_on_that_socket_alone(party, url):
    code, token = await party.room(url)
    ann, other_tab = await party.join(url, code, token), await party.join(url, code, token)
    tv = await party.join(url, code, token, tv=True)
    await ann.do("sit", name="Ann")
    await ann.do("add_bot", level="easy")
    version = (await ann.do("start", opener=0))["version"]
    assert (await ann.ask("hint", turn=1))["version"] == version
    hint = ann.frames[-2]
    validator("ServerMessage").validate(hint)
    assert (hint["type"], hint["turn"]) == ("hint", 1)
    faces = ann.state["you"]["hand"]["faces"]
    assert hint["params"]["held"] == sum(face in (1, hint["move"]["face"]) for face in faces)
    assert await ann.refusal("hint", turn=0) == "stale"
    assert await tv.refusal("hint", turn=1) == "forbidden"
    await ann.do(**hint["move"], turn=1)
    await other_tab.do("ping")
    assert "held" not in json.dumps(other_tab.frames + tv.frames)


async def test_among_friends_hints_need_the_hosts_leave_and_the_turn(party, url):
    ann, bo = await party.table(url, url)
    assert await ann.refusal("hint", turn=1) == "forbidden"
    assert (await ann.do("set_table", hints=True))["table"]["hints"]
    assert await bo.refusal("hint", turn=1) == "forbidden"
    await ann.do("hint", turn=1)


async def test_a_read_needs_the_odds_and_the_seat_and_is_the_same_as_the_reviews(party, url):
    ann, bo = await party.table(url, url)
    tv = await party.join(url, ann.state["code"], bo.token, tv=True)
    await ann.do("bid", turn=1, count=4, face=4)
    assert await bo.refusal("read", turn=2, seat=1) == "forbidden"
    await ann.do("set_table", show_odds=True, hints=True)
    assert await bo.refusal("read", turn=2, seat=0) == "forbidden"
    assert await bo.refusal("read", turn=1, seat=1) == "stale"
    assert await tv.refusal("read", turn=2, seat=1) == "forbidden"
    await bo.do("read", turn=2, seat=1)
    await bo.do("hint", turn=2)
    read, hint = (frame for frame in bo.frames if frame["type"] in ("read", "hint"))
    validator("ServerMessage").validate(read)
    await bo.do("liar", turn=2)
    assert "working" not in json.dumps(ann.frames + tv.frames)

    game = f"{url}/api/rooms/{ann.state['code']}/games/1"
    bid, call = (await party.http.get(f"{game}/review")).json()["rounds"][0]["decisions"]
    assert call["read"] == pytest.approx(1 - read["faces"][3]["chances"][3])
    assert {**call["advice"], "type": "hint", "turn": 2} == hint
    assert (await party.http.get(game)).json()["last_read"] == bid["read"]


async def test_a_decision_can_be_tried_again_and_is_graded_as_the_review_would(party, url):
    ann, bo = await party.table(url, url)
    legal = (await ann.do("bid", turn=1, count=3, face=4))["game"]["legal"]
    review = f"{url}/api/rooms/{ann.state['code']}/games/1/review"
    assert (await party.http.get(f"{review}/0/0")).json()["code"] == "game_not_found"
    await bo.do("liar", turn=2)
    assert (await party.http.get(f"{review}/0/1")).json() == {"seat": 1, "legal": legal}

    async def attempt(**move):
        return (await party.http.post(f"{review}/0/1", json={"move": move})).json()

    [_, call] = (await party.http.get(review)).json()["rounds"][0]["decisions"]
    assert await attempt(type="liar") == call
    assert (await attempt(type="bid", count=10, face=2))["grade"] == "blunder"
    assert (await attempt(type="bid", count=3, face=3))["reason"] == "bid_too_low"
    assert (await attempt(type="dance"))["code"] == "malformed"
    for place in ("0/2", "1/0", "-1/0", "0/x"):
        assert (await party.http.get(f"{review}/{place}")).status_code == 404


async def test_a_read_of_no_seat_or_at_a_reveal_is_refused(party, url):
    ann, bo = await party.table(url, url)
    await ann.do("set_table", show_odds=True)
    for seat in (-1, 2, 2**62):
        assert await ann.refusal("read", turn=1, seat=seat) == "forbidden"
    for seat in (None, "0", 0.5, [0]):
        assert await ann.refusal("read", turn=1, seat=seat) == "malformed"
    await ann.do("bid", turn=1, count=4, face=4)
    await bo.do("liar", turn=2)
    assert await bo.refusal("read", turn=3, seat=1) == "illegal"
    assert "read" not in [frame["type"] for frame in ann.frames + bo.frames]
