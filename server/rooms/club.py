"""What a room holds when it is kept as a club. The package `clubs` looks after it."""

from msgspec import Struct

# The room is stored whole with every move, so its lists stay short.
MEMBERS_KEPT = 64
GUESTS_KEPT = 64
ORGANISERS_KEPT = 8
GAMES_RECORDED = 50
UNCOUNTED_GAMES_RECORDED = 5


class Club(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: str
    invite: str
    """The key in the club's link."""
    organisers: tuple[str, ...]
    """The devices that hold the organiser's role."""
    key_hash: str | None = None
    """The hash of the key in the organiser's link."""
    members: tuple[str, ...] = ()
    """The devices that have sat at the table, latest last."""
    guests: tuple[str, ...] = ()
    """The other devices that have come in tonight."""
    dormant: tuple[str, ...] = ()
    """The devices that stayed connected from an earlier night, and have done nothing since."""
    organisers_lock: bool = False
    """The organiser locked the room, so a night's host cannot unlock it."""
    season: int = 1
    night: int = 1
    season_played: bool = False
    night_played: bool = False
    new_season_asked: bool = False
    """A new season starts when the game in play is over."""
    night_began: int = 0
    recorded: tuple[int, ...] = ()
    """The earlier games whose rounds are still kept, of those that count in the standings."""
    recorded_uncounted: tuple[int, ...] = ()
    """The same for games that were ended early or played alone, which must not push those out."""
