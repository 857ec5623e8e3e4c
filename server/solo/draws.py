"""Chance that follows from a text alone. Numpy does not promise the same stream in each version."""

from collections.abc import Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

T = TypeVar("T")


class Draws:
    """It has the methods of numpy's `Generator` that Easy, Medium and Hard use."""

    def __init__(self, seed: str) -> None:
        self._digests = (sha256(f"{seed}:{draw}".encode()).digest() for draw in count())

    def random(self) -> float:
        return int.from_bytes(next(self._digests)[:4]) / 2**32

    def integers(self, limit: int) -> int:
        return int(self.random() * limit)

    def normal(self, mean: float, deviation: float) -> float:
        """Twelve uniform draws add up to nearly a normal one, and their sum is exact."""
        return mean + deviation * (sum(self.random() for _ in range(12)) - 6)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.integers(len(options))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.random())

    def roll(self, dice: int) -> list[int]:
        return [self.integers(6) + 1 for _ in range(dice)]
