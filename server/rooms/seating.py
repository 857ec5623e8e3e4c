"""Sitting down, getting up, and the order of the seats."""

from typing import Literal

from msgspec.structs import replace

from ..bots.characters import CHARACTERS, Character, name_of
from ..bots.levels import Level
from ..refusals import Refusal
from .checks import any_seat, own_seat, require_lobby
from .context import Dealer
from .cups import with_free_cup
from .names import is_free, require_free, usable_name
from .room import Room, Seat, Waiting, announce, with_only_seats, with_seat, without_requests_from


def sit(room: Room, device: str, typed: str) -> Room:
    name = usable_name(typed)
    require_lobby(room)
    require_space(room)
    return seat_those_waiting(_queue(room, device, name))


def sit_next(room: Room, device: str, typed: str) -> Room:
    name = usable_name(typed)
    if room.game is None:
        raise Refusal("sit_now")
    return announce(_queue(room, device, name), "queued", name, device)


def seat_those_waiting(room: Room) -> Room:
    """At a full table, the last bots get up for them."""
    while len(room.names) > room.max_seats:
        room = vacate(room, max(seat.id for seat in room.seats if seat.bot), "left")
    for person in room.waiting:
        seat = with_free_cup(room, Seat(person.id, person.name, 0, person.device))
        room = replace(room, seats=(*room.seats, seat))
    return replace(room, waiting=())


def add_bot(room: Room, level: Level, character: Character | None, dealer: Dealer) -> Room:
    require_lobby(room)
    require_space(room)
    character = character or _free_character(room, dealer)
    require_free(name_of(character), room.names)
    seat = Seat(room.next_seat, name_of(character), 0, bot=level, character=character)
    seat = with_free_cup(room, seat, liked=CHARACTERS.index(character))
    return replace(room, seats=(*room.seats, seat), next_seat=seat.id + 1)


def set_level(room: Room, seat_id: int, level: Level) -> Room:
    seat = any_seat(room, seat_id)
    if seat.bot is None:
        raise Refusal("seat_is_a_person")
    return with_seat(room, replace(seat, bot=level))


def rename(room: Room, device: str, seat_id: int, typed: str) -> Room:
    name = usable_name(typed)
    person = _waiting(room, seat_id) or room.seat(seat_id)
    if person is None or device not in (person.device, room.host):
        raise Refusal("not_your_seat")
    require_free(name, (other for other in room.names if other != person.name))
    if name != person.name:
        room = announce(room, "renamed", person.name, person.device, (name,))
    if isinstance(person, Seat):
        began_as = person.scored_as if room.game else None
        return with_seat(room, replace(person, name=name, began_as=began_as))
    waiting = tuple(replace(p, name=name) if p is person else p for p in room.waiting)
    return replace(room, waiting=waiting)


def reorder(room: Room, order: tuple[int, ...]) -> Room:
    require_lobby(room)
    if sorted(order) != sorted(seat.id for seat in room.seats):
        raise Refusal("bad_order")
    return replace(room, seats=tuple(any_seat(room, seat_id) for seat_id in order))


def leave_seat(room: Room, device: str, seat_id: int) -> Room:
    claims = tuple(c for c in room.claims if (c.seat, c.device) != (seat_id, device))
    loans = tuple(o for o in room.loans if (o.seat, o.owner) != (seat_id, device))
    if (claims, loans) != (room.claims, room.loans):
        return replace(room, claims=claims, loans=loans)
    if not _waiting(room, seat_id, device):
        own_seat(room, device, seat_id)
    return vacate(room, seat_id, "left")


def device_of(room: Room, seat_id: int) -> str | None:
    return (_waiting(room, seat_id) or any_seat(room, seat_id)).device


def vacate(room: Room, seat_id: int, why: Literal["left", "removed"]) -> Room:
    person = _waiting(room, seat_id) or any_seat(room, seat_id)
    if isinstance(person, Seat) and room.game is not None:
        if person.device is None:
            raise Refusal("seat_stays")
        # Taking its dice away would change the odds of bids already made.
        room = with_seat(room, replace(person, device=None, stand_in=not room.game.winners))
        return announce(room, why, person.name, person.device)
    if why == "removed" and person.device is not None:
        room = announce(room, why, person.name, person.device)
    room = with_only_seats(room, tuple(seat for seat in room.seats if seat is not person))
    return replace(room, waiting=tuple(other for other in room.waiting if other is not person))


def can_be_handed_over(room: Room, seat_id: int) -> bool:
    """Somebody may be waiting to take an abandoned seat's place, or its name."""
    seat = any_seat(room, seat_id)
    return not seat.abandoned or (
        room.people_next_game < room.max_seats and is_free(seat.name, room.names)
    )


def vacate_device(room: Room, device: str, why: Literal["left", "removed"]) -> Room:
    for seat in room.seats_of(device):
        room = vacate(room, seat.id, why)
    waiting = tuple(person for person in room.waiting if person.device != device)
    return replace(without_requests_from(room, device), waiting=waiting)


def _queue(room: Room, device: str, name: str) -> Room:
    require_space_for_a_person(room)
    require_free(name, room.names)
    waiting = (*room.waiting, Waiting(room.next_seat, name, device))
    return replace(room, waiting=waiting, next_seat=room.next_seat + 1)


def _waiting(room: Room, seat_id: int, device: str | None = None) -> Waiting | None:
    return next((p for p in room.waiting if p.id == seat_id and device in (None, p.device)), None)


def require_space(room: Room) -> None:
    if len(room.names) >= room.max_seats:
        raise Refusal("seats_taken", most=room.max_seats)


def require_space_for_a_person(room: Room) -> None:
    if room.people_next_game >= room.max_seats:
        raise Refusal("seats_taken", most=room.max_seats)


def _free_character(room: Room, dealer: Dealer) -> Character:
    """There are as many characters as seats, so one of their names is always free."""
    named = [other for other in CHARACTERS if is_free(name_of(other), room.names)]
    seated = [seat.character for seat in room.seats]
    return dealer.pick([other for other in named if other not in seated] or named)
