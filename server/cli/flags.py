"""What the commands that use a store have in common."""

from pathlib import Path
from typing import Annotated, Any

import platformdirs
import typer


def flag(name: str, text: str, **extra: Any) -> Any:  # noqa: ANN401 - typer's own types
    """A flag that can also be given as a `LIARS_DICE_` variable."""
    variable = "LIARS_DICE_" + name.upper().replace("-", "_")
    return typer.Option(f"--{name}", envvar=variable, help=text, **extra)


RedisUrl = Annotated[
    str | None, flag("redis-url", "The Redis that keeps rooms, instead of SQLite.")
]
DataDir = Annotated[
    Path | None, flag("data-dir", "Folder for SQLite and backups.", show_default="your data folder")
]
PublicUrl = Annotated[str | None, flag("public-url", "The address in invitations and QR codes.")]
RootPath = Annotated[str, flag("root-path", "The sub-path that a proxy serves the game under.")]


def read_redis_url(typed: str | None) -> str | None:
    return (typed or "").strip() or None


def read_data_dir(typed: Path | None) -> Path:
    return (typed or platformdirs.user_data_path("liars-dice", False)).expanduser()
