"""Steps that bring stored JSON from each older format to the next.

A document is migrated whenever it is read. A room is written in the present format by its next
commit, while a page stays in the format of its day until something changes it.
"""

import json
from collections.abc import Callable
from hashlib import sha256
from typing import Any, Literal, TypeAlias

from ..refusals import Refusal
from ..rooms.names import keys_at_one_table
from ..rooms.playing import MAX_ROUNDS_IN_ROOM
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


def _from_format_3(kind: Kind, document: Json) -> None:
    """Format 3 has no invitations, and tells people apart by names as each keyboard typed them."""
    if kind == "result":
        players = document["players"]
        people = keys_at_one_table([player["name"] for player in players])
        for player, person in zip(players, people, strict=True):
            player["person"] = person
    elif kind == "tally":
        raise Refusal("room_damaged")  # A tally that cannot be read is counted again.
    elif kind == "room":
        document.setdefault("max_seats", 8)
        document.pop("private", None)  # The lock alone guards a room's records now.
        games = document.get("games", 0)
        document["recount"] = games > document.get("unscored", 0)
        if club := document.get("club"):
            # Every worker must find the same key, and no stranger can know all that is hashed.
            club["invite"] = sha256(json.dumps(document).encode()).hexdigest()[:32]
            club["organisers_lock"] = document.get("admitted") is not None
            last = games - (document.get("game") is not None)
            first = max(club.pop("first_recorded", 1), last - MAX_ROUNDS_IN_ROOM)
            club["recorded"] = list(range(first, last + 1))


_STEPS: dict[int, Callable[[Kind, Json], None]] = {
    1: _from_format_1,
    2: _from_format_2,
    3: _from_format_3,
}


def migrate(kind: Kind, document: Json, stored_format: int) -> Json:
    """Changes the document in place. One of the wrong shape raises whatever its step meets."""
    for older in range(stored_format, FORMAT):
        _STEPS[older](kind, document)
    return document
