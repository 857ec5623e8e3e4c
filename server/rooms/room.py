"""A room and its parts. A field that must outlast a restart also belongs in storage/formats.py."""

from collections.abc import Collection
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.game import Game
from ..engine.rules import MAX_SEATS, Rules
from .club import Club
from .fixture import Fixture

NOTICES_KEPT = 8

Phase: TypeAlias = Literal["lobby", "bidding", "guessing", "reveal", "over"]
Speed: TypeAlias = Literal["relaxed", "normal", "fast"]
NoticeKind: TypeAlias = Literal[
    "seat_moved",
    "seat_moved_to_host",
    "stand_in",
    "timed_out",
    "taken_back",
    "left",
    "removed",
    "host",
    "claim_denied",
    "queued",
    "renamed",
    "game_ended",
    "restored",
    "failed_over",
    "seat_recovered",
]


class Seat(Struct, frozen=True, gc=False, omit_defaults=True):
    id: int
    name: str
    colour: int
    device: str | None = None
    """None for a bot, and for a seat abandoned during a game."""
    bot: Level | None = None
    wins: int = 0
    """This name's wins tonight. It is a copy from the standings, renewed with each commit."""
    stand_in: bool = False
    moved: bool = False
    character: Character | None = None
    emblem: int | None = None
    """None is the emblem with the same number as the colour."""
    began_as: str | None = None
    """Its name at the start of this game, if it has been renamed since."""

    @property
    def scored_as(self) -> str:
        """A result goes to the name that began the game, so a rename cannot pass a loss on."""
        return self.began_as or self.name

    @property
    def abandoned(self) -> bool:
        return self.device is None and self.bot is None

    @property
    def played_by_bot(self) -> bool:
        return self.device is None or self.stand_in


class Waiting(Struct, frozen=True):
    id: int
    name: str
    device: str


class Claim(Struct, frozen=True, omit_defaults=True):
    seat: int
    device: str
    also: tuple[int, ...] = ()
    """The other seats of the same shared device, if it asks for them too."""


class Knock(Struct, frozen=True):
    """A newcomer's request to enter a locked room."""

    name: str
    device: str


class Loan(Struct, frozen=True):
    """A seat that changed device with nobody there to allow it. Its `owner` can take it back."""

    seat: int
    owner: str
    with_host_role: bool
    next_seat: int
    """Whoever sat down with a lower id was at the table before the loan."""


class Notice(Struct, frozen=True):
    id: int
    kind: NoticeKind
    name: str | None
    to: tuple[str, ...]
    device: str | None = None


class Room(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Times are in milliseconds since the epoch."""

    code: str
    version: int
    changed_at: int
    rules: Rules
    host: str
    away_host: str | None = None
    """Lost the role only by being away, and gets it back on returning."""
    host_left: bool = False
    """The host left with nobody to hand the role to, so the next player gets it for good."""
    max_seats: int = MAX_SEATS
    turn_seconds: int = 0
    speed: Speed = "normal"
    show_odds: bool = False
    hints: bool = False
    opener: int | None = None
    address: str | None = None
    """For invitations, if the host gave one."""
    address_from: str | None = None
    """The device that gave it."""
    admitted: tuple[str, ...] | None = None
    """The devices that may enter, while the room is locked."""
    barred: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()
    next_seat: int = 0
    waiting: tuple[Waiting, ...] = ()
    claims: tuple[Claim, ...] = ()
    knocks: tuple[Knock, ...] = ()
    loans: tuple[Loan, ...] = ()
    notices: tuple[Notice, ...] = ()
    next_notice: int = 1
    games: int = 0
    past_rounds: int = 0
    """Played in the games before this one."""
    game: Game | None = None
    game_began: int = 0
    turn: int = 0
    since: int = 0
    """When the present wait began: for a move, or for the next round."""
    peeked: bool = False
    """The seat on turn has picked up its shared device, so its timer runs."""
    stand_in_at: int | None = None
    """When a stand-in first took over in this turn. Its pause is counted from then."""
    extra_time: bool = False
    """The seat on turn was taken back after it timed out, and has had its timer started again."""
    ready: tuple[int, ...] = ()
    paused_at: int | None = None
    club: Club | None = None
    fixture: Fixture | None = None
    unscored: int = 0
    """How many games an older format played without storing their results."""
    recount: bool = False
    """The stored tallies cannot be trusted, so they are counted again from the results."""

    @property
    def kind(self) -> str:
        """What it is stored as, which decides how long it is kept."""
        return "club" if self.club else "table" if self.fixture else "room"

    @property
    def phase(self) -> Phase:
        if self.game is None:
            return "lobby"
        if self.game.reveal is None:
            return "bidding" if self.game.caller is None else "guessing"
        return "over" if self.game.winners else "reveal"

    @property
    def in_play(self) -> bool:
        return self.game is not None and not self.game.winners

    @property
    def organisers(self) -> tuple[str, ...]:
        return self.club.organisers if self.club else ()

    @property
    def names(self) -> list[str]:
        """Of all who will sit at the next game."""
        staying = [seat.name for seat in self.seats if not seat.abandoned]
        return staying + [person.name for person in self.waiting]

    @property
    def people_next_game(self) -> int:
        """Bots give way to these."""
        return len(self.player_devices)

    @property
    def game_counts(self) -> bool:
        """In a club, a game counts in the standings only if two people or more play it."""
        return self.club is None or sum(seat.bot is None for seat in self.seats) > 1

    @property
    def dormant(self) -> tuple[str, ...]:
        return self.club.dormant if self.club else ()

    @property
    def locked(self) -> bool:
        return self.admitted is not None

    @property
    def player_devices(self) -> list[str]:
        """The devices that hold a seat or wait for one, in table order."""
        seated = [seat.device for seat in self.seats if seat.device]
        return seated + [person.device for person in self.waiting]

    def names_on(self, device: str) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats_of(device))

    def seat(self, seat_id: int | None) -> Seat | None:
        for seat in self.seats:
            if seat.id == seat_id:
                return seat
        return None

    def seats_of(self, device: str) -> list[Seat]:
        return [seat for seat in self.seats if seat.device == device]

    def seats_with_dice(self) -> list[Seat]:
        players = self.game.players if self.game else ()
        return [seat for seat, player in zip(self.seats, players, strict=False) if player.dice]

    def belongs(self, device: str) -> bool:
        """Whether this device is more than a watcher."""
        in_club = (*self.club.organisers, *self.club.members) if self.club else ()
        owners = (loan.owner for loan in self.loans)
        return device in (self.host, self.away_host, *self.player_devices, *in_club, *owners)

    def is_trusted(self, device: str) -> bool:
        """Whether this device has a seat of its own from before every loan."""
        return any(
            all(loan.seat != seat.id < loan.next_seat for loan in self.loans)
            for seat in self.seats_of(device)
        )

    def admits(self, device: str) -> bool:
        if device in self.barred:
            return False
        past_the_lock = self.admitted is None or device in self.admitted
        invited = self.club is None or device in self.club.guests
        return (past_the_lock and invited) or self.belongs(device)

    @property
    def askers(self) -> list[str]:
        """The devices that wait for the host's answer to a claim or a knock."""
        return [claim.device for claim in self.claims] + [knock.device for knock in self.knocks]

    @property
    def recorded_games(self) -> Collection[int]:
        """The games whose rounds are kept."""
        if self.club is None:
            return range(1, self.games + 1)
        present = (self.games,) if self.game else ()
        return (*self.club.recorded, *self.club.recorded_uncounted, *present)


def new_room(code: str, host: str, rules: Rules, now: int) -> Room:
    return Room(code=code, version=1, changed_at=now, rules=rules, host=host)


def with_seat(room: Room, changed: Seat) -> Room:
    return replace(room, seats=tuple(changed if s.id == changed.id else s for s in room.seats))


def without_requests_from(room: Room, device: str) -> Room:
    return replace(
        room,
        claims=tuple(claim for claim in room.claims if claim.device != device),
        knocks=tuple(knock for knock in room.knocks if knock.device != device),
    )


def with_only_seats(room: Room, seats: tuple[Seat, ...]) -> Room:
    """A claim goes with its seat. A loan stays, as it may hold the host's role too."""
    ids = {seat.id for seat in seats}
    claims = tuple(claim for claim in room.claims if claim.seat in ids)
    return replace(room, seats=seats, claims=claims)


def announce(
    room: Room,
    kind: NoticeKind,
    name: str | None,
    device: str | None = None,
    to: tuple[str, ...] = (),
) -> Room:
    """Tell the table. `device` is the one that the notice concerns."""
    notices = (*room.notices, Notice(room.next_notice, kind, name, to, device))
    return replace(room, notices=notices[-NOTICES_KEPT:], next_notice=room.next_notice + 1)
