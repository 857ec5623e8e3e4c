"""Master: a trained network that reads its rivals' records, and tables for the last few dice."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["decide", "is_trained_for", "move_chances"]

if TYPE_CHECKING:
    from .player import decide, is_trained_for, move_chances
else:
    # The player loads the weights, and training must import this package to replace wrong ones.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(".player", __name__), name)
