"""The folder of daily backups: their names, and which of them are kept."""

import logging
from contextlib import suppress
from datetime import date
from itertools import pairwise
from pathlib import Path

from .saving import Contents, listed

log = logging.getLogger("liars_dice")

KEPT = 7
# Nobody may notice a lost club until it next meets.
LAST_COPY_DAYS = 30
_DAY_MS = 86_400_000


def path_for(folder: Path, day: date) -> Path:
    return folder / f"{day}.backup"


def days_in(folder: Path) -> list[date]:
    """Those that have a backup, oldest first. Any other file is the host's own."""
    days = []
    for path in folder.glob("????-??-??.backup"):
        with suppress(ValueError):
            days.append(date.fromisoformat(path.stem))
    return sorted(days)


def prune(folder: Path, today: date) -> None:
    """Deletes the backups before the latest seven, but not yet one with a club's last copy."""
    # A file from the future, left by a wrong clock, must not push out today's.
    days = [day for day in days_in(folder) if day <= today]
    spared: set[date] = set()
    for day, next_day in pairwise(days[: 1 - KEPT]):
        if (today - next_day).days < LAST_COPY_DAYS and _lost(folder, day, next_day):
            spared.update((day, next_day))  # The second says when the loss was first seen.
        if day not in spared:
            path_for(folder, day).unlink()


def report_losses(folder: Path, today: date) -> None:
    before = max((day for day in days_in(folder) if day < today), default=None)
    if before and (lost := _lost(folder, before, today)):
        log.warning(
            "Since the last backup, these clubs have gone or lost results: %s."
            " If that was not meant, restore %s, which is kept for at least %d days.",
            listed(lost),
            path_for(folder, before),
            LAST_COPY_DAYS,
        )


def _lost(folder: Path, day: date, later: date) -> list[str]:
    between_ms = ((later - day).days + 1) * _DAY_MS
    old, new = Contents.at(path_for(folder, day)), Contents.at(path_for(folder, later))
    return old.clubs_lost_in(new, between_ms)
