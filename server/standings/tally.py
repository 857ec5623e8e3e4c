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

# This bounds the cost of scoring a game. Past it, the player with the fewest games drops out.
MAX_PLAYERS = 500
# Every size of table divides this, so a sum is exact whatever the order of the games.
PARTS_OF_A_WIN = lcm(*range(1, MAX_SEATS + 1))

PeriodKind: TypeAlias = Literal["night", "season", "all"]


class Period(NamedTuple):
    kind: PeriodKind
    number: int = 1


class PlayerTotals(Struct, kw_only=True, gc=False):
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
    """How often this name finished above each other player, by their id."""


class Tally(Struct, kw_only=True, gc=False):
    games: int = 0
    first_game: int = 0
    last_game: int = 0
    season: int = 1
    started_at: int | None = None
    ended_at: int | None = None
    players: list[PlayerTotals] = []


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
    everyone = {_identity(totals): totals for totals in tally.players}
    for result in results:
        if not tally.first_game:
            tally.first_game, tally.started_at = result.game, result.began or result.at
        tally.last_game, tally.ended_at, tally.season = result.game, result.at, result.season
        if result.counts:
            tally.games += 1
            _add_game(everyone, result)
    tally.players = list(everyone.values())


def with_wins(room: Room, tonight: Tally) -> Room:
    wins = {_identity(totals): totals.wins for totals in tonight.players}
    people = keys_at_one_table([seat.scored_as for seat in room.seats])
    seats = tuple(
        replace(seat, wins=wins.get((person, seat.bot is not None), 0))
        for person, seat in zip(people, room.seats, strict=True)
    )
    return replace(room, seats=seats)


def _identity(player: PlayerTotals | Finisher) -> tuple[str, bool]:
    """A person and a bot of the same name are counted apart."""
    return player.person, player.bot is not None


def _add_game(everyone: dict[tuple[str, bool], PlayerTotals], result: Result) -> None:
    par = (
        sum(player.place == 1 for player in result.players) * PARTS_OF_A_WIN // len(result.players)
    )
    # In format 3 somebody could take the name of a player who left. The one who stayed counts.
    finishers = {_identity(p): p for p in sorted(result.players, key=lambda p: not p.left)}
    for identity, player in finishers.items():
        if identity not in everyone:
            free_id = max((totals.id for totals in everyone.values()), default=0) + 1
            everyone[identity] = PlayerTotals(id=free_id, person=player.person, name=player.name)
        _add_finish(everyone[identity], player, par)
    ranked = [(p.place, everyone[i]) for i, p in finishers.items() if p.won or p.place > 1]
    for place, totals in ranked:
        for other_place, other in ranked:
            if place < other_place:
                totals.ahead[other.id] = totals.ahead.get(other.id, 0) + 1
    while len(everyone) > MAX_PLAYERS:
        absent = [identity for identity in everyone if identity not in finishers]
        dropped = everyone.pop(min(absent, key=lambda identity: everyone[identity].games))
        for totals in everyone.values():
            totals.ahead.pop(dropped.id, None)


def _add_finish(totals: PlayerTotals, player: Finisher, par: int) -> None:
    totals.name, totals.bot = player.name, player.bot
    totals.character, totals.colour, totals.emblem = player.character, player.colour, player.emblem
    totals.games += 1
    totals.wins += player.won
    totals.par += par
    totals.streak = totals.streak + 1 if player.won else 0
    totals.best_streak = max(totals.best_streak, totals.streak)
    totals.right_calls += player.right_calls
    totals.bluffs += player.bluffs
    totals.flawless += player.flawless
    totals.comebacks += player.comeback
