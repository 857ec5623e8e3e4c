"""What the host's commands share: finding the store, and speaking to the terminal."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NoReturn

import typer

from ..live.codes import read_code
from ..storage.admin import Admin
from ..storage.open_admin import open_admin
from ..storage.store import StoreDownError
from .flags import read_data_dir, read_redis_url

# Emoji and some scripts need these, and they move no text.
_JOINERS = "\u200c\u200d"


@contextmanager
def opened_store(
    redis_url: str | None, data_dir: Path | None, *, for_restore: bool = False
) -> Iterator[tuple[Admin, str]]:
    """The store that `serve` would use with these flags, and what to call it."""
    url, folder = read_redis_url(redis_url), read_data_dir(data_dir).absolute()
    try:
        with closing(open_admin(url, folder, for_restore=for_restore)) as store:
            yield store, "Redis" if url else str(folder)
    except StoreDownError as error:
        fail(str(error))


def require_code(typed: str) -> str:
    return read_code(typed) or fail("Give a room's code, such as KMPTR, or its link.")


def harmless(text: str) -> str:
    """Spells out whatever could steer a terminal or reorder a line."""
    return "".join(
        char if char.isprintable() or char in _JOINERS else ascii(char)[1:-1] for char in text
    )


def say(line: str) -> None:
    encoding = sys.stdout.encoding or "ascii"
    print(harmless(line).encode(encoding, "backslashreplace").decode(encoding))


def warn(line: str) -> None:
    print(f"liars-dice: {harmless(line)}", file=sys.stderr)


def fail(line: str) -> NoReturn:
    warn(line)
    raise typer.Exit(1)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def rooms_and_clubs(total: int, clubs: int, tournaments: int) -> str:
    """`total` leaves out the tournaments' tables."""
    rooms = counted(total - clubs - tournaments, "room")
    if not tournaments:
        return f"{rooms} and {counted(clubs, 'club')}"
    return f"{rooms}, {counted(clubs, 'club')} and {counted(tournaments, 'tournament')}"
