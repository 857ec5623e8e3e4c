"""What a socket is shown. Built field by field: only `private_view` shows a hidden die."""

from collections.abc import Callable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from ..bots.characters import Character
from ..bots.levels import Level
from ..engine.bids import Bid, Legal, Raise
from ..engine.counting import has_wild_ones, wild_for
from ..engine.game import Game, legal
from ..engine.odds import bid_odds, exact_odds
from ..engine.player import Player
from ..engine.raising import has_zhai_bids
from ..engine.reveal import Cup, Reveal
from ..engine.rules import FACES, Rules
from .address import address_in_use
from .club import Club
from .room import Claim, Knock, Notice, Phase, Room, Seat, Speed, Waiting


class SeatState(Struct, gc=False):
    id: int
    name: str
    bot: Level | None
    dice: int
    online: bool
    place: int | None
    device: str | None
    colour: int
    wins: int
    stand_in: bool
    moved: bool
    points: int
    character: Character | None
    emblem: int | None


class Watcher(Struct, gc=False):
    device: str
    tv: bool


class TakeoverState(Struct, gc=False):
    device: str
    due_in_ms: int


class ClubState(Struct, gc=False):
    name: str
    invite: str | None
    host_wanted: bool


class LentSeat(Struct, gc=False):
    seat: int
    owner: str


class TableState(Struct, gc=False, omit_defaults=True):
    host: str
    turn_seconds: int
    speed: Speed
    show_odds: bool
    locked: bool
    paused: bool
    watchers: list[Watcher]
    waiting: tuple[Waiting, ...]
    claims: tuple[Claim, ...]
    notices: tuple[Notice, ...]
    opener: int | None
    hints: bool
    max_seats: int
    takeover: TakeoverState | None
    club: ClubState | None
    knocks: tuple[Knock, ...] = ()
    loans: list[LentSeat] = []
    address: str | None = None
    tournament: str | None = None


class GameState(Struct, gc=False):
    number: int
    round: int
    turn: int
    to_move: int | None
    palifico: bool
    wild: bool
    bids: tuple[Bid, ...]
    legal: Legal | None
    commitment: str
    reveal: Reveal | None
    ready: tuple[int, ...]
    due_in_ms: int | None
    winners: tuple[int, ...]
    caller: int | None
    guessed: list[int]


class PlayState(Struct, tag="state", gc=False):
    """The public fields that every `state` has, even for a socket that asks for changes only."""

    version: int
    code: str
    phase: Phase
    available: bool
    game: GameState | None


class You(Struct, gc=False):
    host: bool
    seats: list[int]
    hand: Cup | None
    device: str
    odds: dict[int, list[float]] | None
    zhai_odds: dict[int, list[float]] | None
    exact_odds: float | None
    organiser: bool


class State(PlayState, tag="state"):
    rules: Rules
    table: TableState
    seats: list[SeatState]
    you: You


class Private(Struct, frozen=True, gc=False):
    """All that every socket's `You` is made from. It is never sent."""

    host: str
    club: Club | None
    seats: tuple[Seat, ...]
    hidden_cups: tuple[Cup, ...] = ()
    odds_for: Game | None = None
    """Set only while odds are shown, as nothing else in `You` changes with each bid."""


class Countdowns(Struct, gc=False):
    """The waits that players are shown. They change without a commit."""

    play_ms: int | None = None
    takeover: TakeoverState | None = None


def play_state(room: Room, due_in_ms: int | None, available: bool) -> PlayState:
    game = _game_state(room, room.game, due_in_ms) if room.game else None
    return PlayState(room.version, room.code, room.phase, available, game)


def table_state(room: Room, here: Mapping[str, bool], takeover: TakeoverState | None) -> TableState:
    seated = {seat.device for seat in room.seats}
    if room.fixture:  # A whole hall may be watching, and there is no host to need the list.
        here = {}
    return TableState(
        host=room.host,
        turn_seconds=room.turn_seconds,
        speed=room.speed,
        show_odds=room.show_odds,
        locked=room.locked,
        paused=room.paused_at is not None,
        watchers=[Watcher(device, tv) for device, tv in here.items() if device not in seated],
        waiting=room.waiting,
        claims=room.claims,
        notices=room.notices,
        opener=room.opener if room.opener is not None and room.seat(room.opener) else None,
        hints=room.hints,
        max_seats=room.max_seats,
        takeover=takeover,
        club=ClubState(room.club.name, None, room.host_left) if room.club else None,
        knocks=room.knocks,
        loans=[LentSeat(loan.seat, loan.owner) for loan in room.loans],
        address=address_in_use(room),
        tournament=room.fixture.tournament if room.fixture else None,
    )


def with_invitation(table: TableState, club: Club) -> TableState:
    """A club's table for those who may see the key in its link."""
    return replace(table, club=table.club and replace(table.club, invite=club.invite))


def may_see_invitation(private: Private, device: str, invite: str | None) -> bool:
    """A guess at the code must not earn the key, so a guest gets it by playing a game."""
    if (club := private.club) is None:
        return False
    return invite == club.invite or device in club.members or device in club.organisers


def seat_states(
    seats: tuple[Seat, ...],
    players: tuple[Player, ...] | None,
    rules: Rules,
    here: Mapping[str, bool],
    dormant: tuple[str, ...] = (),
) -> list[SeatState]:
    players = players or tuple(Player(seat.id, rules.dice) for seat in seats)
    return [
        SeatState(
            id=seat.id,
            name=seat.name,
            bot=seat.bot,
            dice=player.dice,
            online=seat.bot is not None or (seat.device in here and seat.device not in dormant),
            place=player.place,
            device=seat.device,
            colour=seat.colour,
            wins=seat.wins,
            stand_in=seat.stand_in,
            moved=seat.moved,
            points=player.points,
            character=seat.character,
            emblem=seat.emblem,
        )
        for seat, player in zip(seats, players, strict=True)
    ]


def private_of(room: Room) -> Private:
    game = room.game
    if game is None or game.reveal is not None:
        return Private(room.host, room.club, room.seats)
    odds_for = game if room.show_odds else None
    return Private(room.host, room.club, room.seats, game.cups, odds_for)


def private_view(private: Private, device: str, tv: bool, peeked: int | None) -> You:
    """`peeked` is the seat that this socket has peeked at in this turn."""
    seats = [seat.id for seat in private.seats if seat.device == device]
    seat = seats[0] if len(seats) == 1 else peeked
    organiser = private.club is not None and device in private.club.organisers
    you = You(device == private.host, seats, None, device, None, None, None, organiser)
    if seat in seats and not tv:
        for cup in private.hidden_cups:
            if cup.seat == seat:
                you.hand = cup
    if you.hand is not None and (game := private.odds_for) is not None:
        you.odds = _odds(game, you.hand, zhai=False)
        if has_zhai_bids(game.rules, game.palifico):
            you.zhai_odds = _odds(game, you.hand, zhai=True)
        if game.bids:
            you.exact_odds = _chance(exact_odds, game, you.hand, game.bids[-1].move)
    return you


def _game_state(room: Room, game: Game, due_in_ms: int | None) -> GameState:
    return GameState(
        number=room.games,
        round=game.round,
        turn=room.turn,
        to_move=game.to_move,
        palifico=game.palifico,
        wild=has_wild_ones(game.rules, game.palifico),
        bids=game.bids,
        legal=legal(game) if game.to_move is not None else None,
        commitment=game.commitment,
        reveal=game.reveal,
        ready=room.ready,
        due_in_ms=due_in_ms,
        winners=game.winners,
        caller=game.caller,
        guessed=[guess.seat for guess in game.guesses],
    )


def _odds(game: Game, hand: Cup, zhai: bool) -> dict[int, list[float]]:
    counts = range(1, game.total_dice + 1)
    return {
        face: [_chance(bid_odds, game, hand, Raise(count, face, zhai)) for count in counts]
        for face in FACES
    }


def _chance(odds: Callable[..., float], game: Game, hand: Cup, bid: Raise) -> float:
    """Worked out from this hand alone. Only a certainty is shown as 0 or 1."""
    wild = wild_for(game.rules, game.palifico, bid)
    chance = odds(hand.faces, game.total_dice, bid.count, bid.face, wild)
    return chance if chance in (0, 1) else min(max(round(chance, 4), 0.0001), 0.9999)
