"""The levels by name. Importing this loads no bot, and so none of Master's data."""

from typing import Literal, TypeAlias, get_args

Level: TypeAlias = Literal["easy", "medium", "hard", "expert", "master"]
LEVELS: tuple[Level, ...] = get_args(Level)
