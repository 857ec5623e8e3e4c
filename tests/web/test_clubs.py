"""Standings and clubs, over real sockets and on both stores."""

import asyncio
import csv
import io
import json
import sqlite3
from contextlib import closing

from jsonschema import Draft202012Validator

from liars_dice.rooms.club import GAMES_RECORDED
from liars_dice.web.limits import CLUBS_FOR_AN_ADDRESS
from tests.support.devices import eventually
from tests.support.processes import ROOT, GameServer

DEFINITIONS = json.loads((ROOT / "docs/protocol.schema.json").read_text())["$defs"]


class Club:
    """A tablet that holds two seats, and decides who wins."""

    def __init__(self, party, url, tablet):
        self.party, self.tablet, self.code = party, tablet, tablet.state["code"]
        self.address = f"{url}/api/rooms/{self.code}"

    @classmethod
    async def open(cls, party, url, *names, keep=True):
        tablet = await party.join(url, *await party.room(url, dice=1, ones="plain"))
        for name in names:
            await tablet.do("sit", name=name)
        if keep:
            await tablet.do("keep_room", name="Fridays")
        return cls(party, url, tablet)

    def seat(self, name):
        return next(seat["id"] for seat in self.tablet.state["seats"] if seat["name"] == name)

    async def beaten(self, loser, before_the_call=None):
        """The loser bids that both dice show a face that its own does not."""
        tablet, seat = self.tablet, self.seat(loser)
        await tablet.do("start", opener=seat)
        [face] = (await tablet.do("peek", turn=tablet.turn, seat=seat))["you"]["hand"]["faces"]
        await tablet.do("bid", turn=tablet.turn, count=2, face=face % 6 + 1)
        if before_the_call:
            await before_the_call()
        await tablet.do("liar", turn=tablet.turn)
        await tablet.do("rematch")

    async def get(self, path, token=...):
        token = self.tablet.token if token is ... else token
        return await self.party.get(f"{self.address}/{path}", token)

    async def json(self, path, kind):
        body = (await self.get(path)).raise_for_status().json()
        Draft202012Validator({"$defs": DEFINITIONS, "$ref": f"#/$defs/{kind}"}).validate(body)
        return body

    async def wins(self, query=""):
        players = (await self.json(f"standings?{query}", "Standings"))["players"]
        return [(player["name"], player["wins"], player["games"]) for player in players]

    async def rows(self):
        text = (await self.get("results.csv")).content.decode("utf-8-sig")
        return [(r["game"], r["name"], r["place"]) for r in csv.DictReader(io.StringIO(text))]

    @property
    def crowns(self):
        return {seat["name"]: seat["wins"] for seat in self.tablet.state["seats"]}


async def test_in_any_room_the_score_belongs_to_the_name(party, url):
    room = await Club.open(party, url, "Ann", "=1+1", keep=False)
    assert await room.wins() == []
    await room.beaten("=1+1")
    await room.tablet.do("leave", seat=room.seat("Ann"))
    await room.tablet.do("sit", name="ann")
    assert room.crowns == {"=1+1": 0, "ann": 1}
    await room.tablet.do("rename", seat=room.seat("ann"), name="Cy")
    assert room.crowns == {"=1+1": 0, "Cy": 0}
    await room.tablet.do("start")
    await room.tablet.do("end_game")
    assert await room.wins() == [("Ann", 1, 1), ("=1+1", 0, 1)]
    assert await room.rows() == [("1", "Ann", "1"), ("1", "'=1+1", "2")]
    assert (await room.get("results.csv")).content.startswith(b"\xef\xbb\xbfgame,")
    assert room.tablet.state["table"]["club"] is None


async def test_a_game_that_bots_finish_has_a_result_and_no_win_for_whoever_left(party, url):
    room = await Club.open(party, url, "Ann", "Bo", keep=False)
    await room.tablet.do("start")
    await room.tablet.do("pause")
    for name in ("Ann", "Bo"):
        await room.tablet.do("leave", seat=room.seat(name))
    await room.tablet.do("resume")
    await room.tablet.until(lambda state: state["phase"] == "over")
    assert sorted(await room.wins()) == [("Ann", 0, 1), ("Bo", 0, 1)]
    assert room.crowns == {"Ann": 0, "Bo": 0}


async def test_the_organiser_mends_merges_strikes_and_starts_a_season(party, url):
    club = await Club.open(party, url, "Anm", "Bo")
    tablet = club.tablet
    await club.beaten("Bo")
    await tablet.do("rename", seat=club.seat("Anm"), name="Ann")
    await club.beaten("Bo")
    await club.beaten("Ann")
    await tablet.do("mend_name", name="anm", to="Ann")
    assert await club.wins() == [("Ann", 2, 3), ("Bo", 1, 3)]
    assert club.crowns == {"Ann": 2, "Bo": 1}
    assert (await club.json("games/1", "Record"))["seats"][0]["name"] == "Ann"

    await tablet.do("strike_game", game=1)
    assert (await club.wins(), club.crowns["Ann"]) == ([("Ann", 1, 2), ("Bo", 1, 2)], 1)
    assert {row[0] for row in await club.rows()} == {"2", "3"}
    listed = (await club.json("nights/1", "Results"))["results"]
    assert [(each["game"], each["struck"]) for each in listed] == [(3, 0), (2, 0), (1, 1)]
    await tablet.do("strike_game", game=1, struck=False)

    await tablet.do("new_season")
    assert (await club.wins(), club.crowns) == ([], {"Ann": 2, "Bo": 1})
    await club.beaten("Ann")
    assert await club.wins() == [("Bo", 1, 1), ("Ann", 0, 1)]
    assert await club.wins("number=1") == [("Ann", 2, 3), ("Bo", 1, 3)]
    for period in ("night", "all"):
        assert await club.wins(f"period={period}") == [("Ann", 2, 4), ("Bo", 2, 4)]
    nights = (await club.json("nights", "Nights"))["nights"]
    assert [(n["season"], n["games"], n["leaders"]) for n in nights] == [(2, 4, ["Ann", "Bo"])]

    await tablet.do("leave", seat=club.seat("Bo"))
    refused = [
        await tablet.ask("mend_name", name="Bo", to="Ann"),
        await tablet.ask("mend_name", name="Zed", to="Z"),
        await tablet.ask("mend_name", name="Bo", to="\n"),
        await tablet.ask("strike_game", game=5),
    ]
    reasons = ["played_together", "no_such_name", "name_invisible", "no_such_result"]
    assert [answer["reason"] for answer in refused] == reasons
    paths = ("standings?number=3", "standings?number=x", "nights/0", "standings?period=week")
    assert [(await club.get(path)).status_code for path in paths] == [404, 404, 404, 400]


async def test_the_link_recovers_the_role_in_a_private_club_which_can_then_be_deleted(party, url):
    club = await Club.open(party, url, "Ann")
    tablet, bo = club.tablet, await party.join(url, club.code)
    await tablet.do("set_table", locked=True)
    await tablet.do("pass_host", device=bo.id)
    assert {await bo.refusal(kind) for kind in ("new_organiser_key", "delete_club")} == {
        "forbidden"
    }
    for path in ("standings", "nights", "nights/1", "results.csv"):
        answers = [await club.get(path, token) for token in (None, "x" * 32, tablet.token)]
        assert [answer.status_code for answer in answers] == [403, 403, 200]
    assert "club" not in (await party.http.get(club.address)).json()

    await tablet.do("new_organiser_key")
    [key] = [frame["key"] for frame in tablet.frames if frame["type"] == "organiser_key"]
    phone = await party.join(url, club.code, organiser_key=key)
    assert phone.state["you"]["organiser"]
    assert (phone.state["you"]["seats"], phone.state["table"]["club"]["name"]) == ([], "Fridays")
    visits = {"rooms": [{"code": club.code, "token": phone.token}]}
    [listed] = (await party.http.post(f"{url}/api/my-rooms", json=visits)).json()["rooms"]
    assert listed["club"] == {"name": "Fridays"}

    await phone.do("new_organiser_key")
    await tablet.until(lambda state: not state["you"]["organiser"])
    late = await party.knock(url, club.code, organiser_key=key)
    assert await late.farewell() == ("forbidden", 1008)
    assert key not in json.dumps(bo.frames)

    await phone.do("delete_club")
    for device in (phone, tablet, bo):
        assert await device.farewell() == ("room_not_found", 1008)
    assert (await club.get("standings", phone.token)).status_code == 404


async def test_a_club_tells_a_stranger_nothing_and_opens_to_its_link(party, url):
    club = await Club.open(party, url, "Ann", "Bo")
    await club.beaten("Bo")
    invite, guest = club.tablet.state["table"]["club"]["invite"], await party.join(url, club.code)
    for path in ("standings", "nights", "nights/1", "results.csv", "games/1", "games/1/review"):
        answers = [await club.get(path, token) for token in (None, "x" * 32, guest.token)]
        assert [answer.status_code for answer in answers] == [403, 403, 200]
    for address in (club.address, f"{url}/api/find?text={club.code}"):
        assert (await party.get(address)).json() == {"code": club.code, "phase": None, "names": []}
        assert (await party.get(address, guest.token)).json()["club"] == {"name": "Fridays"}

    await club.tablet.socket.close()
    await guest.until(lambda state: not state["seats"][0]["online"])
    for hello in ({}, {"invite": invite[:-1]}, {"claim": "Ann"}, {"tv": True}):
        stranger = await party.knock(url, club.code, **hello)
        assert await stranger.farewell() == ("room_locked", 1008)
        assert [frame["reason"] for frame in stranger.frames] == ["invite_needed"]
    invited = await party.join(url, club.code, invite=invite)
    member = await party.join(url, club.code, club.tablet.token)
    await guest.do("sit", name="Zed")
    assert [d.state["table"]["club"]["invite"] for d in (invited, member)] == [invite] * 2
    assert invite not in json.dumps(guest.frames)
    await member.do("start")
    await guest.until(lambda state: state["table"]["club"]["invite"] == invite)


async def test_a_result_goes_to_the_name_that_began_the_game(party, url):
    club = await Club.open(party, url, "D'Arcy", "Bo")
    tablet = club.tablet
    await club.beaten("Bo", lambda: tablet.do("rename", seat=club.seat("Bo"), name="Cy"))
    await tablet.do("rename", seat=0, name="d\u2019arcy")
    await club.beaten("Cy")
    assert await club.wins() == [("d\u2019arcy", 2, 2), ("Bo", 0, 1), ("Cy", 0, 1)]
    assert (await club.json("games/1", "Record"))["seats"][1]["name"] == "Bo"
    told = [n for f in tablet.frames if "table" in f for n in f["table"]["notices"]]
    assert ("renamed", "Bo", ["Cy"]) in [(n["kind"], n["name"], n["to"]) for n in told]


async def test_a_game_that_one_person_plays_in_a_club_is_listed_and_does_not_count(party, url):
    club = await Club.open(party, url, "Ann")
    await club.tablet.do("add_bot", level="easy")
    await club.tablet.do("start")
    await club.tablet.play()
    assert (await club.wins("period=all"), await club.rows()) == ([], [])
    [listed] = (await club.json("nights/1", "Results"))["results"]
    assert (listed["solo"], listed["recorded"]) == (True, True)


async def test_the_organiser_strikes_a_night_and_can_ask_whether_a_merge_would_do(party, url):
    club = await Club.open(party, url, "Ann", "Bo")
    tablet = club.tablet
    for loser in ("Ann", "Bo"):
        await club.beaten(loser)
    await tablet.do("leave", seat=club.seat("Bo"))
    refused = await tablet.ask("mend_name", name="Bo", to="Ann", check=True)
    assert (refused["reason"], refused["params"]) == ("played_together", {"game": 1})
    await tablet.do("mend_name", name="Bo", to="Cy", check=True)
    await tablet.do("strike_night", night=1)
    assert (await club.wins(), await club.rows()) == ([], [])
    await tablet.do("mend_name", name="Bo", to="Ann")
    await tablet.do("strike_night", night=1, struck=False)
    assert await club.wins() == [("Ann", 1, 2), ("Bo", 1, 2)]
    assert (await tablet.ask("strike_night", night=2))["reason"] == "no_such_result"


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "rooms.sqlite3")) as db, db:
        return db.execute(statement, values).fetchall()


def let_a_week_pass(folder):
    """The club's name changes too, which shows when a running server has noticed."""
    [[stored]] = sql(folder, "SELECT data FROM rooms")
    room = json.loads(stored)
    room["changed_at"] -= 7 * 86_400_000
    room["club"]["name"] = "A week later"
    sql(folder, "UPDATE rooms SET data = ?, stamp = randomblob(8)", json.dumps(room).encode())


async def test_nothing_that_comes_before_the_first_arrival_prolongs_last_night(party, tmp_path):
    with GameServer(data_dir=tmp_path) as server:
        club = await Club.open(party, server.url, "Ann", "Bo")
        await club.beaten("Bo")
        await club.tablet.do("set_table", locked=True)
        let_a_week_pass(tmp_path)
        await club.tablet.until(lambda state: state["table"]["club"]["name"] == "A week later")

        new_phone = await party.knock(server.url, club.code, claim="Ann")
        await new_phone.wait(lambda: new_phone.frames)
        assert new_phone.frames[0].get("code") == "room_locked"

        await club.beaten("Ann")  # The tablet has stayed connected all week.
        assert await club.wins("period=night") == [("Bo", 1, 1), ("Ann", 0, 1)]
        assert club.crowns == {"Ann": 0, "Bo": 1}


async def test_a_club_keeps_every_result_and_its_latest_records_and_opens_next_week(
    party, tmp_path
):
    with GameServer("--no-rate-limits", data_dir=tmp_path) as server:
        club = await Club.open(party, server.url, "Ann", "Bo", keep=False)
        games = GAMES_RECORDED + 3
        for game in range(games):
            if game == games - 1:
                await club.tablet.do("keep_room", name="Fridays")
            await club.beaten("Bo")
        assert (await club.get("games/3")).json()["reason"] == "record_not_kept"
        assert (await club.get("games/4/review")).status_code == 200
        assert sql(tmp_path, "SELECT count(*) FROM pages") == [(2 * GAMES_RECORDED + games + 3,)]
        newer = await club.json("nights/1", "Results")
        older = await club.json(f"nights/1?before={newer['before']}", "Results")
        listed = [(r["game"], r["recorded"]) for r in newer["results"] + older["results"]]
        assert (listed, older["before"]) == ([(n, n > 3) for n in range(games, 0, -1)], None)

        invite = club.tablet.state["table"]["club"]["invite"]
        server.stop()
        let_a_week_pass(tmp_path)
        sql(tmp_path, "UPDATE pages SET data = 'damaged' WHERE key = 'all.1'")
        server.start()
        club.tablet = await party.join(server.url, club.code, invite=invite)
        assert club.tablet.state["seats"] == []
        for name in ("Bo", "Ann"):
            await club.tablet.do("sit", name=name)
        await club.tablet.until(lambda state: state["you"]["host"])
        await club.beaten("Ann")
        assert (club.crowns, club.tablet.state["you"]["organiser"]) == ({"Bo": 1, "Ann": 0}, False)
        assert await club.wins("period=all") == [("Ann", games, games + 1), ("Bo", 1, games + 1)]


async def test_a_peek_is_not_revived_when_a_restored_room_repeats_its_turn(party, tmp_path):
    with GameServer(data_dir=tmp_path) as server:
        club = await Club.open(party, server.url, "Ann", "Bo")
        tablet = club.tablet
        await tablet.do("start")
        turn, [[backup]] = tablet.turn, sql(tmp_path, "SELECT data FROM rooms")
        await tablet.do("bid", turn=turn, count=1, face=2)
        await tablet.do("peek", turn=turn + 1, seat=club.seat("Bo"))
        await tablet.do("bid", turn=turn + 1, count=1, face=3)
        sql(tmp_path, "UPDATE rooms SET data = ?, stamp = randomblob(8)", backup)
        await tablet.until(lambda state: state["game"]["turn"] == turn)
        assert (await tablet.do("bid", turn=turn, count=1, face=2))["you"]["hand"] is None


async def test_a_club_outlives_a_room_and_the_server_holds_only_so_many(party):
    with GameServer("--room-ttl", "5", "--max-clubs", "1") as server:
        club = await Club.open(party, server.url)
        room = await Club.open(party, server.url, keep=False)
        assert (await room.tablet.ask("keep_room", name="Two"))["reason"] == "clubs_full"

        async def expired():
            return (await room.get("standings")).status_code == 404

        await eventually(expired)
        await club.tablet.do("keep_room", name="Saturdays")


async def test_one_address_starts_only_so_many_clubs_and_a_refusal_is_not_one(party):
    with GameServer() as server:
        rooms = [
            await Club.open(party, server.url, keep=False) for _ in range(CLUBS_FOR_AN_ADDRESS + 2)
        ]
        assert await rooms[0].tablet.refusal("keep_room", name="") == "malformed"
        answers = await asyncio.gather(*(r.tablet.ask("keep_room", name="Ours") for r in rooms))
        assert [a["reason"] for a in answers if a["type"] != "ok"] == ["too_many_clubs"] * 2


async def test_clubs_can_be_turned_off(party):
    with GameServer("--max-clubs", "0") as server:
        room = await Club.open(party, server.url, keep=False)
        assert (await room.tablet.ask("keep_room", name="Ours"))["reason"] == "clubs_off"
        assert (await party.http.get(f"{server.url}/api/server")).json()["clubs"] is False
