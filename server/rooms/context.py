"""What a room's pure logic is told about the world: the time, who is here, and the dice."""

import random
from collections.abc import Mapping
from typing import TypeVar

from msgspec import Struct

from ..engine.rules import FACES

T = TypeVar("T")

_SYSTEM = random.SystemRandom()


class Dealer:
    """All the chance in a game. Bots never share its source."""

    def __init__(self, source: random.Random | None = None) -> None:
        self._seeded = source

    @property
    def _source(self) -> random.Random:
        """The system's source is not held, as a dealer must pickle to go to another process."""
        return self._seeded or _SYSTEM

    def roll(self, dice: int) -> list[int]:
        # One draw for the cup, as each draw from the operating system is a system call.
        drawn = self._source.randrange(6**dice)
        return [FACES[drawn // 6**place % 6] for place in range(dice)]

    def salt(self) -> str:
        return self._source.randbytes(16).hex()

    def pick(self, choices: list[T]) -> T:
        return self._source.choice(choices)


class Presence(Struct, frozen=True):
    """The devices connected to a room, on any worker."""

    devices: Mapping[str, bool]
    """True for one that shows only the TV view."""
    awake_since: int
    """Since when this worker has had the room open and its store answering."""
    left_at: Mapping[str, int] = {}

    def away_since(self, device: str) -> int:
        return max(self.left_at.get(device, 0), self.awake_since)


class Context(Struct, frozen=True):
    now: int
    presence: Presence
    dealer: Dealer
