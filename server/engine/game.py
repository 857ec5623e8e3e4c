"""A whole game, hidden dice included. A move gives the next game or an error."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from .bids import Bid, Call, Legal, Move, Raise, legal_moves
from .reveal import Change, Cup, Reveal, Round, commit_to, lift_cups
from .rules import FACES, MAX_SEATS, MIN_SEATS, Rules
from .view import Player, SeatView

Roll: TypeAlias = Callable[[int], Iterable[int]]
"""Gives that many faces. It is called once for each cup, in table order."""


class IllegalMoveError(ValueError):
    """Against the rules, or not possible at this point of the game."""


class Game(Struct, frozen=True):
    rules: Rules
    players: tuple[Player, ...]
    round: int
    palifico: bool
    cups: tuple[Cup, ...]
    salt: str
    commitment: str
    to_move: int | None
    bids: tuple[Bid, ...] = ()
    reveal: Reveal | None = None
    winner: int | None = None

    def dice_of(self, seat: int) -> int:
        for player in self.players:
            if player.seat == seat:
                return player.dice
        return 0

    def hand_of(self, seat: int) -> tuple[int, ...]:
        for cup in self.cups:
            if cup.seat == seat:
                return cup.faces
        return ()


def new_game(rules: Rules, seats: Sequence[int], opener: int, roll: Roll, salt: str = "") -> Game:
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise IllegalMoveError(f"A game needs {MIN_SEATS} to {MAX_SEATS} seats.")
    if opener not in seats:
        raise IllegalMoveError("The opener must be a seat at this table.")
    players = tuple(Player(seat, rules.dice) for seat in seats)
    return _deal(rules, players, 1, False, opener, roll, salt)


def next_round(game: Game, roll: Roll, salt: str = "") -> Game:
    reveal = game.reveal
    if reveal is None or game.winner is not None:
        raise IllegalMoveError("A new round follows a call that leaves two seats with dice.")
    opener = reveal.changes[0].seat if reveal.call == "liar" else reveal.caller
    if not game.dice_of(opener):
        opener = _seat_after(game.players, opener)
    players = game.players
    palifico = (
        game.rules.palifico != "off"
        and Change(opener, -1) in reveal.changes
        and any(p.seat == opener and p.dice == 1 and not p.had_palifico for p in players)
        and sum(p.dice > 0 for p in players) >= 3
    )
    if palifico:
        players = tuple(replace(p, had_palifico=True) if p.seat == opener else p for p in players)
    return _deal(game.rules, players, game.round + 1, palifico, opener, roll, salt)


def legal(game: Game) -> Legal:
    """The moves open to the seat on turn."""
    return legal_moves(
        game.rules,
        game.palifico,
        game.bids[-1] if game.bids else None,
        game.dice_of(_on_turn(game)),
        sum([player.dice for player in game.players]),
        len(game.cups),
    )


def play(game: Game, move: Move) -> Game:
    """Make a move for the seat on turn."""
    seat, allowed = _on_turn(game), legal(game)
    if not allowed.allows(move):
        raise IllegalMoveError(_why_not(game, move, allowed))
    if isinstance(move, Raise):
        bids = (*game.bids, Bid(seat, move.count, move.face))
        return replace(game, bids=bids, to_move=_seat_after(game.players, seat))
    return _call(game, seat, move)


def seat_view(game: Game, history: tuple[Round, ...]) -> SeatView:
    """All that the seat on turn may know, built field by field."""
    seat = _on_turn(game)
    return SeatView(
        rules=game.rules,
        seat=seat,
        hand=game.hand_of(seat),
        players=game.players,
        palifico=game.palifico,
        bids=game.bids,
        legal=legal(game),
        history=history,
    )


def finished_round(game: Game) -> Round:
    if game.reveal is None:
        raise IllegalMoveError("This round is still being bid.")
    return Round(game.palifico, game.commitment, game.bids, game.reveal)


def _deal(
    rules: Rules,
    players: tuple[Player, ...],
    number: int,
    palifico: bool,
    opener: int,
    roll: Roll,
    salt: str,
) -> Game:
    cups = tuple(Cup(p.seat, tuple(sorted(roll(p.dice)))) for p in players if p.dice)
    return Game(rules, players, number, palifico, cups, salt, commit_to(cups, salt), opener)


def _call(game: Game, caller: int, call: Call) -> Game:
    reveal = lift_cups(game.rules, game.palifico, game.cups, game.bids[-1], call, caller, game.salt)
    deltas = {change.seat: change.delta for change in reveal.changes}
    dice = {p.seat: p.dice + deltas.get(p.seat, 0) for p in game.players}
    left = [seat for seat, count in dice.items() if count]
    winner = left[0] if len(left) == 1 else None

    def settled(player: Player) -> Player:
        if player.seat == winner:
            return replace(player, dice=dice[player.seat], place=1)
        if player.seat not in deltas:
            return player
        count = dice[player.seat]
        return replace(player, dice=count, place=None if count else len(left) + 1)

    players = tuple(map(settled, game.players))
    return replace(game, players=players, to_move=None, reveal=reveal, winner=winner)


def _on_turn(game: Game) -> int:
    if game.to_move is None:
        raise IllegalMoveError("The cups are up, so nobody is on turn.")
    return game.to_move


def _seat_after(players: tuple[Player, ...], seat: int) -> int:
    ring = [p.seat for p in players if p.dice or p.seat == seat]
    return ring[(ring.index(seat) + 1) % len(ring)]


def _why_not(game: Game, move: Move, allowed: Legal) -> str:
    if not isinstance(move, Raise):
        if not game.bids:
            return "There is no bid to call: the opener must bid."
        if game.rules.exact == "off":
            return "This table plays without exact calls."
        return "Calza is not allowed in a palifico round, nor when only two seats have dice."
    if move.face not in FACES:
        return "A face is from 1 to 6."
    if not 1 <= move.count <= allowed.max_count:
        return f"The count must be from 1 to {allowed.max_count}, the dice on the table."
    if move.face in allowed.min_count:
        return f"The lowest bid on {move.face}s is {allowed.min_count[move.face]}."
    if not allowed.min_count:
        return "No raise is left, so you must call."
    faces = ", ".join(f"{face}s" for face in allowed.min_count)
    return f"{move.face}s cannot be bid now. You can bid on {faces}."
