"""Running totals for a night, a season or all time, so that standings read no old result."""

from collections.abc import Iterable
from math import lcm
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.rules import MAX_SEATS
from ..rooms.names import keys_at_one_table
from ..rooms.room import Room
from .results import Finisher, Result

# It bounds what a game's end costs. Past it, the name with the fewest games gives up its line.
MAX_LINES = 500
# Every size of table divides this, so a sum is exact whatever the order of the games.
PARTS_OF_A_WIN = lcm(*range(1, MAX_SEATS + 1))

PeriodKind: TypeAlias = Literal["night", "season", "all"]


class Period(NamedTuple):
    kind: PeriodKind
    number: int = 1


class Line(Struct, kw_only=True, gc=False):
    id: int
    person: str
    name: str
    bot: Level | None = None
    character: Character | None = None
    colour: int = 0
    emblem: int | None = None
    games: int = 0
    wins: int = 0
    par: int = 0
    """The wins that an average player would have had at the same tables, in `PARTS_OF_A_WIN`."""
    streak: int = 0
    best_streak: int = 0
    right_calls: int = 0
    bluffs: int = 0
    flawless: int = 0
    comebacks: int = 0
    ahead: dict[int, int] = {}
    """How often this name finished above each other line, by that line's id."""


class Tally(Struct, kw_only=True, gc=False):
    games: int = 0
    first_game: int = 0
    last_game: int = 0
    season: int = 1
    started_at: int | None = None
    ended_at: int | None = None
    lines: list[Line] = []


def present_period(room: Room, kind: PeriodKind) -> Period:
    """A room that is not a club stays in its first night and season."""
    return Period(kind, getattr(room.club, kind, 1))


def periods_of(result: Result) -> tuple[Period, ...]:
    return Period("night", result.night), Period("season", result.season), Period("all")


def games_of(tallies: list[Tally]) -> tuple[int, int]:
    """The numbers of the first and the last game in the first of these."""
    return tallies[0].first_game or 1, tallies[0].last_game


def add_results(tally: Tally, results: Iterable[Result]) -> None:
    """The results must come in the order in which they were played."""
    lines = {_identity(line): line for line in tally.lines}
    for result in results:
        if not tally.first_game:
            tally.first_game, tally.started_at = result.game, result.began or result.at
        tally.last_game, tally.ended_at, tally.season = result.game, result.at, result.season
        if result.counts:
            tally.games += 1
            _add_game(lines, result)
    tally.lines = list(lines.values())


def with_wins(room: Room, tonight: Tally) -> Room:
    wins = {_identity(line): line.wins for line in tonight.lines}
    people = keys_at_one_table([seat.scored_as for seat in room.seats])
    seats = tuple(
        replace(seat, wins=wins.get((person, seat.bot is not None), 0))
        for person, seat in zip(people, room.seats, strict=True)
    )
    return replace(room, seats=seats)


def _identity(player: Line | Finisher) -> tuple[str, bool]:
    """A person and a bot of the same name have a line each."""
    return player.person, player.bot is not None


def _add_game(lines: dict[tuple[str, bool], Line], result: Result) -> None:
    par = (
        sum(player.place == 1 for player in result.players) * PARTS_OF_A_WIN // len(result.players)
    )
    # In format 3 somebody could take the name of a player who left. The one who stayed counts.
    players = {_identity(p): p for p in sorted(result.players, key=lambda p: not p.left)}
    for identity, player in players.items():
        if identity not in lines:
            free_id = max((line.id for line in lines.values()), default=0) + 1
            lines[identity] = Line(id=free_id, person=player.person, name=player.name)
        _add_finish(lines[identity], player, par)
    ranked = [(p.place, lines[i]) for i, p in players.items() if p.won or p.place > 1]
    for place, line in ranked:
        for other_place, other in ranked:
            if place < other_place:
                line.ahead[other.id] = line.ahead.get(other.id, 0) + 1
    while len(lines) > MAX_LINES:
        absent = [identity for identity in lines if identity not in players]
        dropped = lines.pop(min(absent, key=lambda identity: lines[identity].games))
        for line in lines.values():
            line.ahead.pop(dropped.id, None)


def _add_finish(line: Line, player: Finisher, par: int) -> None:
    line.name, line.bot = player.name, player.bot
    line.character, line.colour, line.emblem = player.character, player.colour, player.emblem
    line.games += 1
    line.wins += player.won
    line.par += par
    line.streak = line.streak + 1 if player.won else 0
    line.best_streak = max(line.best_streak, line.streak)
    line.right_calls += player.right_calls
    line.bluffs += player.bluffs
    line.flawless += player.flawless
    line.comebacks += player.comeback
