"""How results and tallies are stored. The rules of storage/formats.py hold here too."""

from typing import Annotated, TypeAlias

from msgspec import Meta, field

from ..refusals import Refusal
from ..rooms.names import keys_at_one_table
from ..storage import codec
from ..storage.formats import Fields, Whole
from ..storage.migrations import Json
from . import results, tally

Time: TypeAlias = Annotated[int, Meta(ge=0, lt=2**47)]


class Finisher(Fields, kw_only=True):
    person: str
    name: str
    bot: str | None = None
    character: str | None = None
    colour: Whole
    emblem: Whole | None = None
    place: Whole
    left: bool = False
    right_calls: Whole = 0
    bluffs: Whole = 0
    flawless: bool = False
    comeback: bool = False


class Result(Fields, kw_only=True):
    game: Whole
    at: Time
    began: Time | None = None
    season: Whole
    night: Whole
    players: Annotated[tuple[Finisher, ...], Meta(min_length=1)]
    struck: bool = False
    solo: bool = False


class PlayerTotals(Fields):
    id: Whole
    person: str
    name: str
    bot: str | None = None
    character: str | None = None
    colour: Whole = 0
    emblem: Whole | None = None
    games: Whole = 0
    wins: Whole = 0
    par: Whole = 0
    streak: Whole = 0
    best_streak: Whole = 0
    right_calls: Whole = 0
    bluffs: Whole = 0
    flawless: Whole = 0
    comebacks: Whole = 0
    ahead: dict[int, Whole] = field(default_factory=dict)


class Tally(Fields):
    games: Whole = 0
    first_game: Whole = 0
    last_game: Whole = 0
    season: Whole = 1
    started_at: Whole | None = None
    ended_at: Whole | None = None
    players: list[PlayerTotals] = field(default_factory=list)


def encode(value: results.Result | tally.Tally) -> bytes:
    return codec.encode_as(Result if isinstance(value, results.Result) else Tally, value)


def decode_result(data: bytes) -> results.Result:
    return codec.decode_as(Result, results.Result, data, _migrate_result)


def decode_tally(data: bytes) -> tally.Tally:
    return codec.decode_as(Tally, tally.Tally, data, _migrate_tally)


def _migrate_result(result: Json, stored_format: int) -> None:
    """Format 3 told people apart by their names, afresh each time."""
    if stored_format < 4:
        people = keys_at_one_table([player["name"] for player in result["players"]])
        for player, person in zip(result["players"], people, strict=True):
            player["person"] = person


def _migrate_tally(_: Json, stored_format: int) -> None:
    if stored_format < 4:
        raise Refusal("room_damaged")  # A tally that cannot be read is counted again.
