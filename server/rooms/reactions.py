"""The emoji and phrases that people send, and when a computer player reacts."""

from random import Random
from typing import NamedTuple

from msgspec import Struct

from ..engine.reveal import Reveal
from ..refusals import Refusal
from .checks import own_seat
from .commands import Emoji, Phrase, React
from .room import Room

CHANCE = 0.3


class Reaction(Struct, tag="reaction", omit_defaults=True):
    """It has either an emoji or a phrase."""

    seat: int | None
    emoji: Emoji | None = None
    phrase: Phrase | None = None
    seats: list[int] = []


class _Feeling(NamedTuple):
    seat: int
    emoji: Emoji


def reaction_from(room: Room, device: str, command: React) -> Reaction:
    """A phrase from a shared device that names no seat lists all that it may have come from."""
    emoji, phrase = command.emoji, command.phrase
    if (emoji is None) == (phrase is None):
        raise Refusal("bad_message", detail="`react` takes either `emoji` or `phrase`.")
    if command.seat is not None:
        return Reaction(own_seat(room, device, command.seat).id, emoji, phrase)
    seats = [seat.id for seat in room.seats_of(device)]
    if len(seats) == 1:
        return Reaction(seats[0], emoji, phrase)
    return Reaction(None, emoji, phrase, seats if phrase else [])


def bot_reaction(room: Room) -> Reaction | None:
    """Only a reveal sets one off, so it gives no die away.

    It follows from the room alone, so every worker shows its own sockets the same one.
    """
    game = room.game
    if game is None or game.reveal is None:
        return None
    bots = [seat.id for seat in room.seats if seat.bot]
    feelings = [feeling for feeling in _feelings(game.reveal) if feeling.seat in bots]
    luck = Random(f"{room.code} {room.turn}")
    if not feelings or luck.random() >= CHANCE:
        return None
    seat, emoji = luck.choice(feelings)
    return Reaction(seat, emoji)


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
