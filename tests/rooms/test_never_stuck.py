"""Whatever has happened, those who are connected can finish the game and start another."""

import random
from collections import Counter
from copy import copy

import numpy as np
import pytest

from liars_dice.live.bot_turns import bot_move
from tests.support.positions import Table

DEVICES = ["Ann", "Bo", "Cy", "Di", "Ed"]
BOTS = np.random.default_rng(0)


def advance(table):
    """Lets whatever is due happen."""
    event, seconds = table.due
    assert seconds <= 60, f"{event} is {seconds} s away"
    if event == "bot_move":
        table.room = bot_move(table.room, (), BOTS, table.wait(seconds).now)
    else:
        table.fire()


def mishap(table, rng):
    """One thing that can happen to a table. Gives its name if it did."""
    room, anyone, other = table.room, rng.choice(DEVICES), rng.choice(DEVICES)
    seat = rng.choice([seat.id for seat in room.seats] or [0])
    claim = rng.choice(room.claims) if room.claims else None
    luck = rng.random()
    if luck < 0.12:
        return room.admits(anyone) and table.connect(anyone, tv=rng.random() < 0.15) and "join"
    if luck < 0.27:
        gone = rng.choice([anyone, room.host])
        return gone in table.presence.devices and table.disconnect(gone) and "drop"
    if luck < 0.30:
        return table.step_clock(rng.choice([-3600, 172_800])) and "clock"
    if luck < 0.45 and table.due:
        event = table.due[0]
        advance(table)
        return event
    by, type, fields = rng.choice(
        [
            (anyone, "sit", {"name": f"P{room.next_seat}"}),
            (anyone, "sit_next", {"name": f"P{room.next_seat}"}),
            (anyone, "claim_seat", {"seat": seat}),
            (anyone, "claim_seat", {"seat": seat}),
            (anyone, "leave", rng.choice([{}, {"seat": seat}])),
            (anyone, "stand_in", {"seat": seat}),
            (anyone, "take_back", {"seat": seat}),
            (anyone, "bid", {"count": rng.randint(1, 2), "face": rng.randint(2, 6)}),
            (anyone, rng.choice(["liar", "next"]), {}),
            (anyone, "guess", {"turn": room.turn, "seat": seat, "lie": True}),
            (room.host, "move_seat", {"seat": claim.seat if claim else seat, "device": other}),
            (room.host, "remove_seat", {"seat": seat}),
            (
                room.host,
                rng.choice(["remove_device", "pass_host", "deny_claim"]),
                {"device": other},
            ),
            (room.host, rng.choice(["pause", "resume", "start", "start", "rematch"]), {}),
            (room.host, "set_table", {"locked": rng.random() < 0.3}),
            (room.host, "set_table", {"turn_seconds": rng.choice([0, 30])}),
        ]
    )
    if by not in table.presence.devices or table.refusal(by, type, **fields):
        return None
    for device in set(table.room.barred) & set(table.presence.devices):
        table.disconnect(device)
    return type


def find_a_host(table):
    """Waits for the role to reach somebody here. A watcher asks for a seat, as the page offers."""
    here = list(table.presence.devices)
    if not set(here) & set(table.room.player_devices):
        held = [seat.id for seat in table.room.seats if seat.device not in (None, here[0])]
        if held and not table.room.locked:
            table.do(here[0], "claim_seat", seat=held[0])
        else:
            table.do(here[0], "sit_next" if table.room.game else "sit", name="Newcomer")
    for _ in range(500):
        room = table.room
        if room.host in here and room.away_host not in here and not room.host_left:
            return room.host
        assert table.due, "nobody here will ever run the table"
        advance(table)
    pytest.fail("the role never settled")


def finish_and_start_another(table):
    host, games = find_a_host(table), table.room.games
    if table.room.paused_at is not None:
        table.do(host, "resume")
    for _ in range(500):
        room = table.room
        if room.phase in ("lobby", "over"):
            break
        people = [seat for seat in room.seats_with_dice() if not seat.played_by_bot]
        awaited = [seat for seat in people if room.game.to_move in (None, seat.id)]
        if table.due:
            advance(table)
        elif table.presence.devices.get(awaited[0].device) is not False:
            table.do(host, "stand_in", seat=awaited[0].id)
        elif room.game.reveal:
            table.do(awaited[0].device, "next")
        elif room.game.bids:
            table.do(awaited[0].device, "liar")
        else:
            table.do(awaited[0].device, "bid", count=1, face=2)
    if table.room.game:
        table.do(host, "rematch")
    while len(table.room.seats) < 2:
        table.do(host, "add_bot", level="easy")
    assert table.do(host, "start").room.games == games + 1


def can_be_helped(table):
    """A locked room with every seat taken has, on purpose, no way in for a mere watcher."""
    room, here = table.room, table.presence.devices
    return any(map(room.belongs, here)) or (here and not (room.locked and len(room.names) == 12))


def test_no_run_of_mishaps_leaves_a_table_stuck_or_a_power_with_a_device_that_lost_its_seat():
    happened = Counter()
    for seed in range(150):
        rng = random.Random(seed)
        devices = rng.choice([["Ann"], ["Ann+Bo+Cy"], ["Ann", "Bo"], ["TV", "Bo", "Cy+Di"]])
        rules = {"loss": "race", "points": 3} if seed % 3 == 0 else {}
        table = Table(*devices, seed=seed, dice=1, **rules).wait(1_000_000)
        table.do(table.room.host, "add_bot", level="easy").start()
        if rules and len(table.room.seats) > 3:
            table.lose_a_die()
        for _ in range(60):
            before = table.room
            event = mishap(table, rng)
            happened[event] += 1
            room = table.room
            for device in set(before.player_devices) - set(room.player_devices):
                # A host may give up their own seat and go on running the table.
                by_choice = event == "leave" or (event == "remove_seat" and device == before.host)
                lent = any(loan.owner == device for loan in room.loans)
                assert by_choice or lent or not room.belongs(device), (seed, event)
                assert by_choice or device not in (room.host, room.away_host), (seed, event)
            if event and can_be_helped(table):
                finish_and_start_another(copy(table))
    assert min(happened[event] for event in EVENTS) >= 5, happened


EVENTS = [
    *("join", "drop", "clock", "claim_seat", "move_seat", "remove_seat", "remove_device", "pause"),
    *("leave", "take_over", "lapse_claim", "time_out", "reset_clock", "lift_cups"),
]
