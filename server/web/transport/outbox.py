"""What a connection needs from its socket. `asgi.py` and `wire.py` each provide it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

EXTENSION = "liars_dice.wire"
"""The ASGI extension under which a server may offer an outbox of its own."""


class Outbox(Protocol):
    """Sending never waits, so a client that has stopped reading holds up nobody else."""

    behind: bool
    """Whether the client reads more slowly than it is written to. Send only answers then."""
    close_sent: bool
    on_caught_up: Callable[[], None] | None
    """Called when the client stops being behind."""

    def write(self, *frames: bytes) -> None:
        """Sends text frames in order. After a close it does nothing."""

    def close(self, code: int) -> None:
        """Closes the socket after the frames already written, and ends a waiting `receive`."""

    async def caught_up(self) -> None:
        """Waits until the client has caught up or gone."""

    async def receive(self) -> Mapping[str, Any]:
        """The next ASGI message. A frame over the size limit closes the socket instead."""
