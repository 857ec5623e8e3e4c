"""Standings and past nights as players are shown them."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from ..bots.characters import Character
from ..bots.levels import Level
from ..rooms.room import Room
from .results import Result
from .tally import PARTS_OF_A_WIN, Line, Period, PeriodKind, Tally, present_period

RIVALS_SHOWN = 20

TitleKind: TypeAlias = Literal["streak", "lie_detector", "bluffer", "flawless", "comeback"]

_TITLES: dict[TitleKind, Callable[[Line], int]] = {
    "streak": lambda line: line.best_streak if line.best_streak > 1 else 0,
    "lie_detector": lambda line: line.right_calls,
    "bluffer": lambda line: line.bluffs,
    "flawless": lambda line: line.flawless,
    "comeback": lambda line: line.comebacks,
}


class Rival(Struct, gc=False):
    player: int
    ahead: int
    behind: int


class Standing(Struct):
    name: str
    bot: Level | None
    character: Character | None
    colour: int
    emblem: int | None
    games: int
    wins: int
    above_par: float
    rivals: list[Rival]


class Title(Struct):
    kind: TitleKind
    players: list[int]
    count: int


class Standings(Struct):
    period: PeriodKind
    number: int
    season: int
    night: int
    games: int
    started_at: int | None
    ended_at: int | None
    players: list[Standing]
    titles: list[Title]


class Night(Struct):
    number: int
    season: int
    started_at: int | None
    games: int
    leaders: list[str]


class Nights(Struct):
    nights: list[Night]
    before: int | None


class ListedResult(Result, frozen=True, kw_only=True):
    recorded: bool


class Results(Struct):
    results: list[ListedResult]
    before: int | None


def standings(room: Room, period: Period, tally: Tally) -> Standings:
    lines = _ranked(tally)
    return Standings(
        period=period.kind,
        number=period.number,
        season=present_period(room, "season").number,
        night=present_period(room, "night").number,
        games=tally.games,
        started_at=tally.started_at,
        ended_at=tally.ended_at,
        players=[_standing(line, lines) for line in lines],
        titles=_titles(lines),
    )


def night(number: int, tally: Tally) -> Night:
    lines = _ranked(tally)
    leaders = [line.name for line in lines if line.wins and _score(line) == _score(lines[0])]
    return Night(number, tally.season, tally.started_at, tally.games, leaders)


def _ranked(tally: Tally) -> list[Line]:
    """Those who are level come by name, so that the order of the games changes nothing."""
    by_name = sorted(tally.lines, key=lambda line: (line.person, line.bot is not None))
    return sorted(by_name, key=_score, reverse=True)


def _score(line: Line) -> tuple[int, float]:
    return line.wins, _above_par(line)


def _above_par(line: Line) -> float:
    return float(round(line.wins - Fraction(line.par, PARTS_OF_A_WIN), 2))


def _standing(line: Line, lines: list[Line]) -> Standing:
    rivals = [
        Rival(index, line.ahead.get(other.id, 0), other.ahead.get(line.id, 0))
        for index, other in enumerate(lines)
        if other.id in line.ahead or line.id in other.ahead
    ]
    rivals.sort(key=lambda rival: -rival.ahead - rival.behind)
    return Standing(
        name=line.name,
        bot=line.bot,
        character=line.character,
        colour=line.colour,
        emblem=line.emblem,
        games=line.games,
        wins=line.wins,
        above_par=_above_par(line),
        rivals=rivals[:RIVALS_SHOWN],
    )


def _titles(lines: list[Line]) -> list[Title]:
    titles = []
    for kind, count_of in _TITLES.items():
        counts = [0 if line.bot else count_of(line) for line in lines]
        if most := max(counts, default=0):
            titles.append(Title(kind, [i for i, count in enumerate(counts) if count == most], most))
    return titles
