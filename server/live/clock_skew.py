"""Warns the host when the workers' clocks disagree, since turn timers depend on them."""

from collections.abc import Mapping

import msgspec

from .metrics import Metrics
from .worker import log

_TOLERANCE_MS = 2000
_PAUSE_AFTER_STEP_MS = 15_000


class SkewWatch:
    def __init__(self) -> None:
        self._paused_until = 0
        self._warned_of: set[str] = set()

    def on_clock_step(self, now: int) -> None:
        """Pauses the comparison, since the other workers' latest reports predate the step."""
        self._paused_until = now + _PAUSE_AFTER_STEP_MS

    def compare(self, reports: Mapping[str, bytes], now: int) -> None:
        """A report can be late but never early, so one from the future proves a difference."""
        if now < self._paused_until:
            return
        leads = {
            worker: msgspec.json.decode(report, type=Metrics).clock - now
            for worker, report in reports.items()
        }
        ahead = {worker for worker, lead in leads.items() if lead > _TOLERANCE_MS}
        if ahead - self._warned_of:
            log.warning(
                "Another worker's clock is about %d s ahead of this one's, so timers will be wrong."
                " Keep the machines' clocks in step.",
                round(max(leads.values()) / 1000),
            )
        self._warned_of = (self._warned_of | ahead) & leads.keys()
