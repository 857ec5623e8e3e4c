"""Each player's record: how they bid and called, judged by the cups that were then shown."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...engine.counting import matching, wild_for
from ...engine.raising import legal_moves
from ...engine.reveal import Round
from ...engine.rules import Rules
from .arrays import SUITS, Array, Namespace, at_least, count_ranges, shares, suit_of

TRAITS = (
    "backing of openings",
    "backing of changes of face",
    "backing of raises on the same face",
    "bids on the best face",
    "safest raises",
    "risk taken",
    "jumps",
    "boldness of openings",
    "calls of likely bids",
    "calls of unlikely bids",
    "moves seen",
)
FADE = 0.9
"""What is left of a record after each round, so that a change of style shows."""
ROUNDS_RECALLED = 32
PRIOR_MOVES = 2


class ShownMove(NamedTuple):
    """A move beside the dice that it was made on, or a row each of many such moves."""

    held: Array
    """This and the next two are by suit."""
    wild: Array
    lowest: Array
    dice: Array
    total: Array
    standing_count: Array
    """0 at the opening."""
    standing_suit: Array
    bid_count: Array
    """0 for a call."""
    bid_suit: Array


def marks(xp: Namespace, move: ShownMove) -> Array:
    """What a move adds to its maker's record: for each trait a sum, and a number of cases."""

    def of(suit: Array, by_suit: Array) -> Array:
        return (by_suit * (suit[..., None] == np.arange(len(SUITS)))).sum(axis=-1)

    unseen, count = move.total - move.dice, move.bid_count
    bid, opening = count > 0, move.standing_count == 0
    same = bid & ~opening & (move.bid_suit == move.standing_suit)
    held, wild = of(move.bid_suit, move.held), of(move.bid_suit, move.wild)

    backing = (held - move.dice * shares(xp, wild)) * 2 / xp.sqrt(move.dice)
    best = (move.held * (move.wild == wild[..., None])).max(axis=-1)
    safest = at_least(xp, move.lowest - move.held, unseen[..., None], move.wild).max(axis=-1)
    risk = safest - at_least(xp, count - held, unseen, wild)
    needed = move.standing_count - of(move.standing_suit, move.held)
    standing = at_least(xp, needed, unseen, of(move.standing_suit, move.wild))
    traits = (
        (backing, opening),
        (backing, bid & ~opening & ~same),
        (backing, same),
        (2.0 * (held == best) - 1, bid & ~same),
        (2.0 * (risk < 0.01) - 1, bid),
        (4 * risk - 0.5, bid),
        (2.0 * (count > of(move.bid_suit, move.lowest)) - 0.5, bid & ~opening),
        (1 - 2 * at_least(xp, count, move.total, wild) ** 4, opening),
        (2.0 * ~bid - 0.5, ~opening & (standing > 0.45) & (standing < 0.9)),
        (2.0 * ~bid - 1, ~opening & (standing <= 0.45)),
        (xp.ones_like(risk), bid | ~bid),
    )
    values, cases = (xp.stack(column, axis=-1) for column in zip(*traits, strict=True))
    return xp.stack([values * cases, cases], axis=-2)


def readings(record: Array) -> Array:
    """Summed marks as a mean for each trait, drawn towards 0 while the cases are few."""
    return record[..., 0, :] / (record[..., 1, :] + PRIOR_MOVES)


@lru_cache(maxsize=256)
def read_rounds(rules: Rules, seats: tuple[int, ...], rounds: tuple[Round, ...]) -> Array:
    """The readings of these seats, by seat and trait."""
    record = np.zeros((len(seats), 2, len(TRAITS)))
    for past in rounds:
        record = FADE * record + _marks_in(rules, seats, past)
    return readings(record)


@lru_cache(maxsize=2048)
def _marks_in(rules: Rules, seats: tuple[int, ...], past: Round) -> Array:
    hands = {cup.seat: cup.faces for cup in past.reveal.cups}
    total = sum(map(len, hands.values()))
    wild = [wild_for(rules, past.palifico, suit) for suit in SUITS]
    movers = [*(bid.seat for bid in past.bids), past.reveal.caller]
    bids = [(0, 0), *((bid.count, suit_of(bid)) for bid in past.bids), (0, 0)]
    rows = []
    for turn, (seat, standing) in enumerate(zip(movers, (None, *past.bids), strict=True)):
        hand = hands[seat]
        legal = legal_moves(rules, past.palifico, standing, len(hand), total, len(hands))
        held = [
            matching(hand, suit.face, is_wild) for suit, is_wild in zip(SUITS, wild, strict=True)
        ]
        lowest, _ = count_ranges(legal)
        rows.append((held, wild, lowest, len(hand), total, *bids[turn], *bids[turn + 1]))
    made = marks(np, ShownMove(*map(np.array, zip(*rows, strict=True))))
    return np.tensordot(np.equal.outer(seats, movers), made, 1)
