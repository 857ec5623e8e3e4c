"""Who runs the table.

The role belongs to a person, so it goes wherever the last seat on their device goes. While they
are away it is lent to somebody who is here, and it comes back when they do.
"""

from typing import NamedTuple

from msgspec.structs import replace

from ..refusals import Refusal
from .context import Presence
from .room import Room, announce
from .seating import can_be_handed_over, vacate_device


class Takeover(NamedTuple):
    device: str
    at: int
    seat: int | None = None
    """The seat that this device has claimed, if nobody is here to allow the claim."""


def next_takeover(room: Room, presence: Presence, grace_ms: int) -> Takeover | None:
    """Which device runs the table next, and from when. None while the host keeps the role."""
    here = presence.devices
    if room.fixture:
        return None
    if room.away_host is not None and room.away_host in here:
        return Takeover(room.away_host, 0)
    if room.host in here and not room.host_left:
        return None
    at = 0 if room.host_left else presence.away_since(room.host) + grace_ms
    # Between a club's games, nobody waits for a host who has not been seen.
    unseen = room.club and not room.in_play and room.host not in presence.left_at
    for device in room.player_devices:
        if device in here and device not in room.dormant:
            return Takeover(device, 0 if unseen else at)
    for claim in () if room.locked else room.claims:
        if claim.device in here and can_be_handed_over(room, claim.seat):
            return Takeover(claim.device, at, claim.seat)
    return None


def lend_role(room: Room, device: str) -> Room:
    if device == room.host and not room.host_left:
        return room
    owner = room.away_host or (None if room.host_left else room.host)
    return make_host(replace(room, away_host=owner), device)


def follow_seat(room: Room, loser: str | None, taker: str | None) -> Room:
    """A seat has been taken from `loser`, and given to `taker` or to nobody."""
    if loser is None or loser in room.player_devices:
        return room
    if loser == room.away_host:
        return replace(room, away_host=None if taker == room.host else taker)
    return make_host(room, taker) if loser == room.host and taker else room


def pass_host(room: Room, device: str, presence: Presence) -> Room:
    present = device in presence.devices or room.seats_of(device)
    if not present or device == room.host or device in room.barred:
        raise Refusal("bad_new_host")
    return make_host(room, device)


def leave_room(room: Room, device: str, presence: Presence) -> Room:
    room = vacate_device(room, device, "left")
    room = replace(room, loans=tuple(loan for loan in room.loans if loan.owner != device))
    if device != room.host:
        return follow_seat(room, device, None)
    here = [player for player in room.player_devices if player in presence.devices]
    for heir in (*here, *room.player_devices, *presence.devices):
        if heir != device and room.admits(heir) and heir not in room.dormant:
            return make_host(room, heir)
    return replace(room, host_left=True)


def make_host(room: Room, device: str) -> Room:
    away_host = None if room.away_host == device else room.away_host
    room = replace(room, host=device, away_host=away_host, host_left=False)
    names = room.names_on(device) + tuple(p.name for p in room.waiting if p.device == device)
    return announce(room, "host", None, device, names)


def wake(room: Room, device: str) -> Room:
    """A device that stayed from an earlier night has done something, so somebody is at it."""
    if room.club is None or device not in room.club.dormant:
        return room
    club = replace(room.club, dormant=tuple(d for d in room.club.dormant if d != device))
    return replace(room, club=club, host_left=room.host_left and device != room.host)
