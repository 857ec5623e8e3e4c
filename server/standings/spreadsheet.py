"""Results as rows, and as CSV that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from .results import Result

# Excel reads a file as UTF-8 only after a byte-order mark.
HEADER = "\ufeffgame,ended_utc,season,night,name,bot,place,won,left,players\r\n"
# Where a semicolon separates cells, as in much of Europe, one can also start inside a name.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


class Row(NamedTuple):
    game: int
    ended: datetime
    season: int
    night: int
    name: str
    bot: str | None
    place: int
    won: int
    left: int
    players: int


def rows_of(result: Result) -> list[Row]:
    """A row for each player, or none for a game that does not count."""
    if not result.counts:
        return []
    ended = datetime.fromtimestamp(result.at // 1000, UTC)
    game = (result.game, ended, result.season, result.night)
    return [
        Row(*game, p.name, p.bot, p.place, int(p.won), int(p.left), len(result.players))
        for p in sorted(result.players, key=lambda p: p.place)
    ]


def as_text(name: str) -> str:
    """So that a spreadsheet does not run it as a formula."""
    return _FORMULA.sub(r"\1'", name)


def csv_rows(results: Iterable[Result]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        (game, f"{ended:%Y-%m-%d %H:%M:%S}", season, night, as_text(name), *rest)
        for result in results
        for game, ended, season, night, name, *rest in rows_of(result)
    )
    return text.getvalue()
