"""Scoring the race, in which everyone keeps their dice and points are good."""

from collections.abc import Iterable

from .bids import Call
from .player import Player
from .reveal import Change, Guess

SHOWDOWN_WON = 2
EXACT_CALL = 3
RIGHT_GUESS = 1


def race_points(
    players: tuple[Player, ...],
    bidder: int,
    caller: int,
    call: Call,
    surplus: int,
    guesses: Iterable[Guess],
) -> tuple[Change, ...]:
    """`surplus` is the dice found, less the count bid. No score falls below zero."""
    if call == "exact":
        gains = {caller: -1 if surplus else EXACT_CALL}
    else:
        lie = surplus < 0
        winner, loser = (caller, bidder) if lie else (bidder, caller)
        gains = {guess.seat: RIGHT_GUESS for guess in guesses if guess.lie == lie}
        gains |= {winner: SHOWDOWN_WON, loser: -1}
    changes = (Change(p.seat, max(gains.get(p.seat, 0), -p.points)) for p in players)
    return tuple(change for change in changes if change.delta)
