"""The game that Learn to play follows, played by the engine as positions for the table to draw."""

import random
from collections.abc import Iterator
from typing import Any

import msgspec

from liars_dice.engine.bids import Move, Raise
from liars_dice.engine.rules import Rules
from liars_dice.rooms import playing, seating, view
from liars_dice.rooms.context import Context, Dealer, Presence
from liars_dice.rooms.room import Room, new_room

LEARNER = "learner"
RULES = Rules(dice=3)
# Each round's cups, the learner's first. The words in locales/*/pages/learn.ftl tell of them.
CUPS = [[3, 5, 5], [2, 4, 5], [1, 5, 5], [3, 6], [2, 3, 3], [1]]
# The topic of each position, and the move made in it. A reveal has no move.
SCRIPT: list[tuple[str, Move | None]] = [
    ("bid", Raise(1, 3)),
    ("rival", Raise(1, 4)),
    ("raise", Raise(1, 5)),
    ("rival", Raise(2, 5)),
    ("read", Raise(3, 5)),
    ("rival", "liar"),
    ("doubted", None),
    ("rival", Raise(2, 6)),
    ("wild", Raise(3, 5)),
    ("rival", Raise(4, 6)),
    ("call", "liar"),
    ("caught", None),
    ("rival", Raise(1, 4)),
    ("bluff", Raise(1, 5)),
    ("rival", Raise(2, 5)),
    ("alone", "liar"),
    ("won", None),
]


class FixedDealer(Dealer):
    def __init__(self) -> None:
        super().__init__(random.Random(0))
        self._cups = iter(CUPS)

    def roll(self, dice: int) -> list[int]:
        cup = next(self._cups)
        if len(cup) != dice:
            raise ValueError(f"The lesson deals {cup} to a seat with {dice} dice.")
        return cup


def _position(room: Room, presence: Presence) -> dict[str, Any]:
    players = room.game.players if room.game else None
    seats = view.seat_states(room.seats, players, room.rules, presence.devices)
    public = {"seats": seats, "game": view.play_state(room, None, available=True).game}
    you = view.private_view(view.private_of(room), LEARNER, tv=False, peeked=None)
    state = msgspec.json.decode(msgspec.json.encode(public))
    return {"seats": state["seats"], "game": state["game"], "hand": you.hand}


def _command(move: Move | None) -> dict[str, Any]:
    if isinstance(move, Raise):
        return {"type": "bid", "count": move.count, "face": move.face}
    return {"type": move or "next"}


def positions() -> Iterator[dict[str, Any]]:
    context = Context(0, Presence({LEARNER: False}, 0), FixedDealer())
    room = seating.sit(new_room("", LEARNER, RULES, 0), LEARNER, "You")
    room = seating.add_bot(room, "easy", "pickle", context.dealer)
    room = playing.start(room, room.seats[0].id, context)
    for topic, move in SCRIPT:
        yield {"topic": topic, "move": _command(move), **_position(room, context.presence)}
        if move:
            room = playing.make_move(room, move, 0)
        elif room.phase != "over":
            room = playing.roll_next_round(room, context)
