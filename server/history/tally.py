"""Running totals for a night, a season or all time, so that standings read no old result."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..rooms.names import name_key
from ..rooms.room import Room, Seat
from .results import Finisher, Result

# It bounds what a game's end costs. Past it, the name with the fewest games gives up its line.
MAX_LINES = 500

PeriodKind: TypeAlias = Literal["night", "season", "all"]


class Period(NamedTuple):
    kind: PeriodKind
    number: int = 1


class Line(Struct, kw_only=True, gc=False):
    id: int
    name: str
    bot: Level | None = None
    character: Character | None = None
    colour: int = 0
    emblem: int | None = None
    games: int = 0
    wins: int = 0
    par: float = 0.0
    """The wins that an average player would have had at the same tables."""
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


def add_results(tally: Tally, results: Iterable[Result]) -> None:
    """The results must come in the order in which they were played."""
    lines = {_identity(line): line for line in tally.lines}
    for result in results:
        if not tally.first_game:
            tally.first_game, tally.started_at = result.game, result.at
        tally.last_game, tally.ended_at, tally.season = result.game, result.at, result.season
        if not result.struck:
            tally.games += 1
            _add_game(lines, result)
    tally.lines = list(lines.values())


def with_wins(room: Room, tonight: Tally) -> Room:
    wins = {_identity(line): line.wins for line in tonight.lines}
    seats = tuple(replace(seat, wins=wins.get(_identity(seat), 0)) for seat in room.seats)
    return replace(room, seats=seats)


def _identity(player: Line | Finisher | Seat) -> tuple[str, bool]:
    """A person and a bot of the same name have a line each."""
    return name_key(player.name), player.bot is not None


def _add_game(lines: dict[tuple[str, bool], Line], result: Result) -> None:
    par = sum(player.place == 1 for player in result.players) / len(result.players)
    # Somebody can take the name of a player who left, and the one who stayed then has the line.
    players = {_identity(p): p for p in sorted(result.players, key=lambda p: not p.left)}
    for identity, player in players.items():
        if identity not in lines:
            free_id = max((line.id for line in lines.values()), default=0) + 1
            lines[identity] = Line(id=free_id, name=player.name)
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


def _add_finish(line: Line, player: Finisher, par: float) -> None:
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
