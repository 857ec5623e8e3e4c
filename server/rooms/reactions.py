"""When a computer player reacts. Only a reveal sets one off, so a reaction gives no die away."""

from random import Random
from typing import NamedTuple

from msgspec import Struct

from ..engine.reveal import Reveal
from .commands import Emoji
from .room import Room

CHANCE = 0.3
# The page counts the cups first, and an earlier reaction would give the ending away.
DELAY_MS = 3500


class Reaction(Struct, tag="reaction"):
    emoji: Emoji
    seat: int | None


class _Feeling(NamedTuple):
    seat: int
    emoji: Emoji


def bot_reaction(room: Room) -> Reaction | None:
    """Follows from the room alone, so every worker shows its own sockets the same one."""
    game = room.game
    if game is None or game.reveal is None:
        return None
    bots = [seat.id for seat in room.seats if seat.bot]
    feelings = [feeling for feeling in _feelings(game.reveal) if feeling.seat in bots]
    luck = Random(f"{room.code} {room.turn}")
    if not feelings or luck.random() >= CHANCE:
        return None
    seat, emoji = luck.choice(feelings)
    return Reaction(emoji, seat)


def _feelings(reveal: Reveal) -> list[_Feeling]:
    bidder, caller, surplus = reveal.bid.seat, reveal.caller, reveal.found - reveal.bid.count
    others = [cup.seat for cup in reveal.cups if cup.seat not in (bidder, caller)]
    if not reveal.caller_was_right:
        return [
            _Feeling(bidder, "😂" if surplus else "🔥"),
            _Feeling(caller, "😱" if surplus > 1 else "🤔"),
        ]
    if reveal.call == "exact":
        return [_Feeling(caller, "🔥"), *(_Feeling(seat, "👏") for seat in (bidder, *others))]
    amused = [_Feeling(seat, "😂") for seat in others if surplus < -2]
    return [_Feeling(caller, "🤥"), _Feeling(bidder, "😱"), *amused]
