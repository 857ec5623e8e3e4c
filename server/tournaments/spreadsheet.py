"""A tournament's results as CSV."""

import csv
import io

from ..standings.spreadsheet import as_text
from .scores import ranking
from .tournament import Tournament


def results_csv(tournament: Tournament) -> bytes:
    """A heat's cell is empty for whoever did not play it."""
    heats, text = range(1, tournament.heats + 1), io.StringIO()
    rows = csv.writer(text)
    rows.writerow(["rank", "name", "score", *(f"heat_{heat}" for heat in heats)])
    for rank, total in enumerate(ranking(tournament), 1):
        name = as_text(total.entrant.name)
        rows.writerow([rank, name, total.score, *map(total.scores.get, heats)])
    # Excel reads a file as UTF-8 only after a byte-order mark.
    return text.getvalue().encode("utf-8-sig")
