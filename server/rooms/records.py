"""Finished rounds. They are pages beside the room, written once, so that the room stays small.

Page `G.R` is round R of game G. Page `G` is the game's heading, written at the rematch.
"""

from typing import TypeVar

import msgspec
from msgspec import Struct

from ..bots.levels import Level
from ..engine.counting import has_wild_ones
from ..engine.game import Game, finished_round
from ..engine.odds import bid_odds
from ..engine.reveal import Reveal, Round
from ..engine.rules import Rules
from ..engine.soundness import round_is_sound
from .format import UNDECODABLE
from .refusal import Refusal, damaged
from .room import Room
from .stores.base import Store

T = TypeVar("T")

# Calza hands dice back, so a game has no natural limit. An ordinary one stays under 100.
MAX_ROUNDS_RECORDED = 500


class RecordSeat(Struct, frozen=True):
    id: int
    name: str
    bot: Level | None
    colour: int
    place: int | None
    left: bool = False


class Heading(Struct, frozen=True):
    rules: Rules
    seats: tuple[RecordSeat, ...]
    winner: int | None
    rounds: int


class RecordBid(Struct):
    seat: int
    count: int
    face: int
    odds: float


class RecordRound(Struct):
    palifico: bool
    wild: bool
    commitment: str
    bids: list[RecordBid]
    reveal: Reveal


class Record(Struct):
    number: int
    rules: Rules
    seats: tuple[RecordSeat, ...]
    winner: int | None
    rounds: list[RecordRound]


def new_pages(before: Room, after: Room) -> dict[str, bytes]:
    """What one step adds to the record."""
    was, now = before.game, after.game
    if was is None:
        return {}
    if now is None:
        return {str(before.games): msgspec.json.encode(_heading(before, was))}
    if was.reveal is None and now.reveal is not None and now.round <= MAX_ROUNDS_RECORDED:
        return {f"{after.games}.{now.round}": msgspec.json.encode(finished_round(now))}
    return {}


def rounds_recorded(game: Game) -> int:
    return min(game.round - (game.reveal is None), MAX_ROUNDS_RECORDED)


async def read_heading(store: Store, room: Room, number: int) -> Heading:
    if not 1 <= number <= room.games:
        raise Refusal("game_not_found", "This room has not played that game.")
    if number == room.games and room.game is not None:
        return _heading(room, room.game)
    [page] = await store.pages(room.code, [str(number)])
    heading = _decode(page, Heading)
    if not 0 <= heading.rounds <= MAX_ROUNDS_RECORDED:
        raise damaged()
    return heading


async def read_rounds(store: Store, code: str, number: int, after: int, to: int) -> list[Round]:
    keys = [f"{number}.{index}" for index in range(after + 1, to + 1)]
    return [decode_round(page) for page in await store.pages(code, keys)]


def decode_round(page: bytes | None) -> Round:
    played = _decode(page, Round)
    if not round_is_sound(played):
        raise damaged()
    return played


def record(number: int, heading: Heading, rounds: list[Round]) -> Record:
    listed = [_record_round(heading.rules, played) for played in rounds]
    return Record(number, heading.rules, heading.seats, heading.winner, listed)


def _heading(room: Room, game: Game) -> Heading:
    seats = tuple(
        RecordSeat(seat.id, seat.name, seat.bot, seat.colour, player.place, seat.abandoned)
        for seat, player in zip(room.seats, game.players, strict=True)
    )
    return Heading(game.rules, seats, game.winner, rounds_recorded(game))


def _record_round(rules: Rules, played: Round) -> RecordRound:
    wild = has_wild_ones(rules, played.palifico)
    hands = {cup.seat: cup.faces for cup in played.reveal.cups}
    total = sum(map(len, hands.values()))
    bids = [
        RecordBid(b.seat, b.count, b.face, bid_odds(hands[b.seat], total, b.count, b.face, wild))
        for b in played.bids
    ]
    return RecordRound(played.palifico, wild, played.commitment, bids, played.reveal)


def _decode(page: bytes | None, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(page or b"", type=kind)
    except UNDECODABLE:
        raise damaged() from None
