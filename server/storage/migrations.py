"""Steps that bring stored JSON from each older format to the next.

A document is migrated whenever it is read. A room is written in the present format by its next
commit, while a page stays in the format of its day until something changes it.
"""

from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from .formats import FORMAT

Json: TypeAlias = dict[str, Any]
Kind: TypeAlias = Literal["room", "heading", "round", "result", "tally"]


def _from_format_1(kind: Kind, document: Json) -> None:
    """Format 1 has one winner, and format 2 a list of them."""
    game = document if kind == "heading" else document.get("game")
    if game is not None:
        winner = game.pop("winner")
        game["winners"] = [] if winner is None else [winner]


def _from_format_2(kind: Kind, document: Json) -> None:
    """Format 2 has no results, so `ledger.py` makes them from the records of its games."""
    if kind == "room":
        game = document.get("game")
        in_play = game is not None and not game.get("winners")
        document["unscored"] = document.get("games", 0) - in_play


_STEPS: dict[int, Callable[[Kind, Json], None]] = {1: _from_format_1, 2: _from_format_2}


def migrate(kind: Kind, document: Json, stored_format: int) -> Json:
    """Changes the document in place. One of the wrong shape raises whatever its step meets."""
    for older in range(stored_format, FORMAT):
        _STEPS[older](kind, document)
    return document
