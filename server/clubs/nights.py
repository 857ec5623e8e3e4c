"""A club's nights and seasons. A night ends after a long quiet, and the next arrival begins one."""

from collections.abc import Collection

from msgspec.structs import replace

from ..rooms.address import for_another_night
from ..rooms.club import Club
from ..rooms.context import Context
from ..rooms.playing import back_to_lobby
from ..rooms.room import Room
from ..rooms.seating import vacate_device
from .members import with_members

_HOUR_MS = 3_600_000
QUIET_MS = 6 * _HOUR_MS
# An unfinished game waits as long as it would in any other room.
QUIET_IN_A_GAME_MS = 24 * _HOUR_MS


def night_is_over(room: Room, now: int) -> bool:
    quiet = QUIET_IN_A_GAME_MS if room.in_play else QUIET_MS
    return room.club is not None and now - room.changed_at >= quiet


def in_present_night(room: Room, now: int, connected: Collection[str]) -> Room:
    """Any change ends the quiet, so one made by a device that stayed must end the night too."""
    return _new_night(room, now, connected) if night_is_over(room, now) else room


def begin_night(room: Room, context: Context) -> Room:
    """Also frees the names of all who are not here."""
    if room.game is not None:
        room = back_to_lobby(room, room.game)
    assert room.club is not None
    room = replace(room, club=with_members(room.club, room.player_devices))
    for device in set(room.player_devices).difference(context.presence.devices):
        room = vacate_device(room, device, "left")
    return replace(_new_night(room, context.now, context.presence.devices), notices=())


def _new_night(room: Room, now: int, connected: Collection[str]) -> Room:
    """The host's role goes to the first player who does something, and not to a forgotten tab."""
    assert room.club is not None
    club = replace(
        _next_night(room.club, now),
        guests=tuple(guest for guest in room.club.guests if guest in connected),
        dormant=tuple(
            d for d in dict.fromkeys((room.host, *room.player_devices)) if d in connected
        ),
    )
    room = replace(room, address=for_another_night(room.address))
    # Anybody may run a night, so a removal must not outlast it.
    return replace(room, club=club, host_left=True, away_host=None, barred=(), loans=())


def _next_night(club: Club, now: int) -> Club:
    """A night with no result keeps its number, so that a mere visit leaves no gap."""
    return replace(club, night=club.night + club.night_played, night_played=False, night_began=now)


def next_season(club: Club) -> Club:
    """A season with no result keeps its number too."""
    season = club.season + club.season_played
    return replace(club, season=season, season_played=False, new_season_asked=False)
