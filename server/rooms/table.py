"""The table's settings, and who may come in."""

from collections.abc import Mapping

from msgspec import UNSET
from msgspec.structs import replace

from ..engine.rules import MAX_SEATS, MIN_SEATS, BadOptionError, Rules, change_rules
from ..refusals import Refusal
from .address import read_address
from .checks import any_seat, require_lobby
from .commands import SetTable
from .context import Context, Presence
from .host_role import follow_seat
from .room import Room
from .seating import device_of, vacate, vacate_device

TURN_SECONDS = range(5, 601)
BARRED_KEPT = 32


def changed_rules(rules: Rules, changes: Mapping[str, object]) -> Rules:
    try:
        return change_rules(rules, changes)
    except BadOptionError as error:
        raise Refusal("bad_option", detail=str(error), option=error.option) from None


def set_rules(room: Room, changes: Mapping[str, object]) -> Room:
    rules = changed_rules(room.rules, changes)
    require_lobby(room)
    return replace(room, rules=rules)


def set_table(room: Room, command: SetTable, context: Context) -> Room:
    seconds = command.turn_seconds
    if seconds and seconds not in TURN_SECONDS:
        raise Refusal("bad_turn_seconds", least=TURN_SECONDS[0], most=TURN_SECONDS[-1])
    if seconds is not None and seconds != room.turn_seconds:
        counting_down = room.ready or room.phase == "guessing"
        since = room.since if counting_down else room.paused_at or context.now
        room = replace(room, turn_seconds=seconds, since=since)
    if command.max_seats is not None:
        room = set_max_seats(room, command.max_seats)
    if command.speed is not None:
        room = replace(room, speed=command.speed)
    if command.show_odds is not None:
        room = replace(room, show_odds=command.show_odds)
    if command.hints is not None:
        room = replace(room, hints=command.hints)
    if command.opener is not UNSET:
        opener = None if command.opener is None else any_seat(room, command.opener).id
        room = replace(room, opener=opener)
    if command.locked is not None:
        room = _set_lock(room, command.locked, context.presence)
    if command.address is not None:
        room = _set_address(room, command.address)
    return room


def _set_address(room: Room, text: str) -> Room:
    """Any guest may come to run the table for a while, and must not send the others elsewhere."""
    lent = room.away_host is not None or any(loan.with_host_role for loan in room.loans)
    if room.club and room.host not in room.organisers:
        raise Refusal("organiser_only")
    if lent and not room.club:
        raise Refusal("role_on_loan")
    return replace(room, address=read_address(text), address_from=room.host)


def _set_lock(room: Room, locked: bool, presence: Presence) -> Room:
    if club := room.club:
        if room.host in club.organisers:
            room = replace(room, club=replace(club, organisers_lock=locked))
        elif club.organisers_lock and not locked:
            raise Refusal("organisers_lock")
    if not locked:
        return replace(room, admitted=None, knocks=())
    # A device that is asking to come in is connected too, and must stay outside.
    inside = (d for d in presence.devices if room.admits(d) or d not in room.askers)
    return replace(room, admitted=tuple(inside))


def set_max_seats(room: Room, seats: int) -> Room:
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise Refusal("bad_max_seats", least=MIN_SEATS, most=MAX_SEATS)
    taken = max(len(room.seats), min(len(room.names), room.max_seats))
    if seats < taken:
        raise Refusal("seats_in_use", taken=taken)
    return replace(room, max_seats=seats)


def remove_seat(room: Room, seat_id: int) -> Room:
    return follow_seat(vacate(room, seat_id, "removed"), device_of(room, seat_id), None)


def remove_device(room: Room, device: str, presence: Presence) -> Room:
    if device in (room.host, room.away_host):
        raise Refusal("hosts_own_device")
    if device in room.organisers:
        raise Refusal("organisers_device")
    if any(loan.owner == device for loan in room.loans):
        raise Refusal("seat_on_loan")
    if device not in presence.devices and not room.belongs(device) and device not in room.askers:
        raise Refusal("no_such_device")
    admitted = room.admitted and tuple(other for other in room.admitted if other != device)
    if club := room.club:
        # A night's host removes a member for that night only.
        ended = device if room.host in club.organisers else None
        members = tuple(other for other in club.members if other != ended)
        guests = tuple(other for other in club.guests if other != device)
        room = replace(room, club=replace(club, members=members, guests=guests))
    barred = (*room.barred, device)[-BARRED_KEPT:]
    return replace(vacate_device(room, device, "removed"), admitted=admitted, barred=barred)
