"""Results as CSV that a spreadsheet opens safely."""

import csv
import io
import re
from collections.abc import Iterable
from datetime import UTC, datetime

from .results import Result

# Excel reads a file as UTF-8 only after a byte-order mark.
HEADER = "\ufeffgame,ended_utc,season,night,name,bot,place,won,left,players\r\n"
# Where a semicolon separates cells, as in much of Europe, one can also start inside a name.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@\uff0d\uff1d\uff0b\uff20])')


def csv_rows(results: Iterable[Result]) -> str:
    """A row for each player in each game that has not been struck."""
    text = io.StringIO()
    writer = csv.writer(text)
    for result in results:
        ended = f"{datetime.fromtimestamp(result.at // 1000, UTC):%Y-%m-%d %H:%M:%S}"
        game = (result.game, ended, result.season, result.night)
        for player in () if result.struck else sorted(result.players, key=lambda p: p.place):
            name = _FORMULA.sub(r"\1'", player.name)
            finish = (player.place, int(player.won), int(player.left), len(result.players))
            writer.writerow((*game, name, player.bot, *finish))
    return text.getvalue()
