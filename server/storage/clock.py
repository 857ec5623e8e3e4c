"""The time, and noticing that a wall clock has been set forwards or back."""

import time


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def monotonic_ms() -> int:
    return time.monotonic_ns() // 1_000_000


class StepWatch:
    """Compares readings of one wall clock with the time that has really passed."""

    def __init__(self, tolerance_ms: int) -> None:
        self._tolerance_ms = tolerance_ms
        self._lead: int | None = None

    def step(self, reading: int) -> int:
        """How far the clock has jumped since it was last noted, or 0."""
        jump = 0 if self._lead is None else reading - monotonic_ms() - self._lead
        return jump if abs(jump) > self._tolerance_ms else 0

    def note(self, reading: int) -> None:
        self._lead = reading - monotonic_ms()
