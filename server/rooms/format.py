"""A room to bytes and back.

To change the format: raise room.FORMAT, migrate the older JSON in `decode_room`, and add a
sample to tests/rooms/samples/. A server never writes to a room in a newer format.
"""

import msgspec

from ..engine.rules import MAX_SEATS
from ..engine.soundness import game_is_sound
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
        and (
            room.game is None
            or (game_is_sound(room.game) and [p.seat for p in room.game.players] == ids)
        )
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
