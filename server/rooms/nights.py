"""A club's night ends after a long quiet, and the first to arrive clears the table."""

from collections.abc import Collection

from msgspec.structs import replace

from .club import next_night, with_members
from .context import Context
from .playing import back_to_lobby
from .room import Room
from .seating import vacate_device

_HOUR_MS = 3_600_000
QUIET_MS = 6 * _HOUR_MS
# An unfinished game waits as long as it would in any other room.
QUIET_IN_A_GAME_MS = 24 * _HOUR_MS


def night_is_over(room: Room, now: int) -> bool:
    quiet = QUIET_IN_A_GAME_MS if room.in_play else QUIET_MS
    return room.club is not None and now - room.changed_at >= quiet


def in_present_night(room: Room, now: int, connected: Collection[str]) -> Room:
    """Any change ends the quiet, so one made by a device that stayed must end the night too."""
    if room.club is None or not night_is_over(room, now):
        return room
    return replace(room, club=next_night(room.club, now))


def begin_night(room: Room, context: Context) -> Room:
    """Frees the names of all who are not here, and offers the host's role to the first to sit."""
    if room.game is not None:
        room = back_to_lobby(room, room.game)
    assert room.club is not None
    club = next_night(with_members(room.club, room.player_devices), context.now)
    for device in set(room.player_devices).difference(context.presence.devices):
        room = vacate_device(room, device, "left")
    # Anybody may run a night, so a removal must not outlast it.
    return replace(room, club=club, host_left=True, away_host=None, barred=(), notices=())
