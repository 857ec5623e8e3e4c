"""The options that a table can choose. Every combination is a valid game."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct, structs

MIN_SEATS = 2
MAX_SEATS = 8
FACES = (1, 2, 3, 4, 5, 6)


class Rules(Struct, frozen=True, cache_hash=True):
    dice: Literal[1, 2, 3, 4, 5, 6] = 5
    ones: Literal["wild", "plain", "aces"] = "wild"
    exact: Literal["off", "spot_on", "calza"] = "off"
    palifico: Literal["off", "strict", "lenient"] = "off"


OPTIONS: dict[str, tuple[int | str, ...]] = {
    field.name: get_args(field.type) for field in structs.fields(Rules)
}

PRESETS = {
    "classic": Rules(),
    "no_wilds": Rules(ones="plain"),
    "spot_on": Rules(exact="spot_on"),
    "perudo": Rules(ones="aces", exact="calza", palifico="lenient"),
}


class BadOptionError(ValueError):
    """An option or a value that does not exist."""


def change_rules(rules: Rules, changes: Mapping[str, object]) -> Rules:
    for option, value in changes.items():
        if option not in OPTIONS:
            raise BadOptionError(
                f"There is no option {option[:40]!r}. The options are {', '.join(OPTIONS)}."
            )
        allowed = OPTIONS[option]
        # True and 1.0 both equal 1, and neither is a number of dice.
        if type(value) is not type(allowed[0]) or value not in allowed:
            raise BadOptionError(f"{option} must be one of {', '.join(map(str, allowed))}.")
    return structs.replace(rules, **changes)


def ones_are_wild(rules: Rules, palifico: bool) -> bool:
    return rules.ones != "plain" and not palifico
