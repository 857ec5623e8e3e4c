"""Brings stored JSON from an older format to the present one, in place.

A document is migrated whenever it is read. A room is written in the present format by its next
commit, while an attachment stays in the format of its day until something changes it. JSON of the
wrong shape raises whatever its step meets.
"""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any, TypeAlias

from ..rooms.playing import MAX_ROUNDS_IN_ROOM

Json: TypeAlias = dict[str, Any]
Migration: TypeAlias = Callable[[Json, int], None]
"""Takes the JSON and the format that it was stored in."""


def migrate_room(room: Json, stored_format: int) -> None:
    game, games = room.get("game"), room.get("games", 0)
    if stored_format < 2 and game is not None:
        _list_winners(game)
    if stored_format < 3:  # There were no results, so the ledger makes them from the records.
        room["unscored"] = games - (game is not None and not game.get("winners"))
    if stored_format < 4:
        room.setdefault("max_seats", 8)
        room.pop("private", None)  # The lock alone guards a room's records now.
        room["recount"] = games > room.get("unscored", 0)
        if club := room.get("club"):
            # Every worker must find the same key, and no stranger can know all that is hashed.
            club["invite"] = sha256(json.dumps(room).encode()).hexdigest()[:32]
            club["organisers_lock"] = room.get("admitted") is not None
            last = games - (game is not None)
            first = max(club.pop("first_recorded", 1), last - MAX_ROUNDS_IN_ROOM)
            club["recorded"] = list(range(first, last + 1))


def migrate_summary(summary: Json, stored_format: int) -> None:
    if stored_format < 2:
        _list_winners(summary)


def _list_winners(game: Json) -> None:
    """Format 1 has one winner, and later ones a list of them."""
    winner = game.pop("winner")
    game["winners"] = [] if winner is None else [winner]
