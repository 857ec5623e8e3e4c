"""Every level against every lower one, played through the real engine."""

from collections.abc import Sequence
from typing import NamedTuple

from liars_dice.bots.arena import interval, winners
from liars_dice.bots.levels import LEVELS, Level
from liars_dice.bots.players import BOTS, Bot
from liars_dice.engine.rules import PRESETS

PRESET_NAMES = {
    "classic": "Classic",
    "no_wilds": "No wilds",
    "spot_on": "Spot on",
    "perudo": "Perudo",
}


class Match(NamedTuple):
    level: Level
    rival: Level
    rivals: int = 1
    preset: str = "classic"

    @property
    def against(self) -> str:
        return self.rival.title() if self.rivals == 1 else f"{self.rivals} {self.rival.title()}"


class Score(NamedTuple):
    wins: int
    games: int

    def __str__(self) -> str:
        low, high = interval(*self)
        return f"{self.wins / self.games:.1%} ({low:.1%} to {high:.1%})"


_STEPS = list(zip(LEVELS[1:], LEVELS, strict=False))
MATCHES = [
    *(Match(level, rival) for rank, level in enumerate(LEVELS) for rival in LEVELS[:rank]),
    *(Match(level, rival, 3) for level, rival in _STEPS),
    Match("master", "expert", 5),
    Match("master", "expert", 1, "no_wilds"),
    *(
        match
        for preset in ("spot_on", "perudo")
        for match in (
            *(Match(level, rival, 1, preset) for level, rival in _STEPS),
            Match("expert", "medium", 3, preset),
            Match("master", "expert", 3, preset),
        )
    ),
]


def first_seat_score(bots: Sequence[Bot], preset: str, games: int, seed: int) -> Score:
    return Score(sum(0 in first for first in winners(bots, PRESETS[preset], games, seed)), games)


def play(match: Match, games: int, seed: int) -> Score:
    """`games` is for two seats. Larger tables take longer, and play three eighths as many."""
    bots = [BOTS[match.level], *[BOTS[match.rival]] * match.rivals]
    return first_seat_score(
        bots, match.preset, games if match.rivals == 1 else -(-games * 3 // 8), seed
    )
