"""A tournament and its parts. Every field also belongs in formats.py."""

from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.rules import Rules
from ..refusals import Refusal

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 200

Phase: TypeAlias = Literal["entry", "heat", "break", "final", "over"]
Status: TypeAlias = Literal["in", "away", "withdrawn"]


class Entrant(Struct, frozen=True, gc=False):
    id: int
    name: str
    lot: int
    """Drawn on entry, to part those whom nothing else does."""
    device: str | None = None
    bot: Level | None = None
    character: Character | None = None
    status: Status = "in"


class Finish(Struct, frozen=True, gc=False):
    """How one seat's game went."""

    place: int
    showdowns: int = 0
    absent: bool = False


class Table(Struct, frozen=True):
    """One table of one heat."""

    heat: int
    number: int
    entrants: tuple[int, ...]
    """In the order of the seats. It keeps the ids of those who have since been removed."""
    code: str = ""
    """Its room's. A table is never stored before that room is."""
    finishes: tuple[Finish, ...] = ()
    """One for each seat, once the game has been counted."""


class EntryClaim(Struct, frozen=True):
    """A new phone's request for an entry."""

    entrant: int
    device: str


class Tournament(Struct, frozen=True, kw_only=True):
    """Times are in milliseconds since the epoch."""

    code: str
    version: int
    changed_at: int
    name: str
    rules: Rules
    heats: int
    table_size: int
    minutes: int
    turn_seconds: int
    secret: str
    """The tokens of its tables' seats are derived from it. It is never sent."""
    organisers: tuple[str, ...]
    key_hash: str | None = None
    barred: tuple[str, ...] = ()
    claims: tuple[EntryClaim, ...] = ()
    entry_closed: bool = False
    address: str | None = None
    """For invitations, if the organiser gave one."""
    entrants: tuple[Entrant, ...] = ()
    next_entrant: int = 1
    phase: Phase = "entry"
    heat: int = 0
    """The final is the one after the last."""
    tables: tuple[Table, ...] = ()
    ends_at: int | None = None
    """When the heat's clock runs out, or the break ends."""
    time_is_up: bool = False
    paused_at: int | None = None

    @property
    def kind(self) -> str:
        return "tournament"

    @property
    def under_way(self) -> bool:
        return self.phase not in ("entry", "over")

    @property
    def is_running(self) -> bool:
        return self.under_way and self.paused_at is None

    @property
    def takes_entries(self) -> bool:
        """Until the last heat is seated. The organiser may have closed entry before that."""
        return self.heat < self.heats

    @property
    def present_tables(self) -> list[Table]:
        return [table for table in self.tables if table.heat == self.heat]

    @property
    def playing(self) -> list[Table]:
        return [table for table in self.tables if not table.finishes]

    def entrant_on(self, device: str) -> Entrant | None:
        return next((each for each in self.entrants if each.device == device), None)

    def entrant(self, entrant_id: int) -> Entrant:
        for each in self.entrants:
            if each.id == entrant_id:
                return each
        raise Refusal("no_such_entrant")

    def belongs(self, device: str) -> bool:
        return device in self.organisers or self.entrant_on(device) is not None


def with_entrant(tournament: Tournament, changed: Entrant) -> Tournament:
    entrants = tuple(changed if each.id == changed.id else each for each in tournament.entrants)
    return replace(tournament, entrants=entrants)
