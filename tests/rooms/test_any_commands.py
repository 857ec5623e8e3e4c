"""Seeded nonsense from several devices never breaks a room."""

import json
import random
from collections import Counter
from contextlib import suppress
from typing import get_args

import numpy as np
from msgspec.structs import fields

from liars_dice.bots.characters import CHARACTERS
from liars_dice.clubs.nights import begin_night
from liars_dice.engine.rules import OPTIONS
from liars_dice.live.bot_turns import bot_move
from liars_dice.refusals import Refusal
from liars_dice.rooms.claims import ask_from_outside
from liars_dice.rooms.commands import ClubCommand, RoomCommand
from liars_dice.rooms.cups import emblem_of
from liars_dice.rooms.names import name_key
from liars_dice.storage.codec import decode_stored_room, encode
from tests.support.frames import Tap
from tests.support.positions import Table

DEVICES = ["Ann", "Bo", "Cy", "Di", "Ed"]
KINDS = get_args(RoomCommand | ClubCommand)


def any_command(table, rng):
    seats = [seat.id for seat in table.room.seats]
    values = {
        "turn": table.room.turn,
        "count": rng.randint(1, 4),
        "face": rng.randint(1, 6),
        "name": rng.choice("abcdefghijKLMNOPQRSTAB"),
        "to": rng.choice("abcdefghijKLMNOPQRSTAB"),
        "colour": rng.randint(-1, 12),
        "emblem": rng.randint(-1, 12),
        "game": 1,
        "night": 1,
        "lie": rng.random() < 0.5,
        "speed": rng.choice(["normal", "fast"]),
        "check": False,
        "whole_device": rng.random() < 0.5,
        "struck": True,
        "level": "easy",
        "rules": {name: rng.choice(OPTIONS[name]) for name in OPTIONS}
        | {"dice": rng.randint(1, 2)},
        "zhai": rng.random() < 0.2,
        "max_seats": rng.randint(1, 13),
        "seat": rng.choice([*seats, table.room.next_seat - 1]),
        "opener": rng.choice([*seats, 99]),
        "seats": rng.sample(seats, len(seats)),
        "device": rng.choice(DEVICES),
        "turn_seconds": rng.choice([0, 5]),
        "locked": rng.random() < 0.5,
        "address": rng.choice(["", "https://dice.example", "https://dice.example", "dice"]),
        "hints": rng.random() < 0.5,
        "character": rng.choice(CHARACTERS),
        "show_odds": rng.random() < 0.5,
    }
    kind = rng.choice(KINDS)
    given = {
        f.name: values[f.name]
        for f in fields(kind)
        if f.name != "id" and (f.required or rng.random() < 0.8)
    }
    return kind.__struct_config__.tag, given


def test_whatever_is_asked_the_room_stays_sound_and_small():
    accepted = Counter()
    for seed in range(40):
        rng, table = random.Random(seed), Table(*DEVICES[:3], seed=seed, dice=2)
        if seed % 4 == 0:  # Chance alone seldom gets as far as the race's guessing.
            table = Table(*DEVICES, seed=seed, dice=2, loss="race").start().lose_a_die()
        if seed % 4 == 1:  # Nor as far as a bid to call exact, or a stand-in to dismiss.
            table = Table(*DEVICES[:2], seed=seed, dice=2, exact="spot_on").start()
            table.do("Ann", "bid", count=1, face=2).do("Bo", "stand_in", seat=1)
            first = rng.choice([{"type": "exact"}, {"type": "take_back", "seat": 1}])
            accepted[first["type"]] += not table.refusal("Bo", **first)
        taps = {device: Tap(device) for device in DEVICES}
        for _ in range(500):
            before, here = table.room, table.presence
            if before.phase == "guessing" and rng.random() < 0.5:
                seat = rng.choice(before.seats)
                given = {"turn": before.turn, "seat": seat.id, "lie": rng.random() < 0.5}
                accepted["guess"] += not table.refusal(seat.device or before.host, "guess", **given)
            elif table.due and rng.random() < 0.3:
                if table.due[0] == "bot_move":
                    table.room = bot_move(table.room, (), np.random.default_rng(seed), table.now)
                else:
                    table.fire()
            elif before.club and rng.random() < 0.005:
                table.room = begin_night(before, table.context)
            elif before.locked and rng.random() < 0.1:
                with suppress(Refusal):
                    asker, name = rng.choice(DEVICES), rng.choice("abcdefg")
                    if asker not in before.barred:
                        table.room = ask_from_outside(before, asker, name, table.context)
            elif rng.random() < 0.05:
                rng.choice([table.connect, table.disconnect])(rng.choice(DEVICES))
            else:
                type, given = any_command(table, rng)
                by = rng.choice([before.host, rng.choice(DEVICES)])
                accepted[type] += not table.refusal(by, type, **given)
            if table.room is before and table.presence == here:
                continue  # Most commands are refused, and this room has been checked.
            room, stored = table.room, encode(table.room)
            assert decode_stored_room("KMPTR", stored) == room
            assert len(stored) < 4000
            assert room.turn - before.turn in (0, 1)
            assert len(set(map(name_key, room.names))) == len(room.names)
            assert (room.people_next_game if room.game else len(room.names)) <= room.max_seats
            assert len({seat.colour for seat in room.seats}) == len(room.seats)
            assert len(set(map(emblem_of, room.seats))) == len(room.seats)
            assert {room.host, *room.organisers}.isdisjoint(room.barred)
            assert not any(seat.device in room.barred for seat in room.seats)
            assert room.paused_at is None or room.phase in ("bidding", "guessing", "reveal")
            for device, tap in taps.items():
                peek = room.turn % 3
                frame = tap.frame(room, table.presence, peek)
                assert frame == Tap(device).frame(room, table.presence, peek), "a stale part"
                state = json.loads(frame)
                assert state["phase"] == room.phase
                hand = state["you"]["hand"]
                assert hand is None or room.seat(hand["seat"]).device == device
    assert len(+accepted) == len(KINDS), accepted
