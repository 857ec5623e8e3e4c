"""How long the only person at a table waits, apart from their own turns.

`python -m bench.waiting` plays Classic games by the server's own schedule, with no clock.
"""

import random
from collections import Counter

import numpy as np
from msgspec.structs import replace

from liars_dice.engine.rules import Rules
from liars_dice.live.bot_turns import bot_move
from liars_dice.rooms import playing, seating
from liars_dice.rooms.context import Context, Dealer, Presence
from liars_dice.rooms.pace import PAUSES, showdown_ms
from liars_dice.rooms.room import Room, new_room
from liars_dice.rooms.schedule import Timing, next_due

GAMES = 200
PRESENCE = Presence({"phone": False}, 0)


def waits(room: Room, seed: int) -> Counter[str]:
    """Medium plays for the person too, and they skip to the result once they are out."""
    context, rng = Context(0, PRESENCE, Dealer(random.Random(seed))), np.random.default_rng(seed)
    room, waited = playing.start(room, None, context), Counter[str]()
    while room.game is not None:
        if room.game.reveal is not None:
            waited["showdowns"] += showdown_ms(room)
            if room.game.winners or not room.game.dice_of(0):
                break
            room = playing.roll_next_round(room, context)
        if due := next_due(room, PRESENCE, Timing(), 0):
            waited["bots"] += due.at
        room = bot_move(room, (), rng, 0)
    return waited


def main() -> None:
    for seats in (2, 3, 8):
        room = seating.sit(new_room("BENCH", "phone", Rules(), 0), "phone", "You")
        for _ in range(seats - 1):
            room = seating.add_bot(room, "medium", None, Dealer(random.Random(len(room.seats))))
        for speed in PAUSES:
            total = sum(
                (waits(replace(room, speed=speed), n) for n in range(GAMES)), Counter[str]()
            )
            parts = ", ".join(f"{part} {ms / GAMES / 1000:.0f} s" for part, ms in total.items())
            print(f"{seats} seats, {speed}: {parts}", flush=True)


if __name__ == "__main__":
    main()
