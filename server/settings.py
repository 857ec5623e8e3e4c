"""What a host can set. docs/hosting-reference.md describes each."""

from dataclasses import dataclass, field
from pathlib import Path

from .storage.store import Allowance, Allowances

TOURNAMENT_LIFE_MS = 30 * 86_400_000


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    redis_url: str | None = field(default=None, repr=False)
    volatile_redis: bool = False
    backup_dir: Path | None = None
    """None is `backups` in the data folder."""
    workers: int = 1
    public_url: str | None = None
    lan_url: str | None = None
    root_path: str = ""
    trusted_proxies: tuple[str, ...] | None = None
    """None is any proxy on this machine."""
    pace: float = 1.0
    host_grace: float = 60.0
    room_ttl: float = 86_400.0
    max_rooms: int = 50_000
    club_ttl: float = 400 * 86_400.0
    max_clubs: int = 1000
    max_tournaments: int = 200
    rate_limits: bool = True
    metrics: bool = False

    @property
    def allowances(self) -> Allowances:
        return {
            "room": Allowance(round(self.room_ttl * 1000), self.max_rooms),
            "club": Allowance(round(self.club_ttl * 1000), self.max_clubs),
            "tournament": Allowance(TOURNAMENT_LIFE_MS, self.max_tournaments),
            "table": Allowance(TOURNAMENT_LIFE_MS, self.max_rooms),
        }

    @property
    def backup_folder(self) -> Path:
        return (self.backup_dir or self.data_dir / "backups").absolute()
