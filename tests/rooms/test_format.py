"""samples/ holds what each format wrote. Never edit one: add the next format's beside it."""

import json
import random
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from redis import Redis

from liars_dice.rooms import playing
from liars_dice.rooms.bot_turns import bot_move
from liars_dice.rooms.format import decode_stored_room, encode_room
from liars_dice.rooms.records import decode_round
from liars_dice.rooms.refusal import Refusal
from liars_dice.rooms.room import FORMAT
from liars_dice.rooms.schedule import Timing, next_due
from tests.support.frames import Tap
from tests.support.positions import Table
from tests.support.processes import GameServer
from tests.support.strategies import any_json

SAMPLES = Path(__file__).with_name("samples")


def sample(number):
    return json.loads((SAMPLES / f"format-{number}.json").read_text())


def holds(now, then):
    """Fields may have been added since, but none lost or changed."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == pytest.approx(then)


@pytest.mark.parametrize("store", ["sqlite", "redis"])
@pytest.mark.parametrize("number", range(1, FORMAT + 1))
async def test_a_room_stored_in_any_format_opens_whole_and_plays_on(
    party, request, tmp_path, number, store
):
    kept, flags = sample(number), ["--pace", "0"]
    if store == "redis":
        flags += ["--redis-url", request.getfixturevalue("redis").url[:-1] + "2"]
        with Redis.from_url(flags[-1]) as client:
            client.flushdb()
            client.hset(kept["redis_key"], mapping=kept["redis"])
    else:
        with closing(sqlite3.connect(tmp_path / "rooms.sqlite3")) as db:
            db.executescript("\n".join(kept["sqlite"]))
    with GameServer(*flags, data_dir=tmp_path) as server:
        code = kept["state"]["code"]
        host = await party.join(server.url, code, kept["token"])
        assert holds(host.state, kept["state"])
        for record in kept["records"]:
            path = f"{server.url}/api/rooms/{code}/games/{record['number']}"
            assert holds((await party.http.get(path)).json(), record)
        await host.do("resume")
        assert (await host.play())["phase"] == "over"


def test_the_present_format_writes_just_what_its_sample_holds():
    stored = sample(FORMAT)["redis"]["data"].encode()
    assert encode_room(decode_stored_room(sample(FORMAT)["state"]["code"], stored)) == stored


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
    stored = json.loads(encode_room((table.lose_a_die() if at_reveal else table).room))
    altered = json.dumps(mutated(stored, random.Random(seed), replacement)).encode()
    room = outcome(decode_stored_room, "KMPTR", altered)
    if isinstance(room, Refusal):
        assert room.code == "room_unreadable"
        return
    assert json.loads(Tap("Ann").frame(room, table.company))["phase"] == room.phase
    next_due(room, table.company, Timing(), table.now)
    with suppress(Refusal):
        room = playing.roll_next_round(room, table.scene) if room.phase == "reveal" else room
        assert bot_move(room, (), np.random.default_rng(0), 0).turn == room.turn + 1


@given(st.binary() | any_json.map(lambda value: json.dumps(value).encode()))
def test_bytes_that_are_no_room_are_refused_clearly(data):
    assert outcome(decode_stored_room, "KMPTR", data).code == "room_unreadable"
    assert outcome(decode_round, data).code == "room_unreadable"


def outcome(decode, *args):
    try:
        return decode(*args)
    except Refusal as refusal:
        return refusal
