"""samples/ holds what each format wrote. Never edit one: add the next format's beside it."""

import json
import random
import re
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import fields, replace
from redis import Redis

from liars_dice.bots import medium
from liars_dice.engine.bids import Bid
from liars_dice.engine.game import Game, seat_view
from liars_dice.engine.player import Player
from liars_dice.engine.reveal import Change, Cup, Guess, Reveal, Round
from liars_dice.engine.rules import Rules
from liars_dice.history.records import GameSummary, RecordSeat
from liars_dice.refusals import Refusal
from liars_dice.rooms import playing
from liars_dice.rooms.club import Club
from liars_dice.rooms.fixture import Fixture
from liars_dice.rooms.room import Claim, Knock, Loan, Notice, Room, Seat, Waiting
from liars_dice.rooms.schedule import Timing, next_due
from liars_dice.standings import formats as standings_formats
from liars_dice.standings.formats import decode_result, decode_tally
from liars_dice.standings.ledger import Ledger
from liars_dice.standings.results import Finisher, Result
from liars_dice.standings.tally import PlayerTotals, Tally, add_results
from liars_dice.storage import formats
from liars_dice.storage.codec import (
    decode_room,
    decode_round,
    decode_stored_room,
    decode_summary,
    encode,
)
from liars_dice.storage.formats import FORMAT
from liars_dice.work.pool import Job, Pool
from tests.support.frames import Tap
from tests.support.positions import Table
from tests.support.processes import ServerWithAClock
from tests.support.strategies import any_json

SAMPLES = Path(__file__).with_name("samples")
GONE = {"winner", "min_count", "more_notices", "private"}
DECODERS = {
    "data": decode_room,
    "page:N": decode_summary,
    "page:N.N": decode_round,
    "page:result.N": decode_result,
    **{f"page:{kind}.N": decode_tally for kind in ("night", "season", "all")},
}


def sample(number, store):
    return json.loads((SAMPLES / f"format-{number}-{store}.json").read_text())


def busy_room(store):
    """One room in format 1 that is paused, locked, and has a claim, a queue and notices."""
    kept = json.loads((SAMPLES / "format-1.json").read_text())
    stored = {kept["redis_key"]: kept["redis"]} if store == "redis" else kept["sqlite"]
    return {"rooms": [kept], "stored": stored}


def lead_to_the_day_of(kept):
    """A club that is opened hours later begins a new night, so the clock is set back to its own."""
    changes = re.findall(r"changed_at\W+(\d+)", plain_text(kept["stored"]))
    return max(map(int, changes)) // 1000 + 60 - int(time.time())


def plain_text(stored):
    """SQLite's dump spells its blobs in hex."""
    return re.sub(r"X'(\w+)'", lambda blob: bytes.fromhex(blob[1]).decode(), json.dumps(stored))


def as_version_2(then):
    if "winner" in then:
        then = {"winners": [] if then["winner"] is None else [then["winner"]], **then}
    if then.get("more_notices"):
        then = (
            then
            | {"more_notices": []}
            | {"notices": sorted(then["notices"] + then["more_notices"], key=lambda n: n["id"])}
        )
    return then


def holds(now, then):
    """Fields may have been added since, but none lost or changed, apart from those of version 1."""
    if isinstance(then, dict):
        then = {key: value for key, value in as_version_2(then).items() if key not in GONE}
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == pytest.approx(then)


async def check_standings(party, address, device, games):
    """Games that were stored before there were results count too, and count once."""
    standings = (await party.get(address, device.token)).json()
    state = device.state
    wins = {player["name"]: player["wins"] for player in standings["players"]}
    assert standings["games"] == games
    assert [wins.get(s["name"], 0) for s in state["seats"]] == [s["wins"] for s in state["seats"]]


@pytest.mark.parametrize("store", ["sqlite", "redis"])
@pytest.mark.parametrize("number", ["busy", *range(1, FORMAT + 1)])
async def test_rooms_stored_in_any_format_open_whole_and_play_on(
    party, request, tmp_path, number, store
):
    kept = busy_room(store) if number == "busy" else sample(number, store)
    flags = ["--pace", "0", "--no-rate-limits"]
    if store == "redis":
        flags += ["--redis-url", request.getfixturevalue("redis").url[:-1] + "2"]
        with Redis.from_url(flags[-1]) as client:
            client.flushdb()
            for key, values in kept["stored"].items():
                client.hset(key, mapping=values)
    else:
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
            db.executescript("\n".join(kept["stored"]))
    with ServerWithAClock(*flags, lead_s=lead_to_the_day_of(kept), data_dir=tmp_path) as server:
        for room in kept["rooms"]:
            host = await party.join(server.url, room["state"]["code"], room["token"])
            games = f"{server.url}/api/rooms/{room['state']['code']}/games"
            assert holds(host.state, room["state"])
            for record in room["records"]:
                found = await party.get(f"{games}/{record['number']}", host.token)
                assert holds(found.json(), record)
            standings = games.replace("games", "standings")
            finished = sum(bool(as_version_2(record)["winners"]) for record in room["records"])
            await check_standings(party, standings, host, finished)
            if host.state["table"]["paused"]:
                await host.do("resume")
            if host.state["phase"] == "lobby":
                await host.do("start")
            finished += host.state["phase"] != "over"
            end = (await host.play())["game"]
            await host.do("keep_room", name="Fridays")
            await check_standings(party, standings, host, finished)
            for game, rounds in (
                (1, len(room["records"][0]["rounds"])),
                (end["number"], end["round"]),
            ):
                review = (await party.get(f"{games}/{game}/review", host.token)).json()
                assert len(review["rounds"]) == rounds


async def test_an_older_rooms_games_count_once_for_a_reader_whom_their_commit_overtakes():
    counted = []
    for stored in sample(2, "redis")["stored"].values():
        attachments = {key.removeprefix("page:"): text.encode() for key, text in stored.items()}

        async def read(code, keys, attachments=attachments):
            return [attachments.get(key) for key in keys]

        room = decode_room(attachments["data"])
        store, job = SimpleNamespace(attachments=read), Job(Pool(), room.code)
        committed = (await Ledger.open(store, job, room)).changes
        attachments |= committed
        assert (await Ledger.open(store, job, room)).changes == committed
        counted += committed
    assert "all.1" in counted


def test_a_format_3_club_gains_an_invitation_that_every_worker_agrees_on():
    stored = [room["data"].encode() for room in sample(3, "redis")["stored"].values()]
    clubs = [(data, club) for data in stored if (club := decode_room(data).club)]
    assert len({club.invite for _, club in clubs}) == len(clubs) > 1
    for data, club in clubs:
        assert decode_room(encode(decode_room(data))).club == decode_room(data).club == club


def test_the_party_rooms_of_format_3_stay_games_for_a_point():
    rooms = [decode_room(room["data"].encode()) for room in sample(3, "redis")["stored"].values()]
    assert Rules(dice=2, loss="point") in [room.rules for room in rooms if room.club]
    assert "race" not in [room.rules.loss for room in rooms]


def test_a_format_3_result_with_two_forms_of_one_name_keeps_both_people():
    players = [{"name": name, "colour": 0, "place": 1} for name in ("D'Arcy", "D\u2019Arcy")]
    attachment = {"format": 3, "game": 1, "at": 0, "season": 1, "night": 1, "players": players}
    add_results(total := Tally(), [decode_result(json.dumps(attachment).encode())])
    assert [(line.name, line.wins) for line in total.players] == [(p["name"], 1) for p in players]


def test_the_present_format_writes_all_that_its_sample_holds():
    for room in sample(FORMAT, "redis")["stored"].values():
        for name, text in room.items():
            if name == "data" or name.startswith("page:"):
                decode = DECODERS[re.sub(r"\d+", "N", name)]
                write = (
                    standings_formats.encode if decode in (decode_result, decode_tally) else encode
                )
                assert holds(json.loads(write(decode(text.encode()))), json.loads(text))


@pytest.mark.parametrize(
    "kind",
    [
        Room,
        Seat,
        Waiting,
        Claim,
        Knock,
        Loan,
        Notice,
        Game,
        Player,
        Bid,
        Cup,
        Change,
        Guess,
        Reveal,
        Round,
        GameSummary,
        RecordSeat,
        Club,
        Fixture,
        Result,
        Finisher,
        Tally,
        PlayerTotals,
    ],
)
def test_every_field_has_a_place_in_the_stored_format(kind):
    twin = getattr(formats, kind.__name__, None) or getattr(standings_formats, kind.__name__)
    stored = {field.name: field for field in fields(twin)}
    assert set(kind.__struct_fields__) == set(stored)
    # A value that is left out as the default must be read back as the same one.
    for field in fields(kind) if kind.__struct_config__.omit_defaults else ():
        assert field.required or field.default == stored[field.name].default, field.name


@pytest.mark.parametrize("change", [{"format": FORMAT + 1}, {"rules": {"jokers": "wild"}}])
def test_a_newer_servers_room_is_named_as_such(change):
    newer = json.dumps(json.loads(encode(Table("Ann").room)) | change).encode()
    assert outcome(decode_stored_room, "KMPTR", newer).reason == "room_too_new"


def mutated(value, rng, replacement):
    if not isinstance(value, dict | list) or not value or rng.random() < 0.05:
        return replacement
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, dict) and "game" in value and rng.random() < 0.7:
        key = "game"
    if rng.random() < 0.1:
        del value[key]
    else:
        value[key] = mutated(value[key], rng, replacement)
    return value


@settings(max_examples=1500)
@given(st.booleans(), st.integers(), st.integers(-1, 8) | any_json)
def test_an_altered_room_is_refused_clearly_or_can_be_played(at_reveal, seed, replacement):
    table = Table("Ann", "Bo+Cy").start().do("Ann", "bid", count=1, face=2)
    stored = json.loads(encode((table.lose_a_die() if at_reveal else table).room))
    altered = json.dumps(mutated(stored, random.Random(seed), replacement)).encode()
    room = outcome(decode_stored_room, "KMPTR", altered)
    if isinstance(room, Refusal):
        assert room.code == "room_unreadable"
        return
    assert json.loads(Tap("Ann").frame(room, table.presence))["phase"] == room.phase
    next_due(room, table.presence, Timing(), table.now)
    if room.phase == "lobby":
        return
    room = replace(room, paused_at=None)
    room = playing.roll_next_round(room, table.context) if room.phase == "reveal" else room
    view = seat_view(room.game, ())
    move = medium.decide(view, np.random.default_rng(0))
    assert playing.make_move(room, move, 0).turn == room.turn + 1


@given(st.binary() | any_json.map(lambda value: json.dumps(value).encode()))
def test_bytes_that_are_no_room_are_refused_clearly(data):
    assert outcome(decode_stored_room, "KMPTR", data).code == "room_unreadable"
    assert outcome(decode_round, data).code == "room_unreadable"


def outcome(decode, *args):
    try:
        return decode(*args)
    except Refusal as refusal:
        return refusal
