"""A whole game, hidden dice included. A move gives the next game or an error."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from .bids import Bid, Call, Legal, Move, Raise
from .counting import found_for
from .illegal import IllegalMoveError, why_not
from .opening import is_palifico, next_opener
from .player import Player, seat_after
from .race import race_points
from .raising import legal_moves
from .reveal import Change, Cup, Guess, Reveal, Round, commit_to
from .rules import MAX_SEATS, MIN_SEATS, Rules
from .settlement import after_changes, losses, placed_as_they_stand, settle
from .view import SeatView

Roll: TypeAlias = Callable[[int], Iterable[int]]
"""Gives that many faces. It is called once for each cup, in table order."""


class Game(Struct, frozen=True, omit_defaults=True):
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
    winners: tuple[int, ...] = ()
    """The seats in first place, once the game is over."""
    caller: int | None = None
    """Who has called Liar, while the other seats guess."""
    guesses: tuple[Guess, ...] = ()
    """Secret until the reveal."""

    @property
    def yet_to_guess(self) -> list[int]:
        if self.caller is None:
            return []
        done = (self.caller, self.bids[-1].seat, *(guess.seat for guess in self.guesses))
        return [player.seat for player in self.players if player.seat not in done]

    @property
    def total_dice(self) -> int:
        return sum([player.dice for player in self.players])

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
        raise IllegalMoveError("seat_count", least=MIN_SEATS, most=MAX_SEATS)
    if opener not in seats:
        raise IllegalMoveError("no_such_opener")
    players = tuple(Player(seat, rules.dice) for seat in seats)
    return _deal(rules, players, 1, False, opener, roll, salt)


def next_round(game: Game, roll: Roll, salt: str = "") -> Game:
    reveal, players = finished_round(game).reveal, game.players
    if game.winners:
        raise IllegalMoveError("game_over")
    opener = next_opener(game.rules, players, reveal)
    palifico = is_palifico(game.rules, players, reveal, opener)
    if palifico:
        players = tuple(replace(p, had_palifico=True) if p.seat == opener else p for p in players)
    return _deal(game.rules, players, game.round + 1, palifico, opener, roll, salt)


def deal_again(game: Game, roll: Roll, salt: str = "") -> Game:
    """Starts the round in play again with new dice. The same seat opens it."""
    opener = game.bids[0].seat if game.bids else _on_turn(game)
    return _deal(game.rules, game.players, game.round, game.palifico, opener, roll, salt)


def legal(game: Game) -> Legal:
    """The moves open to the seat on turn."""
    return _legal_for(game, _on_turn(game))


def play(game: Game, move: Move) -> Game:
    """Make a move for the seat on turn."""
    seat, allowed = _on_turn(game), legal(game)
    if not allowed.allows(move):
        raise why_not(game.rules, game.palifico, move, allowed)
    if isinstance(move, Raise):
        bids = (*game.bids, Bid(seat, move.count, move.face, move.zhai))
        return replace(game, bids=bids, to_move=seat_after(game.players, seat))
    if move == "liar" and game.rules.loss == "race" and len(game.players) > 2:
        return replace(game, to_move=None, caller=seat)
    return _call(game, seat, move)


def guess(game: Game, seat: int, lie: bool) -> Game:
    """The same guess again changes nothing, so that it is safe to repeat."""
    if game.caller is None:
        raise IllegalMoveError("nothing_to_guess")
    if Guess(seat, lie) in game.guesses:
        return game
    if seat in (game.caller, game.bids[-1].seat):
        raise IllegalMoveError("in_the_showdown")
    if seat not in game.yet_to_guess:
        raise IllegalMoveError("already_guessed")
    return replace(game, guesses=(*game.guesses, Guess(seat, lie)))


def lift_cups(game: Game) -> Game:
    """Ends the guessing."""
    if game.caller is None:
        raise IllegalMoveError("nothing_to_guess")
    return _call(game, game.caller, "liar")


def stop(game: Game) -> Game:
    """Ends a game at a reveal, as it stands."""
    finished_round(game)
    players = placed_as_they_stand(game.rules, game.players)
    return replace(game, players=players, winners=winners_of(players))


def seat_view(game: Game, history: tuple[Round, ...], seat: int | None = None) -> SeatView:
    """All that a seat may know, built field by field. By default, the seat on turn."""
    seat = _on_turn(game) if seat is None else seat
    return SeatView(
        rules=game.rules,
        seat=seat,
        hand=game.hand_of(seat),
        players=game.players,
        palifico=game.palifico,
        bids=game.bids,
        legal=_legal_for(game, seat),
        history=history,
    )


def finished_round(game: Game) -> Round:
    if game.reveal is None:
        raise IllegalMoveError("round_not_over")
    return Round(game.palifico, game.commitment, game.bids, game.reveal)


def winners_of(players: tuple[Player, ...]) -> tuple[int, ...]:
    return tuple([player.seat for player in players if player.place == 1])


def _legal_for(game: Game, seat: int) -> Legal:
    own = total = 0
    for player in game.players:
        total += player.dice
        if player.seat == seat:
            own = player.dice
    standing = game.bids[-1] if game.bids else None
    return legal_moves(game.rules, game.palifico, standing, own, total, len(game.cups))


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
    rules, bid = game.rules, game.bids[-1]
    found = found_for(rules, game.palifico, bid, game.cups)
    seats = [player.seat for player in game.players]
    guesses = tuple(sorted(game.guesses, key=lambda guess: seats.index(guess.seat)))
    changes: tuple[Change, ...] = ()
    if rules.loss == "race":
        points = race_points(game.players, bid.seat, caller, call, found - bid.count, guesses)
        players = after_changes(rules, game.players, changes, points)
    else:
        lost = losses(rules, game.players, bid.seat, caller, call, found - bid.count)
        players, changes, points = settle(rules, game.players, lost)
    reveal = Reveal(call, caller, bid, found, game.cups, changes, game.salt, points, guesses)
    game = replace(game, to_move=None, caller=None, guesses=())
    return replace(game, players=players, reveal=reveal, winners=winners_of(players))


def _on_turn(game: Game) -> int:
    if game.to_move is None:
        raise IllegalMoveError("nobody_on_turn")
    return game.to_move
