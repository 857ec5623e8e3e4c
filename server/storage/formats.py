"""What the present format stores, field by field.

These types mirror the room's and the engine's by name, but do not share them, so that no change
to those can alter stored data unnoticed. To change one, raise FORMAT, add a step to
migrations.py, and record a sample with `python -m tests.storage.record_sample`.
"""

from typing import Annotated, Any, Final, TypeAlias

from msgspec import Meta, Struct

FORMAT: Final = 4
KINDS: Final = ("room", "club", "tournament", "table")
"""What a document can be. SQLite stores a kind as its place here, so add a new one at the end."""

Whole: TypeAlias = Annotated[int, Meta(ge=0, lt=2**53)]
Options: TypeAlias = Any
"""The rules, by option name. The engine checks them, so a new option needs no new format."""


class Fields(Struct, omit_defaults=True, forbid_unknown_fields=True, kw_only=True, gc=False): ...


class Bid(Fields):
    seat: int
    count: int
    face: int
    zhai: bool = False


class Cup(Fields):
    seat: int
    faces: tuple[int, ...]


class Change(Fields):
    seat: int
    delta: int


class Guess(Fields):
    seat: int
    lie: bool


class Reveal(Fields):
    call: str
    caller: int
    bid: Bid
    found: Whole
    cups: tuple[Cup, ...]
    changes: tuple[Change, ...]
    salt: str
    points: tuple[Change, ...] = ()
    guesses: tuple[Guess, ...] = ()


class Player(Fields):
    seat: int
    dice: Whole
    place: int | None = None
    had_palifico: bool = False
    points: Whole = 0


class Game(Fields):
    rules: Options
    players: tuple[Player, ...]
    round: Whole
    palifico: bool
    cups: tuple[Cup, ...]
    salt: str
    commitment: str
    to_move: int | None
    bids: tuple[Bid, ...] = ()
    reveal: Reveal | None = None
    winners: tuple[int, ...] = ()
    caller: int | None = None
    guesses: tuple[Guess, ...] = ()


class Seat(Fields):
    id: Whole
    name: str
    colour: Whole
    device: str | None = None
    bot: str | None = None
    wins: Whole = 0
    stand_in: bool = False
    moved: bool = False
    character: str | None = None
    emblem: Whole | None = None
    began_as: str | None = None


class Waiting(Fields):
    id: Whole
    name: str
    device: str


class Claim(Fields):
    seat: Whole
    device: str
    also: tuple[Whole, ...] = ()


class Knock(Fields):
    name: str
    device: str


class Loan(Fields):
    seat: Whole
    owner: str
    with_host_role: bool
    next_seat: Whole


class Notice(Fields):
    id: Whole
    kind: str
    name: str | None
    to: tuple[str, ...]
    device: str | None = None


class Club(Fields):
    name: str
    invite: Annotated[str, Meta(min_length=1)]
    organisers: tuple[str, ...]
    key_hash: str | None = None
    members: tuple[str, ...] = ()
    guests: tuple[str, ...] = ()
    dormant: tuple[str, ...] = ()
    organisers_lock: bool = False
    season: Whole = 1
    night: Whole = 1
    season_played: bool = False
    night_played: bool = False
    new_season_asked: bool = False
    night_began: Whole = 0
    recorded: tuple[Whole, ...] = ()
    recorded_uncounted: tuple[Whole, ...] = ()


class Fixture(Fields):
    tournament: str
    showdowns: tuple[int, ...]
    had_turn: tuple[Whole, ...] = ()
    moved: tuple[Whole, ...] = ()
    last_round: bool = False
    as_of: Whole = 0


class Room(Fields):
    code: str
    version: Whole
    changed_at: Whole
    rules: Options
    host: str
    away_host: str | None = None
    host_left: bool = False
    max_seats: Whole = 12
    turn_seconds: Whole = 0
    speed: str = "normal"
    show_odds: bool = False
    hints: bool = False
    opener: int | None = None
    address: str | None = None
    address_from: str | None = None
    admitted: tuple[str, ...] | None = None
    barred: tuple[str, ...] = ()
    seats: tuple[Seat, ...] = ()
    next_seat: Whole = 0
    waiting: tuple[Waiting, ...] = ()
    claims: tuple[Claim, ...] = ()
    knocks: tuple[Knock, ...] = ()
    loans: tuple[Loan, ...] = ()
    notices: tuple[Notice, ...] = ()
    next_notice: Whole = 1
    games: Whole = 0
    past_rounds: Whole = 0
    game: Game | None = None
    game_began: Whole = 0
    turn: Whole = 0
    since: Whole = 0
    peeked: bool = False
    stand_in_at: Whole | None = None
    extra_time: bool = False
    ready: tuple[int, ...] = ()
    paused_at: Whole | None = None
    club: Club | None = None
    fixture: Fixture | None = None
    unscored: Whole = 0
    recount: bool = False


class Round(Fields):
    palifico: bool
    commitment: str
    bids: tuple[Bid, ...]
    reveal: Reveal


class RecordSeat(Fields):
    id: Whole
    name: str
    bot: str | None
    colour: Whole
    place: int | None
    left: bool = False
    character: str | None = None
    emblem: Whole | None = None


class GameSummary(Fields):
    rules: Options
    seats: tuple[RecordSeat, ...]
    winners: tuple[int, ...]
    rounds: Whole
