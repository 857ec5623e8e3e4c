"""One game as arrays, so that JAX can play thousands at once. The rules come from a rulebook."""

from typing import NamedTuple, TypeVar

import jax
import jax.numpy as jnp
import numpy as np

from liars_dice.bots.master.arrays import CLOSED, Array
from liars_dice.bots.master.position import BIDS_RECALLED, Position
from liars_dice.bots.master.records import FADE, TRAITS, ShownMove, marks, readings
from liars_dice.engine.rules import FACES, MAX_DICE

from .rulebook import BIDDER, BYSTANDER, CALLER, Rulebook, bidding_tables

Tree = TypeVar("Tree")


class Move(NamedTuple):
    """A count of 0 is a call: Liar, unless `exact`."""

    bid_count: Array
    suit: Array
    exact: Array


class Standing(NamedTuple):
    """What carries over from round to round. All but the last two are by seat."""

    dice: Array
    lost: Array
    had_palifico: Array
    record: Array
    round: Array
    palifico: Array


class Table(NamedTuple):
    """The fields after `cups` are as in a `Position`."""

    game: Standing
    cups: Array
    """By seat and face, the number rolled."""
    seat: Array
    readings: Array
    named: Array
    claimed: Array
    counts: Array
    suits: Array
    opening_suit: Array
    turn: Array


class Outcome(NamedTuple):
    """Where a call leaves the game."""

    game: Standing
    opener: Array
    over: Array
    rewards: Array


def either(flag: Array, if_set: Tree, otherwise: Tree) -> Tree:
    chosen: Tree = jax.tree.map(lambda a, b: jnp.where(flag, a, b), if_set, otherwise)
    return chosen


def new_game(book: Rulebook, seated: Array) -> Standing:
    zeros = jnp.zeros(len(seated), int)
    record = jnp.zeros((len(seated), 2, len(TRAITS)))
    return Standing(seated * book.dice, zeros, zeros > 0, record, jnp.int32(0), jnp.bool_(False))


def roll(dice: Array, luck: Array) -> Array:
    """Each seat's cup, read off the digits in base six of its one random number from 0 to 1."""
    digits = (luck[:, None] * 6.0 ** np.arange(1, MAX_DICE + 1)).astype(int) % 6
    faces = jnp.where(np.arange(MAX_DICE) < dice[:, None], digits, -1)
    return sum(faces[:, die, None] == np.arange(6) for die in range(MAX_DICE))


def deal(game: Standing, opener: Array, cups: Array) -> Table:
    by_face, latest = jnp.zeros((len(cups), len(FACES)), int), jnp.zeros(BIDS_RECALLED, int)
    faded, zero = game._replace(record=FADE * game.record), jnp.int32(0)
    return Table(
        faded, cups, opener, readings(game.record), by_face, by_face, latest, latest, zero, zero
    )


def counting(book: Rulebook, table: Table, cup: Array) -> Array:
    """The dice in this cup that count for each suit."""
    return (book.counted[table.game.palifico.astype(int)] * cup).sum(axis=1)


def position(book: Rulebook, table: Table) -> Position:
    game, seat, opened = table.game, table.seat, table.turn > 0
    palifico, total, seats = game.palifico.astype(int), game.dice.sum(), (game.dice > 0).sum()
    way = book.bidding[palifico, (game.dice[seat] == 1).astype(int)]
    openings, raises = map(jnp.asarray, bidding_tables())
    ranges = jnp.where(
        opened, raises[way, table.counts[0], table.suits[0]], openings[way, seats, total]
    ).astype(int)
    is_open = ranges[0] <= total
    may_call_exact = opened & book.exact[palifico, seats]
    right_exact = book.losses[1, (game.lost[seat] > 0).astype(int), MAX_DICE]
    return Position(
        rule_flags=book.flags,
        palifico=game.palifico,
        may_call_exact=may_call_exact,
        exact_pays=may_call_exact & right_exact.any(),
        held=counting(book, table, table.cups[seat]),
        wild=book.wild[palifico],
        lowest=jnp.where(is_open, ranges[0], CLOSED),
        highest=jnp.minimum(ranges[1], total) * is_open,
        seat=seat,
        next_seat=_first_with_dice(game.dice, seat + 1, 1),
        previous_seat=_first_with_dice(game.dice, seat - 1, -1),
        dice=game.dice,
        readings=table.readings,
        named=table.named,
        claimed=table.claimed,
        counts=table.counts,
        suits=table.suits,
        opening_suit=table.opening_suit,
        turn=table.turn,
    )


def play(book: Rulebook, table: Table, at: Position, move: Move) -> tuple[Table, Outcome]:
    """The table after the move if it is a bid, and its outcome if it is a call."""
    mover = jnp.arange(len(at.dice)) == at.seat
    dice = at.dice[at.seat], at.dice.sum()
    shown = ShownMove(at.held, at.wild, at.lowest, *dice, at.counts[0], at.suits[0], *move[:2])
    record = table.game.record + mover[:, None, None] * marks(jnp, shown)
    table = table._replace(game=table.game._replace(record=record))
    named = mover[:, None] & (move.suit % 6 == np.arange(6))
    after_bid = table._replace(
        seat=at.next_seat,
        named=table.named + named,
        claimed=jnp.where(named, move.bid_count, table.claimed),
        counts=jnp.append(move.bid_count, table.counts[:-1]),
        suits=jnp.append(move.suit, table.suits[:-1]),
        opening_suit=jnp.where(table.turn == 0, move.suit, table.opening_suit),
        turn=table.turn + 1,
    )
    return after_bid, _call(book, table, at, move.exact.astype(int))


def surplus_index(found: Array, count: Array) -> Array:
    return jnp.clip(found - count, -MAX_DICE, MAX_DICE) + MAX_DICE


def losses(
    book: Rulebook, game: Standing, bidder: Array, caller: Array, call: Array | int, surplus: Array
) -> Array:
    """What each seat loses. `surplus` is an index, or a row of them for a row of answers."""
    by_role = book.losses[call, (game.lost[caller] > 0).astype(int), surplus][..., None]
    seats = jnp.arange(len(game.dice))
    others = jnp.where(seats == caller, by_role[..., CALLER, :], by_role[..., BYSTANDER, :])
    return jnp.minimum(jnp.where(seats == bidder, by_role[..., BIDDER, :], others), game.dice)


def rewards(book: Rulebook, game: Standing, lost: Array) -> Array:
    """For each seat, its rivals' mean loss less its own.

    Where a call can cost several dice they are scaled down, so that all rules weigh alike.
    """
    rivals = (lost.sum(axis=-1, keepdims=True) - lost) / ((game.dice > 0).sum() - 1)
    return (rivals - lost) / jnp.sqrt(book.losses[0, 0, 0, BIDDER].astype(float))


def _call(book: Rulebook, table: Table, at: Position, call: Array) -> Outcome:
    game = table.game
    found = counting(book, table, table.cups.sum(axis=0))[at.suits[0]]
    surplus = surplus_index(found, at.counts[0])
    lost = losses(book, game, at.previous_seat, at.seat, call, surplus)
    dice = game.dice - lost * book.loses_dice
    seats = (dice > 0).sum()
    opener = jnp.where(book.caller_opens[call, surplus], at.seat, at.previous_seat)
    opener = _first_with_dice(dice, opener, 1)
    fell = (dice < game.dice) & (dice == 1) & ~game.had_palifico
    palifico = book.palifico[fell[opener].astype(int), seats]
    had_palifico = game.had_palifico | (palifico & (jnp.arange(len(dice)) == opener))
    after = Standing(dice, game.lost + lost, had_palifico, game.record, game.round + 1, palifico)
    over = (seats == 1) | (after.lost.max() >= book.last_loss)
    return Outcome(after, opener, over, rewards(book, game, lost))


def _first_with_dice(dice: Array, start: Array, direction: int) -> Array:
    size = len(dice)
    distance = jnp.where(dice > 0, (jnp.arange(size) - start) * direction % size, size).min()
    return (start + direction * distance) % size
