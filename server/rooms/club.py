"""What a room gains when it is kept as a club."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

# The room is stored whole with every move, so its lists stay short.
MEMBERS_KEPT = 64
ORGANISERS_KEPT = 8
GAMES_RECORDED = 50


class Club(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    organisers: tuple[str, ...]
    """The devices that hold the organiser's role."""
    key_hash: str | None = None
    """Of the key in the organiser's link."""
    members: tuple[str, ...] = ()
    """The devices that have sat at the table, latest last."""
    season: int = 1
    night: int = 1
    season_played: bool = False
    night_played: bool = False
    night_began: int = 0
    """It makes each new night a change to the room, which ends the quiet and renews the club."""
    first_recorded: int = 1
    """The oldest game whose rounds are still kept."""


def with_members(club: Club, devices: Iterable[str]) -> Club:
    return replace(club, members=latest(club.members, devices, MEMBERS_KEPT))


def next_night(club: Club, now: int) -> Club:
    """A night with no result keeps its number, so that a mere visit leaves no gap."""
    return replace(club, night=club.night + club.night_played, night_played=False, night_began=now)


def latest(known: tuple[str, ...], more: Iterable[str], most: int) -> tuple[str, ...]:
    added = dict.fromkeys(more)
    return (*(device for device in known if device not in added), *added)[-most:]
