"""Whole games over real sockets, on both stores."""

import asyncio
import json
from hashlib import sha256

import pytest

from tests.support.devices import simple_move


async def test_two_phones_and_a_bot_play_to_the_end_and_again(party, url):
    code, token = await party.room(url, dice=2)
    ann, bo = await party.join(url, code, token), await party.join(url, code)
    await ann.do("sit", name="Ann")
    await bo.do("sit", name="Bo")
    await ann.do("add_bot", level="expert")
    await ann.do("start")
    end, _ = await asyncio.gather(ann.play(), bo.play())
    assert sorted(seat["place"] for seat in end["seats"]) == [1, 2, 3]
    assert [s["id"] for s in end["seats"] if s["wins"]] == end["game"]["winners"]

    lobby = await ann.do("rematch")
    assert (lobby["phase"], lobby["game"]) == ("lobby", None)
    assert [(s["dice"], s["place"]) for s in lobby["seats"]] == [(2, None)] * 3
    again = await ann.do("start", opener=0)
    assert (again["game"]["number"], again["game"]["turn"]) == (2, end["game"]["turn"] + 1)


async def test_each_reveal_matches_the_commitment_and_the_hands_dealt(party, url):
    phones = await party.table(url, url)
    hands = [phone.state["you"]["hand"] for phone in phones]
    commitment = phones[0].state["game"]["commitment"]
    await phones[0].do("bid", turn=1, count=1, face=2)
    reveal = (await phones[1].do("liar", turn=2))["game"]["reveal"]
    cups = "|".join("".join(map(str, cup["faces"])) for cup in reveal["cups"])
    assert sha256(f"{reveal['salt']}:{cups}".encode()).hexdigest() == commitment
    assert reveal["cups"] == hands
    assert len(bytes.fromhex(reveal["salt"])) == 16
    assert not any(
        reveal["salt"] in str(f) for f in phones[0].frames if f.get("phase") == "bidding"
    )


async def test_liar_sent_twice_costs_one_die(party, url):
    ann, bo = await party.table(url, url)
    await ann.do("bid", turn=1, count=1, face=2)
    first, second = await asyncio.gather(bo.ask("liar", turn=2), bo.ask("liar", turn=2))
    assert (first["type"], second["code"]) == ("ok", "stale")
    assert sum(seat["dice"] for seat in bo.state["seats"]) == 9


async def test_a_peek_reaches_one_socket_and_ends_with_the_turn(party, url):
    code, token = await party.room(url)
    tablet, other_tab = await party.join(url, code, token), await party.join(url, code, token)
    for name in ("Ann", "Bo"):
        await tablet.do("sit", name=name)
    assert (await tablet.do("start", opener=0))["you"]["hand"] is None
    assert (await tablet.do("peek", turn=1, seat=1))["you"]["hand"]["seat"] == 1
    assert (await tablet.do("cover"))["you"]["hand"] is None
    assert (await tablet.do("peek", turn=1, seat=0))["you"]["hand"]["seat"] == 0
    assert (await tablet.do(**simple_move(tablet.state)))["you"]["hand"] is None
    await other_tab.until(lambda state: state["game"] and state["game"]["turn"] == 2)
    assert "faces" not in json.dumps(other_tab.frames)


async def test_a_tv_socket_gets_no_dice_even_with_a_players_token(party, url):
    ann, _ = await party.table(url, url)
    tv = await party.join(url, ann.state["code"], ann.token, tv=True)
    assert await tv.refusal("peek", turn=1, seat=0) == "forbidden"
    assert await tv.refusal("peek", turn=0, seat=0) == "stale"
    assert tv.state["you"]["host"]
    assert "faces" not in json.dumps(tv.frames)


async def test_a_phone_that_returns_has_its_seat_dice_and_role(party, url):
    ann, bo = await party.table(url, url)
    await ann.socket.close()
    away = await bo.until(lambda state: not state["seats"][0]["online"])
    back = await party.join(url, away["code"], ann.token)
    assert back.state["you"] == ann.state["you"]
    assert back.state["version"] == ann.state["version"]
    assert ann.token not in json.dumps(bo.frames)


async def test_a_moved_seat_gives_the_old_token_nothing(party, url):
    ann, bo = await party.table(url, url)
    hand = bo.state["you"]["hand"]
    spare = await party.join(url, ann.state["code"])
    await spare.do("claim_seat", seat=1)
    assert spare.state["you"]["hand"] is None
    await ann.do("move_seat", seat=1, device=spare.id)
    assert (await spare.until(lambda state: state["you"]["seats"]))["you"]["hand"] == hand
    old = await bo.until(lambda state: not state["you"]["seats"])
    assert old["you"]["hand"] is None
    assert old["table"]["notices"][-1]["kind"] == "seat_moved"
    assert await bo.refusal("peek", turn=1, seat=1) == "forbidden"


async def test_a_removed_device_is_closed_and_a_locked_room_admits_no_stranger(party, url):
    ann, bo = await party.table(url, url)
    code = ann.state["code"]
    watcher = await party.join(url, code)
    await ann.do("remove_device", device=bo.id)
    assert await bo.farewell() == ("removed", 1008)
    assert await (await party.knock(url, code, bo.token)).farewell() == ("removed", 1008)
    await ann.do("set_table", locked=True)
    assert await (await party.knock(url, code)).farewell() == ("room_locked", 1008)
    assert (await party.join(url, code, watcher.token)).state["table"]["locked"]
    assert (await party.http.get(f"{url}/api/rooms/{code}")).json()["names"] == []


async def test_reactions_reach_everybody_and_change_nothing(party, url):
    ann, bo = await party.table(url, url)
    version = bo.state["version"]
    assert (await bo.do("react", emoji="🔥"))["version"] == version
    await ann.wait(lambda: {"type": "reaction", "emoji": "🔥", "seat": 1} in ann.frames)
    assert await bo.refusal("react", emoji="🔥", seat=0) == "forbidden"
    assert await bo.refusal("react", emoji="<b>") == "malformed"


async def test_a_phrase_travels_as_a_key_and_is_never_free_text(party, url):
    ann, bo = await party.table(url, url)
    await bo.do("react", phrase="doubt")
    said = {"type": "reaction", "seat": 1, "phrase": "doubt"}
    await ann.wait(lambda: said in ann.frames)
    for fields in ({}, {"phrase": "You smell"}, {"phrase": "doubt", "emoji": "🔥"}):
        assert await bo.refusal("react", **fields) == "malformed"
    assert await bo.refusal("react", phrase="doubt", seat=0) == "forbidden"


async def test_a_shared_devices_reaction_is_from_no_seat_unless_it_names_one(party, url):
    tablet = await party.join(url, *await party.room(url))
    for name in ("Ann", "Bo"):
        await tablet.do("sit", name=name)
    await tablet.do("react", emoji="🔥")
    await tablet.do("react", emoji="🔥", seat=1)
    assert [frame["seat"] for frame in tablet.frames if frame["type"] == "reaction"] == [None, 1]


async def test_a_command_that_changes_nothing_stores_nothing(party, url):
    code, token = await party.room(url)
    host, watcher = await party.join(url, code, token), await party.join(url, code)
    assert (await watcher.ask("leave"))["version"] == 1
    assert (await host.ask("set_rules", rules={"dice": 5}))["version"] == 1


async def test_a_refusal_gives_a_reason_and_its_parameters(party, url):
    ann, bo = await party.table(url, url)
    await ann.do("bid", turn=1, count=3, face=4)
    refused = await bo.ask("bid", turn=2, count=3, face=3)
    assert (refused["code"], refused["reason"]) == ("illegal", "bid_too_low")
    assert refused["params"] == {"face": 3, "least": 4}
    body = (await party.http.post(f"{url}/api/rooms", content=b" " * 9000)).json()
    assert (body["reason"], body["params"]) == ("body_too_large", {"most": 8192})


async def test_ping_gets_pong_and_then_ok(party, url):
    device = await party.join(url, *await party.room(url))
    await device.do("ping")
    assert [frame["type"] for frame in device.frames] == ["welcome", "state", "pong", "ok"]


@pytest.mark.parametrize(
    ("frame", "answered_id", "says"),
    [
        ("not json", None, "JSON"),
        (b'{"type": "ping", "id": 1}', None, "binary"),
        ("[]", None, "object"),
        ("[" * 4000, None, "object"),
        ('{"type": "dance", "id": "a"}', "a", "add_bot"),
        ('{"type": "hello", "protocol": 1}', None, "hello"),
        ('{"type": "bid", "id": 1, "turn": 1, "count": 3}', 1, "face"),
        ('{"type": "bid", "id": 1, "turn": 1, "count": true, "face": 3}', 1, "count"),
        ('{"type": "bid", "id": 1, "turn": 1, "count": "3", "face": 3}', 1, "count"),
        ('{"type": "ping", "id": [1]}', None, "id"),
        ('{"type": "add_bot", "id": 2, "level": "god"}', 2, "easy, medium, hard, expert"),
        ('{"type": "set_rules", "id": 3, "rules": {"ones": "x"}}', 3, "wild, plain, aces"),
        ('{"type": "set_rules", "id": 3, "rules": {"x": 1}}', 3, "dice, ones, exact, palifico"),
        ('{"type": "sit", "id": 4, "name": "\\ud800"}', 4, "JSON"),
        (f'{{"type": "liar", "id": 5, "turn": {"9" * 5000}}}', 5, "turn"),
        (f'{{"type": "sit", "name": {"[" * 2000}"]"{"]" * 2000}, "id": 6}}', 6, "name"),
    ],
    ids=range(16),
)
async def test_a_malformed_frame_is_explained_and_changes_nothing(
    party, url, frame, answered_id, says
):
    device = await party.join(url, *await party.room(url))
    await device.socket.send(frame)
    await device.wait(lambda: len(device.frames) > 2)
    error = device.frames[2]
    assert (error["code"], error["id"]) == ("malformed", answered_id)
    assert says in error["message"]
    assert (await device.ask("ping"))["version"] == 1


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ({"type": "hello", "protocol": 2, "token": {}}, "unsupported_protocol"),
        ({"type": "hello"}, "malformed"),
        ({"type": "hello", "protocol": True}, "malformed"),
        ({"type": "ping", "protocol": 1}, "malformed"),
        ({"protocol": 1}, "malformed"),
    ],
)
async def test_a_bad_hello_gets_an_error_and_a_close(party, url, first, code):
    device = await party.socket(url, (await party.room(url))[0])
    await device.send(**first)
    assert await device.farewell() == (code, 1008)


async def test_an_unknown_room_is_named_as_such(party, url):
    for code in ("BBBBB", "nonsense", "%00"):
        assert await (await party.knock(url, code)).farewell() == ("room_not_found", 1008)


async def test_a_token_of_the_wrong_form_is_replaced_and_an_unknown_one_is_kept(party, url):
    code, _ = await party.room(url)
    assert len((await party.join(url, code, "short")).token) == 32
    stranger = await party.join(url, f"{code[:2].lower()}%20-{code[2:]}", "x" * 32)
    assert (stranger.token, stranger.state["you"]["host"]) == ("x" * 32, False)
