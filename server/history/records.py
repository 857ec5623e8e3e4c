"""A game's record: who played, and every finished round with its cups open."""

from collections.abc import Sequence

from msgspec import Struct

from ..bots.characters import Character
from ..bots.levels import Level
from ..coach.read import Levels, Read
from ..engine.counting import has_wild_ones, wild_for
from ..engine.game import Game
from ..engine.odds import bid_odds
from ..engine.player import Player
from ..engine.replay import turns_of
from ..engine.reveal import Reveal, Round
from ..engine.rules import Rules
from ..rooms.room import Room, Seat

# Calza hands dice back, so a game has no natural limit. An ordinary one stays under 100.
MAX_ROUNDS_RECORDED = 500


class RecordSeat(Struct, frozen=True):
    id: int
    name: str
    bot: Level | None
    colour: int
    place: int | None
    left: bool = False
    character: Character | None = None
    emblem: int | None = None


class GameSummary(Struct, frozen=True):
    rules: Rules
    seats: tuple[RecordSeat, ...]
    winners: tuple[int, ...]
    rounds: int

    @property
    def levels(self) -> Levels:
        return {seat.id: seat.bot for seat in self.seats}


class RecordBid(Struct, omit_defaults=True):
    seat: int
    count: int
    face: int
    odds: float
    zhai: bool = False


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
    winners: tuple[int, ...]
    rounds: list[RecordRound]
    last_read: float | None
    """Of the last bid in `rounds`, as its bidder saw it."""


def rounds_recorded(game: Game) -> int:
    return min(game.round - (game.reveal is None), MAX_ROUNDS_RECORDED)


def record(number: int, summary: GameSummary, rounds: Sequence[Round]) -> Record:
    listed = [_record_round(summary.rules, played) for played in rounds]
    last_read = _last_read(summary, rounds) if rounds else None
    return Record(number, summary.rules, summary.seats, summary.winners, listed, last_read)


def summary_of(room: Room, game: Game) -> GameSummary:
    seats = tuple(map(_record_seat, room.seats, game.players))
    return GameSummary(game.rules, seats, game.winners, rounds_recorded(game))


def _record_seat(seat: Seat, player: Player) -> RecordSeat:
    left = seat.abandoned and seat.stand_in
    return RecordSeat(
        seat.id,
        seat.scored_as,
        seat.bot,
        seat.colour,
        player.place,
        left,
        seat.character,
        seat.emblem,
    )


def _last_read(summary: GameSummary, rounds: Sequence[Round]) -> float:
    """A record is often made on the event loop, which a read for every round would hold up."""
    moves = sum(len(played.bids) + 1 for played in rounds)
    view, bid, _ = next(turns_of(summary.rules, list(summary.levels), rounds, moves - 2))
    return Read(view, summary.levels).of(bid)


def _record_round(rules: Rules, played: Round) -> RecordRound:
    hands = {cup.seat: cup.faces for cup in played.reveal.cups}
    total = sum(map(len, hands.values()))
    bids = []
    for bid in played.bids:
        wild = wild_for(rules, played.palifico, bid)
        odds = bid_odds(hands[bid.seat], total, bid.count, bid.face, wild)
        bids.append(RecordBid(bid.seat, bid.count, bid.face, odds, bid.zhai))
    wild = has_wild_ones(rules, played.palifico)
    return RecordRound(played.palifico, wild, played.commitment, bids, played.reveal)
