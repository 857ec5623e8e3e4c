"""A room's results as an Excel workbook, in the reader's words and time zone."""

import io
from collections import deque
from datetime import datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Struct, msgpack

from ..bots.levels import LEVELS
from ..work.pool import Job
from .ledger import Ledger
from .results import Result
from .spreadsheet import Row, rows_of

# The library writes a file in one piece, so this bounds a slice's time and memory.
MOST_GAMES = 5000
WORDS = {
    **{word: word for word in (*Row._fields, *LEVELS)},
    "cut": "Earlier games are only in results.csv.",
}
"""All that the workbook says, each of which the reader may have in other words."""

# Excel's own short date and time, which it shows as the reader's system does.
_LOCAL_DATE_AND_TIME = 22
_LEAST_WIDTHS = {"ended": 18, "name": 24, "bot": 12}
_FILTER_BUTTON_WIDTH = 5


class Reader(Struct, frozen=True):
    zone: str = "UTC"
    right_to_left: bool = False
    words: tuple[tuple[str, str], ...] = ()


async def results_xlsx(ledger: Ledger, job: Job, reader: Reader) -> bytes:
    games = deque[bytes](maxlen=MOST_GAMES + 1)
    async for part in ledger.on_all_results(_packed):
        games.extend(part)
    return await job.run(_workbook, list(games)[-MOST_GAMES:], len(games) > MOST_GAMES, reader)


def _packed(results: list[Result]) -> list[bytes]:
    """Bytes cost the event loop little on their way from one slice to another."""
    return [msgpack.encode(rows) for rows in map(rows_of, results) if rows]


@cache
def _zones() -> set[str]:
    return available_timezones()


def _workbook(games: list[bytes], cut: bool, reader: Reader) -> bytes:
    import xlsxwriter  # Slow to import, and only the pool needs it.

    # A browser may know a zone that the server does not. The heading names the one used.
    zone = ZoneInfo(reader.zone if reader.zone in _zones() else "UTC")
    words = WORDS | dict(reader.words)
    words["ended"] += f" ({zone.key})"
    rows = [row for game in games for row in msgpack.decode(game, type=list[Row])]
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        bold = book.add_format({"bold": True})
        date = book.add_format({"num_format": _LOCAL_DATE_AND_TIME})

        def write(line: int, column: int, value: object) -> None:
            if isinstance(value, datetime):
                sheet.write_datetime(
                    line, column, value.astimezone(zone).replace(tzinfo=None), date
                )
            elif not isinstance(value, str):
                sheet.write(line, column, value)
            elif value.startswith("<r>"):
                # The library takes such a string for XML of its own, unless it comes in pieces.
                sheet.write_rich_string(line, column, *value.partition("r"))
            else:
                sheet.write_string(line, column, value)

        sheet.set_row(0, None, bold)
        for column, field in enumerate(Row._fields):
            width = max(len(words[field]) + _FILTER_BUTTON_WIDTH, _LEAST_WIDTHS.get(field, 0))
            sheet.set_column(column, column, width)
            write(0, column, words[field])
        for line, row in enumerate(rows, 1):
            for column, value in enumerate(row._replace(bot=row.bot and words[row.bot])):
                write(line, column, value)
        if cut:
            write(len(rows) + 2, 0, words["cut"])
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(rows), len(Row._fields) - 1)
        if reader.right_to_left:
            sheet.right_to_left()
    return file.getvalue()
