"""The ladder's twelve rungs. `python -m bench.ladder` measures their order and their habits."""

from typing import NamedTuple

from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.rules import PRESETS, Rules
from .tells import Trait


class Rung(NamedTuple):
    rival: Character
    level: Level
    habit: Trait
    """A lean does not show at every level and table, so each rival has a rung where theirs does."""
    preset: str = "classic"
    others: tuple[Character, ...] = ()
    """Rivals from lower rungs who also sit down, each at their own level."""
    dice: int = 5

    @property
    def rules(self) -> Rules:
        return replace(PRESETS[self.preset], dice=self.dice)

    @property
    def bots(self) -> list["Rung"]:
        """In the order of their seats. The player sits before them, and opens."""
        return [self, *(rung_of(other) for other in self.others)]


RUNGS = (
    Rung("gizmo", "easy", "calls_late", dice=3),
    Rung("biscuit", "medium", "calls_late", dice=3),
    Rung("barnacle", "medium", "bids_low", others=("gizmo",)),
    Rung("jinx", "medium", "bluffs", "no_wilds", ("biscuit",)),
    Rung("rusty", "hard", "calls_soon", others=("gizmo",)),
    Rung("waffles", "hard", "calls_late", "chui_niu"),
    Rung("truffle", "hard", "calls_soon", "perudo", ("rusty",)),
    Rung("pepper", "expert", "bids_high", "spot_on", ("waffles",)),
    Rung("marbles", "expert", "calls_late", "bluff"),
    Rung("comet", "expert", "bids_high", "party", ("jinx", "truffle")),
    Rung("pickle", "expert", "calls_soon", others=("rusty", "pepper")),
    Rung("domino", "master", "bluffs"),
)


def rung_of(rival: Character) -> Rung:
    return next(rung for rung in RUNGS if rung.rival == rival)
