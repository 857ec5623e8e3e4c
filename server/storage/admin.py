"""A store as the host's commands see it: whole rooms, from outside any server that is running."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Annotated, Protocol

from msgspec import Meta, Struct

from .store import Stored

# Ten times the most that any flag allows.
LONGEST_LIFE_MS = 10**13


class Snapshot(Struct, frozen=True, forbid_unknown_fields=True):
    """A room at one moment. Backups hold these, so a change needs a new version of their file.

    The limits are far beyond any real room's, and bound what reading a backup can cost.
    """

    code: Annotated[str, Meta(max_length=100)]
    kind: str
    life_ms: Annotated[int, Meta(gt=0, le=LONGEST_LIFE_MS)]
    """How much longer the room would be kept if nobody used it."""
    data: Annotated[bytes, Meta(max_length=1_000_000)]
    attachments: Annotated[dict[str, bytes], Meta(max_length=500_000)]


class Unreadable(Struct, frozen=True):
    """A room so damaged that the store cannot give even its bytes."""

    code: str


class Outcome(Enum):
    ADDED = auto()
    REPLACED = auto()
    SKIPPED = auto()


class Admin(Protocol):
    """Any call can raise StoreDownError. A server notices a change within a heartbeat."""

    def close(self) -> None: ...

    def codes(self) -> list[str]:
        """In order. Some of these rooms may have gone by the time that they are read."""

    def codes_of(self, kind: str) -> list[str]:
        """For any kind but the first. It is cheap however many rooms there are."""

    def load(self, code: str) -> Stored | None: ...

    def commit(self, code: str, expected: bytes, data: bytes) -> bool:
        """Replaces the room if its stamp is `expected`. Its attachments and its life stay."""

    def read(self, codes: Sequence[str], *, attachments: bool) -> Iterator[Snapshot | Unreadable]:
        """Those of these rooms that live. Only a few are in memory at a time."""

    def delete(self, code: str) -> bool: ...

    def write(self, snapshots: Sequence[Snapshot], *, overwrite: bool) -> list[Outcome]:
        """Stores each room whole or not at all, whatever the limits on their number."""
