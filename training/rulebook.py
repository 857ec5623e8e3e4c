"""The rules as lookup tables, filled in by asking the engine. A test holds them to it."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from liars_dice.bots.master.arrays import MAX_TABLE_DICE, SUITS, Array, count_ranges, raise_of
from liars_dice.bots.master.position import rule_flags
from liars_dice.engine.bids import Bid, Call, Raise
from liars_dice.engine.counting import matching, wild_for
from liars_dice.engine.opening import is_palifico, next_opener
from liars_dice.engine.player import Player
from liars_dice.engine.raising import legal_moves
from liars_dice.engine.reveal import Change, Reveal
from liars_dice.engine.rules import FACES, MAX_DICE, MAX_SEATS, OPTIONS, Rules, change_rules
from liars_dice.engine.settlement import losses, settle

BIDDER, CALLER, BYSTANDER = ROLES = range(3)
CALLS: tuple[Call, ...] = ("liar", "exact")
SURPLUSES = range(-MAX_DICE, MAX_DICE + 1)
"""The dice found, less the count bid. Nobody can lose more than a cupful."""
NO_YES = (False, True)
SEAT_COUNTS = range(MAX_SEATS + 1)
COUNTS = range(MAX_TABLE_DICE + 1)

# Each way of bidding: the rules, whether the round is palifico, and the bidder's dice.
_BIDDINGS = [
    *(
        (change_rules(Rules(), {"ones": ones, "raises": raises}), False, 2)
        for ones, raises in product(OPTIONS["ones"], OPTIONS["raises"])
    ),
    *(
        (change_rules(Rules(), {"palifico": palifico}), True, dice)
        for palifico, dice in product(OPTIONS["palifico"], (1, 2))
    ),
]


class Bidding(NamedTuple):
    """The lowest and highest count of each suit. All games share these, as they are large."""

    openings: Array
    """By way of bidding, seats with dice, and dice in play."""
    raises: Array
    """By way of bidding, and the standing count and suit, with the most dice there can be."""


class Rulebook(NamedTuple):
    """The tables for one set of rules."""

    dice: Array
    flags: Array
    bidding: Array
    """The way of bidding, by palifico and whether the seat has one die."""
    wild: Array
    """By palifico and suit."""
    counted: Array
    """Whether a die counts, by palifico, suit and the die's face."""
    exact: Array
    """Whether it may be called, by palifico and seats with dice."""
    losses: Array
    """By call, whether the caller has lost anything so far, surplus and role."""
    loses_dice: Array
    last_loss: Array
    """The points at which the game ends, or more than can be lost if it is played for dice."""
    caller_opens: Array
    """By call and surplus."""
    palifico: Array
    """By whether the opener has just fallen to one die for the first time, and seats with dice."""


@cache
def bidding_tables() -> Bidding:
    def ranges(way: int, standing: Raise | None, total: int, seats: int) -> Array:
        rules, palifico, dice = _BIDDINGS[way]
        return count_ranges(legal_moves(rules, palifico, standing, dice, total, seats))

    def opening(way: int, seats: int, total: int) -> Array:
        return ranges(way, None, total, seats)

    def raising(way: int, count: int, suit: int) -> Array:
        return ranges(way, raise_of(count, suit), MAX_TABLE_DICE, MAX_SEATS)

    ways = range(len(_BIDDINGS))
    return Bidding(
        _table(opening, ways, SEAT_COUNTS, COUNTS), _table(raising, ways, COUNTS, range(len(SUITS)))
    )


@cache
def rulebook(rules: Rules) -> Rulebook:
    def bidding(palifico: bool, one_die: bool) -> int:
        if palifico:
            return _BIDDINGS.index((Rules(palifico=rules.palifico), True, 2 - one_die))
        return _BIDDINGS.index((Rules(ones=rules.ones, raises=rules.raises), False, 2))

    def counted(palifico: bool, suit: Raise, face: int) -> int:
        return matching((face,), suit.face, wild_for(rules, palifico, suit))

    def exact(palifico: bool, seats: int) -> bool:
        return legal_moves(rules, palifico, Raise(1, 2), 1, MAX_TABLE_DICE, seats).exact

    def lost(call: Call, has_lost: bool, surplus: int) -> list[int]:
        players = tuple(Player(role, MAX_DICE) for role in ROLES)
        if has_lost and call == "exact":
            players = (
                players[BIDDER],
                Player(CALLER, rules.dice - 1, points=1),
                players[BYSTANDER],
            )
        by_role = losses(rules, players, BIDDER, CALLER, call, surplus)
        return [by_role.get(role, 0) for role in ROLES]

    def caller_opens(call: Call, surplus: int) -> bool:
        return next_opener(rules, _one_die_each(2), _reveal(call, surplus)) == CALLER

    def palifico(fell: bool, seats: int) -> bool:
        return is_palifico(rules, _one_die_each(seats), _reveal("liar", 0, -fell), CALLER)

    loses_dice = bool(settle(rules, _one_die_each(2), {CALLER: 1}).changes)
    return Rulebook(
        dice=np.int32(rules.dice),
        flags=np.array(rule_flags(rules)),
        bidding=_table(bidding, NO_YES, NO_YES),
        wild=_table(lambda palifico, suit: wild_for(rules, palifico, suit), NO_YES, SUITS) > 0,
        counted=_table(counted, NO_YES, SUITS, FACES),
        exact=_table(exact, NO_YES, SEAT_COUNTS) > 0,
        losses=_table(lost, CALLS, NO_YES, SURPLUSES),
        loses_dice=np.bool_(loses_dice),
        last_loss=np.int32(MAX_DICE + 1 if loses_dice else rules.points),
        caller_opens=_table(caller_opens, CALLS, SURPLUSES) > 0,
        palifico=_table(palifico, NO_YES, SEAT_COUNTS) > 0,
    )


def rulebooks(rules: Sequence[Rules]) -> Rulebook:
    """The tables of many sets of rules, a row for each."""
    return Rulebook._make(map(np.stack, zip(*map(rulebook, rules), strict=True)))


def _table(entry: Callable[..., Any], *axes: Sequence[Any]) -> Array:
    entries = np.array([entry(*index) for index in product(*axes)], np.int8)
    return entries.reshape(*map(len, axes), *entries.shape[1:])


def _one_die_each(seats: int) -> tuple[Player, ...]:
    return tuple(Player(seat, 1) for seat in range(seats))


def _reveal(call: Call, surplus: int, change: int = 0) -> Reveal:
    bid = Bid(BIDDER, MAX_DICE, 2)
    return Reveal(call, CALLER, bid, bid.count + surplus, (), (Change(CALLER, change),), "")
