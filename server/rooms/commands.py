"""Everything that a device can ask of a room. docs/protocol.md says who may, and when."""

import re
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

from ..bots.characters import Character
from ..bots.levels import Level
from .room import Speed

CommandId: TypeAlias = int | Annotated[str, Meta(max_length=64)] | None
Emoji: TypeAlias = Literal["😂", "😱", "🤔", "👏", "🔥", "🤥"]
Phrase: TypeAlias = Literal["doubt", "trust_me", "hurry", "nice_bluff", "good_game", "again"]


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class BaseCommand(Struct, tag=snake_case, kw_only=True, frozen=True):
    id: CommandId = None


class _ForTurn(BaseCommand, frozen=True):
    turn: int


class _ForSeat(BaseCommand, frozen=True):
    seat: int


class _ForDevice(BaseCommand, frozen=True):
    device: str


class Sit(BaseCommand, frozen=True):
    name: str


class SitNext(BaseCommand, frozen=True):
    name: str


class AddBot(BaseCommand, frozen=True):
    level: Level
    character: Character | None = None


class SetRules(BaseCommand, frozen=True):
    rules: dict[str, Any]


class Start(BaseCommand, frozen=True):
    opener: int | None = None


class Peek(_ForTurn, frozen=True):
    seat: int


class Cover(BaseCommand, frozen=True): ...


class PlaceBid(_ForTurn, frozen=True, tag="bid"):
    count: int
    face: int
    zhai: bool = False


class Liar(_ForTurn, frozen=True): ...


class Exact(_ForTurn, frozen=True): ...


class MakeGuess(_ForTurn, frozen=True, tag="guess"):
    seat: int
    lie: bool


class Next(_ForTurn, frozen=True): ...


class Hint(_ForTurn, frozen=True): ...


class Read(_ForTurn, frozen=True):
    seat: int


class Skip(BaseCommand, frozen=True): ...


class Rematch(BaseCommand, frozen=True): ...


class EndGame(BaseCommand, frozen=True): ...


class Ping(BaseCommand, frozen=True): ...


class Rename(_ForSeat, frozen=True):
    name: str


class ChooseCup(_ForSeat, frozen=True):
    colour: int | None = None
    emblem: int | None = None


class Leave(BaseCommand, frozen=True):
    seat: int | None = None


class RemoveSeat(_ForSeat, frozen=True): ...


class RemoveDevice(_ForDevice, frozen=True): ...


class Reorder(BaseCommand, frozen=True):
    seats: tuple[int, ...]


class SetLevel(_ForSeat, frozen=True):
    level: Level


class SetTable(BaseCommand, frozen=True):
    max_seats: int | None = None
    turn_seconds: int | None = None
    speed: Speed | None = None
    show_odds: bool | None = None
    hints: bool | None = None
    locked: bool | None = None
    opener: int | UnsetType | None = UNSET
    address: str | None = None


class Pause(BaseCommand, frozen=True): ...


class Resume(BaseCommand, frozen=True): ...


class StandIn(_ForSeat, frozen=True): ...


class TakeBack(_ForSeat, frozen=True): ...


class ClaimSeat(_ForSeat, frozen=True):
    whole_device: bool = False


class MoveSeat(_ForSeat, frozen=True):
    device: str


class DenyClaim(_ForDevice, frozen=True): ...


class LetIn(_ForDevice, frozen=True): ...


class PassHost(_ForDevice, frozen=True): ...


class KeepRoom(BaseCommand, frozen=True):
    name: str


class NewSeason(BaseCommand, frozen=True): ...


class RenamePerson(BaseCommand, frozen=True, tag="mend_name"):
    name: str
    to: str
    check: bool = False


class StrikeGame(BaseCommand, frozen=True):
    game: int
    struck: bool = True


class StrikeNight(BaseCommand, frozen=True):
    night: int
    struck: bool = True


class NewInvite(BaseCommand, frozen=True): ...


class NewOrganiserKey(BaseCommand, frozen=True): ...


class DeleteClub(BaseCommand, frozen=True): ...


class React(BaseCommand, frozen=True):
    emoji: Emoji | None = None
    seat: int | None = None
    phrase: Phrase | None = None


HostCommand: TypeAlias = (
    AddBot
    | SetRules
    | Start
    | Rematch
    | EndGame
    | RemoveSeat
    | RemoveDevice
    | Reorder
    | SetLevel
    | SetTable
    | Pause
    | Resume
    | MoveSeat
    | DenyClaim
    | LetIn
    | PassHost
)
PlayerCommand: TypeAlias = (
    PlaceBid
    | Liar
    | Exact
    | MakeGuess
    | Next
    | Peek
    | Sit
    | SitNext
    | Rename
    | ChooseCup
    | Leave
    | StandIn
    | TakeBack
    | ClaimSeat
)
ResultsCommand: TypeAlias = RenamePerson | StrikeGame | StrikeNight
ClubCommand: TypeAlias = KeepRoom | NewInvite | NewSeason | ResultsCommand
RoomCommand: TypeAlias = PlayerCommand | HostCommand
"""Those that `apply` takes. The rest concern a club or one socket, or need more than the room."""
Command: TypeAlias = (
    RoomCommand
    | ClubCommand
    | Skip
    | Hint
    | Read
    | Cover
    | Ping
    | React
    | NewOrganiserKey
    | DeleteClub
)
