"""The host's role, the table's settings, and who may come in."""

from collections.abc import Mapping

from msgspec.structs import replace

from ..engine.rules import BadOptionError, Rules, change_rules
from .checks import require_lobby
from .commands import SetTable
from .refusal import Refusal, removed
from .room import Room, announce
from .scene import Company, Scene
from .seating import vacate_device

TURN_SECONDS = range(5, 601)
BARRED_KEPT = 32


def changed_rules(rules: Rules, changes: Mapping[str, object]) -> Rules:
    try:
        return change_rules(rules, changes)
    except BadOptionError as error:
        raise Refusal("malformed", str(error)) from None


def set_rules(room: Room, changes: Mapping[str, object]) -> Room:
    rules = changed_rules(room.rules, changes)
    require_lobby(room)
    return replace(room, rules=rules)


def set_table(room: Room, command: SetTable, scene: Scene) -> Room:
    seconds = command.turn_seconds
    if seconds and seconds not in TURN_SECONDS:
        raise Refusal("malformed", "turn_seconds must be 0 for no timer, or from 5 to 600.")
    if seconds is not None and seconds != room.turn_seconds:
        since = room.since if room.ready else room.paused_at or scene.now
        room = replace(room, turn_seconds=seconds, since=since)
    if command.show_odds is not None:
        room = replace(room, show_odds=command.show_odds)
    if command.locked is not None:
        room = replace(room, admitted=tuple(scene.company.devices) if command.locked else None)
    return room


def require_not_removed(room: Room, device: str) -> None:
    if device in room.barred:
        raise removed()


def require_admitted(room: Room, device: str) -> None:
    require_not_removed(room, device)
    if room.admitted is not None and device not in room.admitted and not room.belongs(device):
        raise Refusal("room_locked", "The host has locked this room.")


def remove_device(room: Room, device: str, company: Company) -> Room:
    if device in (room.host, room.away_host):
        raise Refusal("illegal", "The host's own device cannot be removed.")
    claiming = any(claim.device == device for claim in room.claims)
    if device not in company.devices and not room.belongs(device) and not claiming:
        raise Refusal("illegal", "That device is not in this room.")
    admitted = room.admitted and tuple(other for other in room.admitted if other != device)
    barred = (*room.barred, device)[-BARRED_KEPT:]
    return replace(vacate_device(room, device, "removed"), admitted=admitted, barred=barred)


def pass_host(room: Room, device: str, company: Company) -> Room:
    present = device in company.devices or room.seats_of(device)
    if not present or device == room.host or device in room.barred:
        raise Refusal("illegal", "The role can pass only to another device in this room.")
    return make_host(room, device)


def make_host(room: Room, device: str) -> Room:
    away_host = None if room.away_host == device else room.away_host
    return announce(replace(room, host=device, away_host=away_host), "host", None, device)


def lend_host(room: Room, device: str) -> Room:
    return make_host(replace(room, away_host=room.away_host or room.host), device)


def deputy(room: Room, company: Company) -> str | None:
    """Who takes over from a host who is away: the first person online, seated or waiting."""
    people = [seat.device for seat in room.seats] + [person.device for person in room.waiting]
    return next((device for device in people if device in company.devices), None)


def leave_room(room: Room, device: str, company: Company) -> Room:
    room = vacate_device(room, device, "left")
    if device != room.host:
        return replace(room, away_host=None) if device == room.away_host else room
    heirs = (deputy(room, company), *(seat.device for seat in room.seats), *company.devices)
    heir = next((h for h in heirs if h and h != device and h not in room.barred), None)
    return make_host(room, heir) if heir else room
