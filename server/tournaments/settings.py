"""What an organiser chooses, and the tournament that it makes."""

from typing import Any

from msgspec import Struct

from ..engine.rules import PRESETS
from ..refusals import Refusal
from ..rooms.names import usable_name
from ..rooms.table import TURN_SECONDS, changed_rules
from .tournament import Tournament

RANGES = {
    "heats": range(1, 7),
    "table_size": range(3, 9),
    "minutes": range(61),
    "turn_seconds": TURN_SECONDS,
}


class NewTournament(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    rules: dict[str, Any] | None = None
    """The options that are given replace Party's."""
    heats: int = 3
    table_size: int = 5
    minutes: int = 12
    """For a heat, or 0 for no clock."""
    turn_seconds: int = 20


def new_tournament(
    wanted: NewTournament, code: str, organiser: str, secret: str, now: int
) -> Tournament:
    numbers = {setting: getattr(wanted, setting) for setting in RANGES}
    for setting, allowed in RANGES.items():
        if numbers[setting] not in allowed:
            raise Refusal("bad_setting", setting=setting, least=allowed[0], most=allowed[-1])
    return Tournament(
        code=code,
        version=1,
        changed_at=now,
        name=usable_name(wanted.name),
        rules=changed_rules(PRESETS["party"], wanted.rules or {}),
        secret=secret,
        organisers=(organiser,),
        **numbers,
    )
