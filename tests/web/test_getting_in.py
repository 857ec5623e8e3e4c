"""Finding a room, getting back into it, and keeping it private."""

import asyncio

from liars_dice.live.audience import MAX_DEVICE_SOCKETS, MAX_SOCKETS
from liars_dice.web import limits
from tests.support.processes import GameServer


def bearer(token):
    return {"authorization": f"Bearer {token}"}


async def locked_table(party, url):
    ann, bo = await party.table(url, url)
    await ann.do("set_table", locked=True)
    await bo.socket.close()
    return ann, bo


async def ask_at_the_door(party, url, host, name):
    phone = await party.knock(url, host.state["code"], claim=name)
    [claim] = (await host.until(lambda state: state["table"]["claims"]))["table"]["claims"]
    return phone, claim


async def test_a_replacement_phone_sees_nothing_of_a_locked_room_until_the_host_allows(party, url):
    ann, bo = await locked_table(party, url)
    phone, claim = await ask_at_the_door(party, url, ann, " player 1")
    await ann.do("react", emoji="👏")
    await ann.do("set_table", locked=True)
    for command in ("cover", "skip"):
        assert await phone.refusal(command) == "room_locked"
    assert await phone.refusal("sit_next", name="Cy") == "room_locked"
    assert (await phone.ask("ping"))["type"] == "ok"
    assert {frame["type"] for frame in phone.frames} == {"welcome", "error", "pong", "ok"}

    await ann.do("move_seat", **claim)
    assert (await phone.until(bool))["you"]["hand"] == bo.state["you"]["hand"]


async def test_a_phone_at_the_door_is_told_of_a_refusal_or_an_unusable_name(party, url):
    ann, _ = await locked_table(party, url)
    phone, claim = await ask_at_the_door(party, url, ann, "Player 1")
    await ann.do("deny_claim", device=claim["device"])
    nameless = await party.knock(url, ann.state["code"], claim=" ")
    for device, reason in ((phone, "claim_denied"), (nameless, "name_invisible")):
        assert (await device.farewell())[1] == 1008
        assert (device.frames[-1]["reason"], device.state) == (reason, {})


async def test_a_newcomer_knocks_at_a_locked_room_and_the_host_answers(party, url):
    ann, _ = await locked_table(party, url)
    await ann.do("keep_room", name="Fridays")
    phones = {name: await party.knock(url, ann.state["code"], claim=name) for name in ("Cy", "Zed")}
    await ann.until(lambda state: len(state["table"].get("knocks", ())) == 2)
    devices = {knock["name"]: knock["device"] for knock in ann.state["table"]["knocks"]}
    standings = f"{url}/api/rooms/{ann.state['code']}/standings"
    assert (await party.get(standings, phones["Cy"].token)).status_code == 403
    await ann.do("deny_claim", device=devices["Zed"])
    await ann.do("let_in", device=devices["Cy"])
    assert (await phones["Zed"].farewell(), phones["Zed"].state) == (("room_locked", 1008), {})
    await phones["Cy"].until(bool)
    await phones["Cy"].do("sit_next", name="Cy")
    assert (await party.get(standings, phones["Cy"].token)).status_code == 200


async def test_a_phone_at_the_door_is_told_while_nobody_can_answer(party, url):
    ann, _ = await locked_table(party, url)
    phone, _ = await ask_at_the_door(party, url, ann, "Player 0")

    def told():
        return [frame["answerable"] for frame in phone.frames if frame["type"] == "at_the_door"]

    await ann.socket.close()
    await phone.wait(told)
    await party.join(url, ann.state["code"], ann.token)
    await phone.wait(lambda: told() == [False, True])


async def test_the_claim_of_a_page_that_has_closed_lapses(party, url):
    ann, _ = await locked_table(party, url)
    phone, _ = await ask_at_the_door(party, url, ann, "Player 1")
    await phone.socket.close()
    assert (await ann.until(lambda state: not state["table"]["claims"]))["table"]["watchers"] == []


async def test_everyone_sees_who_takes_over_from_an_absent_host_and_when(party, url):
    ann, bo, cy = await party.table(url, url, url)
    assert cy.state["table"]["takeover"] is None
    await ann.socket.close()
    takeover = (await cy.until(lambda state: state["table"]["takeover"]))["table"]["takeover"]
    assert takeover["device"] == bo.id
    assert 0 < takeover["due_in_ms"] <= 60_000


async def test_a_lone_host_gets_back_in_from_a_new_phone(party):
    with GameServer("--host-grace", "0.2") as server:
        old = await party.join(server.url, *await party.room(server.url))
        await old.do("sit", name="Ann")
        await old.do("add_bot", level="easy")
        hand = (await old.do("start", opener=0))["you"]["hand"]
        await old.socket.close()
        new = await party.join(server.url, old.state["code"])
        await new.do("claim_seat", seat=0)
        assert (await new.until(lambda state: state["you"]["host"]))["you"]["hand"] == hand
        back = await party.join(server.url, old.state["code"], old.token)
        assert await back.refusal("pause") == "forbidden"


async def test_a_locked_rooms_games_need_the_token_of_a_device_that_it_admits(party, url):
    ann, bo = await party.table(url, url)
    game = f"{url}/api/rooms/{ann.state['code']}/games/1"
    assert (await party.http.get(game)).status_code == 200
    await ann.do("set_table", locked=True)
    for path in (game, f"{game}/review"):
        for headers in ({}, bearer("x" * 32), bearer("")):
            refused = await party.http.get(path, headers={k: v.strip() for k, v in headers.items()})
            assert (refused.status_code, refused.json()["code"]) == (403, "room_locked")
        assert (await party.http.get(path, headers=bearer(bo.token))).status_code == 200
    await ann.do("remove_device", device=bo.id)
    assert (await party.http.get(game, headers=bearer(bo.token))).status_code == 403


async def test_a_game_that_the_host_ended_keeps_its_record(party, url):
    ann, bo = await party.table(url, url)
    await ann.do("bid", turn=1, count=1, face=2)
    await bo.do("liar", turn=2)
    await bo.do("leave")
    await ann.do("end_game")
    game = f"{url}/api/rooms/{ann.state['code']}/games/1"
    record = (await party.http.get(game)).json()
    assert (len(record["rounds"]), record["winners"]) == (1, [])
    assert [seat["left"] for seat in record["seats"]] == [False, True]
    assert len((await party.http.get(f"{game}/review")).json()["rounds"]) == 1


async def test_a_room_is_filled_and_started_by_the_request_that_makes_it_or_not_made(party, url):
    commands = [{"type": "sit", "name": "Ann"}, {"type": "add_bot", "level": "easy"}]
    start = {"type": "start", "opener": 0}
    made = (await party.http.post(f"{url}/api/rooms", json={"commands": [*commands, start]})).json()
    ann = await party.join(url, made["code"], made["token"])
    assert (ann.state["phase"], len(ann.state["you"]["hand"]["faces"])) == ("bidding", 5)
    for bad, code in ((commands * 2, "name_taken"), ([{"type": "leave"}], "malformed")):
        refused = await party.http.post(f"{url}/api/rooms", json={"commands": bad})
        assert (refused.status_code, refused.json()["code"]) == (400, code)


async def test_a_room_is_found_from_a_pasted_message(party, url):
    code, _ = await party.room(url)
    found = await party.http.get(f"{url}/api/find", params={"text": f"come to {url}/r/{code}!"})
    assert found.json()["code"] == code
    assert (await party.http.get(f"{url}/api/find")).json()["code"] == "room_not_found"


async def test_remembered_rooms_are_no_guesses_and_members_get_past_the_limit(party):
    with GameServer() as server:
        url = server.url
        code, token = await party.room(url)
        gone = [f"BB{a}{b}{c}" for a in "BCDFGHJK" for b in "BCDFGHJK" for c in "BCDFG"]
        assert len(gone) > limits.WRONG_CODES
        own = [{"code": code, "token": token}, {"code": code, "token": "x" * 32}]
        for phone in range(80):
            visits = [{"code": old, "token": token} for old in gone[phone::80]] + own
            listed = await party.http.post(f"{url}/api/my-rooms", json={"rooms": visits})
            assert listed.json() == {"rooms": [{"code": code, "phase": "lobby", "names": []}]}
        assert (await party.http.get(f"{url}/api/rooms/{code}")).status_code == 200

        for old in gone:
            await party.http.get(f"{url}/api/rooms/{old}")
        for asker, status in ((token, 200), ("x" * 32, 429)):
            response = await party.http.get(f"{url}/api/rooms/{code}", headers=bearer(asker))
            assert response.status_code == status


async def test_no_device_can_use_up_the_sockets_that_the_host_needs(party, url):
    ann, bo = await party.table(url, url)
    code = ann.state["code"]
    await ann.socket.close()
    await bo.until(lambda state: not state["seats"][0]["online"])
    await asyncio.gather(*(party.join(url, code, bo.token) for _ in range(MAX_DEVICE_SOCKETS - 1)))
    assert await (await party.knock(url, code, bo.token)).farewell() == ("rate_limited", 1013)
    for _ in range(MAX_SOCKETS - MAX_DEVICE_SOCKETS):
        await party.join(url, code, "w" * 32)
    assert await (await party.knock(url, code)).farewell() == ("rate_limited", 1013)
    assert (await party.join(url, code, ann.token)).state["you"]["host"]
