"""Standings and past nights as players are shown them."""

from collections.abc import Callable
from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from ..bots.characters import Character
from ..bots.levels import Level
from ..rooms.room import Room
from .results import Result
from .tally import PARTS_OF_A_WIN, Period, PeriodKind, PlayerTotals, Tally, present_period

RIVALS_SHOWN = 20

TitleKind: TypeAlias = Literal["streak", "lie_detector", "bluffer", "flawless", "comeback"]

_TITLES: dict[TitleKind, Callable[[PlayerTotals], int]] = {
    "streak": lambda totals: totals.best_streak if totals.best_streak > 1 else 0,
    "lie_detector": lambda totals: totals.right_calls,
    "bluffer": lambda totals: totals.bluffs,
    "flawless": lambda totals: totals.flawless,
    "comeback": lambda totals: totals.comebacks,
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
    everyone = _ranked(tally)
    return Standings(
        period=period.kind,
        number=period.number,
        season=present_period(room, "season").number,
        night=present_period(room, "night").number,
        games=tally.games,
        started_at=tally.started_at,
        ended_at=tally.ended_at,
        players=[_standing(totals, everyone) for totals in everyone],
        titles=_titles(everyone),
    )


def night(number: int, tally: Tally) -> Night:
    everyone = _ranked(tally)
    leaders = [
        totals.name for totals in everyone if totals.wins and _score(totals) == _score(everyone[0])
    ]
    return Night(number, tally.season, tally.started_at, tally.games, leaders)


def _ranked(tally: Tally) -> list[PlayerTotals]:
    """Those who are level come by name, so that the order of the games changes nothing."""
    by_name = sorted(tally.players, key=lambda totals: (totals.person, totals.bot is not None))
    return sorted(by_name, key=_score, reverse=True)


def _score(totals: PlayerTotals) -> tuple[int, float]:
    return totals.wins, _above_par(totals)


def _above_par(totals: PlayerTotals) -> float:
    return float(round(totals.wins - Fraction(totals.par, PARTS_OF_A_WIN), 2))


def _standing(totals: PlayerTotals, everyone: list[PlayerTotals]) -> Standing:
    rivals = [
        Rival(index, totals.ahead.get(other.id, 0), other.ahead.get(totals.id, 0))
        for index, other in enumerate(everyone)
        if other.id in totals.ahead or totals.id in other.ahead
    ]
    rivals.sort(key=lambda rival: -rival.ahead - rival.behind)
    return Standing(
        name=totals.name,
        bot=totals.bot,
        character=totals.character,
        colour=totals.colour,
        emblem=totals.emblem,
        games=totals.games,
        wins=totals.wins,
        above_par=_above_par(totals),
        rivals=rivals[:RIVALS_SHOWN],
    )


def _titles(everyone: list[PlayerTotals]) -> list[Title]:
    titles = []
    for kind, count_of in _TITLES.items():
        counts = [0 if totals.bot else count_of(totals) for totals in everyone]
        if most := max(counts, default=0):
            titles.append(Title(kind, [i for i, count in enumerate(counts) if count == most], most))
    return titles
