"""What one worker has counted. Its heartbeat carries this, so any worker can report for all."""

from bisect import bisect_left

from msgspec import Struct, field

COMMIT_BUCKETS = (0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, float("inf"))


class Metrics(Struct):
    live_rooms: int = 0
    sockets: int = 0
    moves: int = 0
    refusals: dict[str, int] = {}
    commits: list[int] = field(default_factory=lambda: [0] * len(COMMIT_BUCKETS))
    commit_seconds: float = 0.0
    clock: int = 0
    """The worker's time at the heartbeat."""

    def committed(self, seconds: float, moves: int) -> None:
        self.commits[bisect_left(COMMIT_BUCKETS, seconds)] += 1
        self.commit_seconds += seconds
        self.moves += moves

    def refused(self, code: str) -> None:
        self.refusals[code] = self.refusals.get(code, 0) + 1
