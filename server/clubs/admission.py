"""Who may enter a club, and who may read about one."""

from hmac import compare_digest

from msgspec.structs import replace

from ..refusals import Refusal
from ..rooms.checks import require_not_removed
from ..rooms.club import GUESTS_KEPT
from ..rooms.context import Context
from ..rooms.room import Room
from .members import latest
from .nights import begin_night, night_is_over


def is_invitation(room: Room, invite: str | None) -> bool:
    return bool(room.club and invite and compare_digest(invite.encode(), room.club.invite.encode()))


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
