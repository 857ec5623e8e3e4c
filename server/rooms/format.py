"""A room to bytes and back.

To change the format: raise room.FORMAT, migrate the older JSON in `decode_room`, and add a
sample to tests/rooms/samples/. A server never writes to a room in a newer format.
"""

import msgspec

from ..engine.bids import Bid
from ..engine.game import Game, finished_round
from ..engine.reveal import Cup, Round
from ..engine.rules import FACES, MAX_SEATS, MIN_SEATS, OPTIONS
from .refusal import Refusal, damaged
from .room import FORMAT, Room

# Raised by msgspec for bad JSON or fields, for bad UTF-8, and for endless nesting.
UNDECODABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class _Header(msgspec.Struct):
    format: int


encode_room = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Room).decode


def decode_room(data: bytes) -> Room:
    try:
        room = _decode(data)
    except UNDECODABLE:
        raise _unreadable(data) from None
    if not 1 <= room.format <= FORMAT:
        raise _unreadable(data)
    # Format 2 only adds fields that have defaults.
    return room if room.format == FORMAT else msgspec.structs.replace(room, format=FORMAT)


def decode_stored_room(code: str, data: bytes) -> Room:
    """Also checks the fields against each other, as data at rest may have been altered."""
    room = decode_room(data)
    ids = [seat.id for seat in room.seats]
    sound = (
        room.code == code
        and len(set(ids)) == len(ids)
        and max(len(ids), len(room.names)) <= MAX_SEATS
        and all((seat := room.seat(claim.seat)) and not seat.bot for claim in room.claims)
        and (room.game is None or _game_is_sound(room.game, ids))
    )
    if not sound:
        raise damaged()
    return room


def _unreadable(data: bytes) -> Refusal:
    try:
        newer = msgspec.json.decode(data, type=_Header).format > FORMAT
    except UNDECODABLE:
        newer = False
    if newer:
        return Refusal("room_unreadable", "A newer server stored this room. Upgrade this one.")
    return damaged()


def round_is_sound(played: Round) -> bool:
    reveal = played.reveal
    seats = [cup.seat for cup in reveal.cups]
    return (
        _bidding_is_sound(reveal.cups, played.bids)
        and played.bids[-1:] == (reveal.bid,)
        and reveal.caller in seats
        and (reveal.call == "exact" or len(reveal.changes) == 1)
        and all(change.seat in seats and abs(change.delta) == 1 for change in reveal.changes)
    )


def _bidding_is_sound(cups: tuple[Cup, ...], bids: tuple[Bid, ...]) -> bool:
    held = {cup.seat: len(cup.faces) for cup in cups}
    total = sum(held.values())
    return (
        MIN_SEATS <= len(held) == len(cups) <= MAX_SEATS
        and all(count in OPTIONS["dice"] for count in held.values())
        and all(face in FACES for cup in cups for face in cup.faces)
        and all(b.seat in held and b.face in FACES and 1 <= b.count <= total for b in bids)
    )


def _game_is_sound(game: Game, seats: list[int]) -> bool:
    if [player.seat for player in game.players] != seats or game.round < 1:
        return False
    held = {cup.seat: len(cup.faces) for cup in game.cups}
    dice = {player.seat: player.dice for player in game.players if player.dice}
    if game.reveal is None:
        return (
            _bidding_is_sound(game.cups, game.bids)
            and dice == held
            and game.to_move in held
            and game.winner is None
        )
    deltas = {change.seat: change.delta for change in game.reveal.changes}
    after = {seat: count + deltas.get(seat, 0) for seat, count in held.items()}
    return (
        round_is_sound(finished_round(game))
        and game.to_move is None
        and game.reveal.cups == game.cups
        and dice == {seat: count for seat, count in after.items() if count}
        and game.winner == (next(iter(dice)) if len(dice) == 1 else None)
    )
