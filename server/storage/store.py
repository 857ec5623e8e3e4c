"""What every store does. It knows no game.

A store keeps documents, such as rooms, by their codes. Beside each it keeps attachments, such as
finished rounds, by their keys. All of them are bytes.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

READ_AGAIN = b"read again"
"""The message that tells a room's workers that their copies may be wrong."""
MAY_HAVE_STEPPED_BACK = b"?"
"""What `join` puts before the stamp of a room whose latest commits the store may have lost.

The next commit must expect that stamp, and clears the mark.
"""


class StoreDownError(Exception):
    """No answer, so a write may or may not stand. The message never holds a password."""


class StoreFullError(Exception):
    """The store holds as many documents as it may, of one kind or in all."""

    def __init__(self, most: int) -> None:
        self.most = most


class DamagedRoomError(Exception):
    """Something that is not a document is stored under this code."""


class Allowance(NamedTuple):
    life_ms: int
    """How long a document of this kind is kept after its last commit."""
    most: int


Allowances: TypeAlias = Mapping[str, Allowance]
"""One for each of `formats.KINDS`. The first kind's `most` bounds the documents of all kinds."""


class Stored(NamedTuple):
    stamp: bytes
    """Unique to the commit that wrote `data`. A version is not: a failover can repeat one."""
    data: bytes


class Heartbeat(NamedTuple):
    workers: dict[str, bytes]
    """The latest report of every live worker, this one included."""
    rooms: int


class Subscriber(Protocol):
    """Is told what other workers do in the rooms that this one has joined."""

    def on_commit(self, code: str, stored: Stored) -> None: ...

    def on_presence(self, code: str, worker: str, presence: bytes) -> None:
        """`presence` is empty when that worker has left."""

    def on_message(self, code: str, message: bytes) -> None: ...

    def on_gap(self) -> None:
        """Something may have been missed, so every room must be joined again."""


class Store(Protocol):
    """Any call can raise StoreDownError. Calls take effect in the order in which they are made."""

    worker: str

    async def open(self, listener: Subscriber) -> None:
        """Succeeds even in an outage that may pass, which `ping` reports."""

    async def close(self) -> None: ...

    async def ping(self) -> None: ...

    async def check(self) -> None:
        """Before the server starts: fail, saying why, unless the store can do all of its job."""

    async def heartbeat(self, report: bytes) -> Heartbeat:
        """Record that this worker is alive, and delete what has expired. Call it every second."""

    async def create(self, code: str, stored: Stored, kind: str) -> bool:
        """False if the code is in use."""

    async def load(self, code: str) -> Stored | None: ...

    async def join(self, code: str, presence: bytes) -> tuple[Stored, dict[str, bytes]] | None:
        """Load a room with the other workers' presence in it, and subscribe to its messages.

        Until it is left, a step of the store's clock renews the room instead of expiring it.
        """

    async def leave(self, code: str) -> None: ...

    async def commit(
        self,
        code: str,
        expected: bytes,
        stored: Stored,
        attachments: Mapping[str, bytes | None],
        kind: str,
    ) -> bool:
        """If the room's stamp is `expected`, replace it, write the attachments and renew its life.

        An attachment of None is deleted. A document of the first kind can become another `kind`.
        If there are too many of those, StoreFullError is raised instead.
        """

    async def delete(self, code: str) -> bool:
        """Delete a room and its attachments. All its workers, this one too, are sent READ_AGAIN."""

    async def attachments(self, code: str, keys: Sequence[str]) -> list[bytes | None]: ...

    async def publish(self, code: str, message: bytes) -> None:
        """Pass a message to the room's other workers, without storing it."""

    async def count(self, key: str, add: int, window_ms: int) -> int:
        """Add to a counter that all workers share, and that restarts after each window."""
