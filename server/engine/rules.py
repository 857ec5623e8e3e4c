"""The options that a table can choose. Every combination is a valid game."""

from collections.abc import Mapping
from typing import Literal, get_args

from msgspec import Struct, structs

MIN_SEATS = 2
MAX_SEATS = 12
MAX_DICE = 6
FACES = (1, 2, 3, 4, 5, 6)


class Rules(Struct, frozen=True, cache_hash=True):
    dice: Literal[1, 2, 3, 4, 5, 6] = 5
    ones: Literal["wild", "plain", "aces", "stars", "zhai"] = "wild"
    exact: Literal["off", "spot_on", "calza"] = "off"
    palifico: Literal["off", "strict", "lenient"] = "off"
    raises: Literal["any_face", "no_lower_face", "count_or_face"] = "any_face"
    loss: Literal["die", "difference", "point", "race"] = "die"
    points: Literal[1, 2, 3, 4, 5, 6, 7, 8, 9, 10] = 3
    opens: Literal["loser", "winner"] = "loser"

    @property
    def for_points(self) -> bool:
        """Whether everyone keeps their dice."""
        return self.loss in ("point", "race")


OPTIONS: dict[str, tuple[int | str, ...]] = {
    field.name: get_args(field.type) for field in structs.fields(Rules)
}

PRESETS = {
    "classic": Rules(),
    "no_wilds": Rules(ones="plain"),
    "spot_on": Rules(exact="spot_on"),
    "perudo": Rules(ones="aces", exact="calza", palifico="lenient"),
    "party": Rules(loss="race", points=10),
    "bluff": Rules(ones="stars", loss="difference", opens="winner"),
    "chui_niu": Rules(ones="zhai", loss="point"),
}


class BadOptionError(ValueError):
    """An option or a value that does not exist."""

    def __init__(self, option: str) -> None:
        self.option = option[:40]
        if option in OPTIONS:
            self.allowed = ", ".join(map(str, OPTIONS[option]))
            super().__init__(f"{option} must be one of {self.allowed}.")
        else:
            self.allowed = ", ".join(OPTIONS)
            super().__init__(f"There is no option {self.option!r}. The options are {self.allowed}.")


def change_rules(rules: Rules, changes: Mapping[str, object]) -> Rules:
    for option, value in changes.items():
        allowed = OPTIONS.get(option, ())
        # True and 1.0 both equal 1, and neither is a number of dice.
        if value not in allowed or type(value) is not type(allowed[0]):
            raise BadOptionError(option)
    return structs.replace(rules, **changes)
