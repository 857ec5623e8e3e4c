"""What is shown of a tournament, built field by field. It holds no dice.

A socket's frame is the same size however many have entered. The board lists everyone.
"""

from msgspec import Struct

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.rules import Rules
from .heats import time_left
from .scores import ranking, score_of
from .table_rooms import seat_token
from .tournament import Phase, Status, Table, Tournament

LEADERS = 5


class RankedEntrant(Struct, gc=False):
    id: int
    name: str
    bot: Level | None
    character: Character | None
    status: Status
    score: int
    rank: int
    rank_before: int | None
    """Before this heat, if they had played by then."""
    played: int


class ListedTable(Struct, gc=False):
    number: int
    code: str
    entrants: list[int]
    over: bool


class Board(Struct):
    code: str
    name: str
    version: int
    phase: Phase
    heat: int
    champion: int | None
    entrants: list[RankedEntrant]
    tables: list[ListedTable]


class OwnTable(Struct, gc=False):
    number: int
    code: str
    token: str
    rivals: list[str]
    over: bool


class OwnGame(Struct, gc=False):
    heat: int
    code: str
    place: int
    seats: int
    score: int | None
    """The final has none."""
    absent: bool


class ShownClaim(Struct, gc=False):
    device: str
    name: str


class TournamentYou(Struct, gc=False):
    entrant: int | None
    organiser: bool
    table: OwnTable | None
    device: str
    standing: RankedEntrant | None
    games: list[OwnGame]
    claims: list[ShownClaim]
    """This device's own, or for an organiser all of them."""


class TournamentFormat(Struct, gc=False):
    rules: Rules
    heats: int
    table_size: int
    minutes: int
    turn_seconds: int


class TournamentFrame(Struct, tag="tournament", gc=False):
    version: int
    phase: Phase
    heat: int
    code: str
    name: str
    settings: TournamentFormat
    address: str | None
    available: bool
    paused: bool
    entry_open: bool
    entrant_count: int
    tables_playing: int
    due_in_ms: int | None
    time_is_up: bool
    closest: int | None
    """The number of the table that is the best to watch."""
    leaders: list[RankedEntrant]
    you: TournamentYou


class Views:
    """Of one version. What all the sockets' frames share is worked out once."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        earlier = enumerate(ranking(tournament, before_heat=tournament.heat), 1)
        before = {total.entrant.id: rank for rank, total in earlier if total.scores}
        self._ranked = {
            (e := total.entrant).id: RankedEntrant(
                *(e.id, e.name, e.bot, e.character, e.status),
                *(total.score, rank, before.get(e.id), len(total.scores)),
            )
            for rank, total in enumerate(ranking(tournament), 1)
        }
        self._leaders = list(self._ranked.values())[:LEADERS]
        self._on_device = {each.device: each.id for each in tournament.entrants}
        self._playing = len(tournament.playing)
        self._tables_of: dict[int, list[Table]] = {}
        for table in tournament.tables:
            for entrant in table.entrants:
                self._tables_of.setdefault(entrant, []).append(table)

    def board(self) -> Board:
        t = self.tournament
        champion = next(iter(self._ranked), None) if t.phase == "over" else None
        tables = [
            ListedTable(table.number, table.code, self._seated_at(table), bool(table.finishes))
            for table in t.present_tables
        ]
        entrants = list(self._ranked.values())
        return Board(t.code, t.name, t.version, t.phase, t.heat, champion, entrants, tables)

    def frame(
        self, device: str, tv: bool, now: int, closest: int | None, available: bool
    ) -> TournamentFrame:
        t = self.tournament
        return TournamentFrame(
            version=t.version,
            phase=t.phase,
            heat=t.heat,
            code=t.code,
            name=t.name,
            settings=TournamentFormat(t.rules, t.heats, t.table_size, t.minutes, t.turn_seconds),
            address=t.address,
            available=available,
            paused=t.paused_at is not None,
            entry_open=t.takes_entries and not t.entry_closed,
            entrant_count=len(t.entrants),
            tables_playing=self._playing,
            due_in_ms=time_left(t, now),
            time_is_up=t.time_is_up,
            closest=closest,
            leaders=self._leaders,
            you=self._you(device, tv),
        )

    def _you(self, device: str, tv: bool) -> TournamentYou:
        organiser = device in self.tournament.organisers
        claims = [
            ShownClaim(claim.device, self._ranked[claim.entrant].name)
            for claim in self.tournament.claims
            if organiser or claim.device == device
        ]
        if (own := self._on_device.get(device)) is None:
            return TournamentYou(None, organiser, None, device, None, [], claims)
        tables, standing = self._tables_of.get(own, []), self._ranked[own]
        games = [self._own_game(own, table) for table in tables if table.finishes]
        seated = tables and not tv and standing.status != "withdrawn"
        table = self._own_table(own, device, tables[-1]) if seated else None
        return TournamentYou(own, organiser, table, device, standing, games, claims)

    def _own_table(self, own: int, device: str, table: Table) -> OwnTable | None:
        tournament = self.tournament
        if table.heat != tournament.heat or tournament.phase not in ("heat", "final"):
            return None
        rivals = [self._ranked[other].name for other in self._seated_at(table) if other != own]
        token = seat_token(tournament, table.code, device)
        return OwnTable(table.number, table.code, token, rivals, bool(table.finishes))

    def _own_game(self, own: int, table: Table) -> OwnGame:
        finish = table.finishes[table.entrants.index(own)]
        score = score_of(finish, table.finishes) if table.heat <= self.tournament.heats else None
        seats = len(table.entrants)
        return OwnGame(table.heat, table.code, finish.place, seats, score, finish.absent)

    def _seated_at(self, table: Table) -> list[int]:
        return [entrant for entrant in table.entrants if entrant in self._ranked]
