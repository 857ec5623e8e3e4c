"""Each seat's colour and emblem. No two seats share either."""

from msgspec.structs import replace

from ..engine.rules import MAX_SEATS
from ..refusals import Refusal
from .checks import own_seat
from .room import Room, Seat, with_seat

COLOURS = EMBLEMS = range(MAX_SEATS)


def with_free_cup(room: Room, seat: Seat, liked: int | None = None) -> Seat:
    """A new seat gets a colour with that colour's own emblem, while any such pair is free."""
    colours = set(COLOURS) - {other.colour for other in room.seats}
    emblems = set(EMBLEMS) - {emblem_of(other) for other in room.seats}
    offered = colours & emblems or colours
    colour = liked if liked in offered else min(offered)
    return _with_cup(seat, colour, colour if colour in emblems else min(emblems))


def choose_cup(
    room: Room, device: str, seat_id: int, colour: int | None, emblem: int | None
) -> Room:
    """A bot, or another seat on the same device, swaps what is asked for."""
    seat = own_seat(room, device, seat_id)
    colour = seat.colour if colour is None else colour
    emblem = emblem_of(seat) if emblem is None else emblem
    if colour not in COLOURS:
        raise Refusal("bad_colour", most=COLOURS[-1])
    if emblem not in EMBLEMS:
        raise Refusal("bad_emblem", most=EMBLEMS[-1])
    changed = _with_cup(seat, colour, emblem)
    if changed == seat:
        return room
    for other in room.seats:
        has_colour, has_emblem = other.colour == colour, emblem_of(other) == emblem
        if other is seat or not (has_colour or has_emblem):
            continue
        if other.bot is None and other.device != device:
            raise Refusal("colour_taken") if has_colour else Refusal("emblem_taken")
        its_colour = seat.colour if has_colour else other.colour
        its_emblem = emblem_of(seat if has_emblem else other)
        room = with_seat(room, _with_cup(other, its_colour, its_emblem))
    return with_seat(room, changed)


def emblem_of(seat: Seat) -> int:
    return seat.colour if seat.emblem is None else seat.emblem


def _with_cup(seat: Seat, colour: int, emblem: int) -> Seat:
    return replace(seat, colour=colour, emblem=None if emblem == colour else emblem)
