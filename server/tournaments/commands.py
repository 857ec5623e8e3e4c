"""Everything that a device can ask of a tournament. Some commands are also a room's."""

from typing import TypeAlias

from ..rooms.commands import AddBot, BaseCommand, NewOrganiserKey, Pause, Ping, Resume, Start


class _ForEntrant(BaseCommand, frozen=True):
    entrant: int


class Enter(BaseCommand, frozen=True):
    name: str


class Withdraw(BaseCommand, frozen=True): ...


class ClaimEntry(BaseCommand, frozen=True):
    name: str | None = None
    """With none, it stops asking."""


class AnswerClaim(BaseCommand, frozen=True):
    device: str
    allow: bool


class RenameEntrant(_ForEntrant, frozen=True):
    name: str


class RemoveEntrant(_ForEntrant, frozen=True): ...


class SetEntry(BaseCommand, frozen=True):
    open: bool


class SetAddress(BaseCommand, frozen=True):
    address: str


class NextHeat(BaseCommand, frozen=True): ...


OrganiserCommand: TypeAlias = (
    AddBot
    | AnswerClaim
    | RenameEntrant
    | RemoveEntrant
    | SetEntry
    | SetAddress
    | Start
    | NextHeat
    | Pause
    | Resume
)
Change: TypeAlias = Enter | Withdraw | ClaimEntry | OrganiserCommand
"""Those that `apply` takes."""
TournamentCommand: TypeAlias = Change | NewOrganiserKey | Ping
