"""Who may enter a room, and who may read about it."""

from hmac import compare_digest

from msgspec.structs import replace

from ..clubs.nights import begin_night, night_is_over
from ..refusals import Refusal
from .club import GUESTS_KEPT, Club, latest
from .context import Context
from .room import Room


def require_not_removed(room: Room, device: str) -> None:
    if device in room.barred:
        raise Refusal("removed")


def require_admitted(room: Room, device: str) -> None:
    require_not_removed(room, device)
    if not room.admits(device):
        raise Refusal("room_locked")


def is_invitation(room: Room, invite: str | None) -> bool:
    return bool(room.club and invite and compare_digest(invite.encode(), room.club.invite.encode()))


def may_see_invitation(club: Club, device: str, invite: str | None) -> bool:
    """A guess at the code must not earn the key, so a guest gets it by playing a game."""
    return invite == club.invite or device in club.members or device in club.organisers


def enter_club(room: Room, device: str, invite: str | None, context: Context) -> Room:
    """Begins a night if the last one is over, and notes a guest. The lock is checked apart.

    A code can be guessed, so by itself it opens a club only while a member is there tonight.
    """
    assert room.club is not None
    tonight = not night_is_over(room, context.now)
    if tonight:
        require_not_removed(room, device)
    awake = set(context.presence.devices).difference(room.dormant)
    by_code = device in room.club.guests or any(map(room.belongs, awake))
    if not (room.belongs(device) or is_invitation(room, invite) or (tonight and by_code)):
        raise Refusal("invite_needed")
    room = room if tonight else begin_night(room, context)
    assert room.club is not None
    club = room.club
    if device in (*club.members, *club.organisers, *club.guests):
        return room
    return replace(room, club=replace(club, guests=latest(club.guests, [device], GUESTS_KEPT)))


def may_read(room: Room, device: str | None, now: int) -> bool:
    """Whether a request with this device's token, or with none, is told of games and standings."""
    if room.club is None and not room.locked:
        return True
    if device is None or not room.admits(device):
        return False
    return room.belongs(device) or not night_is_over(room, now)
