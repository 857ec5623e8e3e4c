"""Each player's record: how they bid and called, judged by the cups that were then shown."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...engine.bids import Raise
from ...engine.counting import has_wild_ones, matching
from ...engine.raising import legal_moves
from ...engine.reveal import Round
from ...engine.rules import FACES, Rules
from .batch import CLOSED, Flags, Floats, Ints, at_least, doubled_faces, shares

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
FADE = 0.88
"""What is left of a record after each round, so that a change of style shows."""
ROUNDS_RECALLED = 24
PRIOR_MOVES = 2


class Moves(NamedTuple):
    """Moves beside the dice that they were made on. A call, or no bid, is count 0, face 0."""

    held: Ints
    """The mover's dice that count for each face."""
    dice: Ints
    total: Ints
    wild: Flags
    lowest: Ints
    standing_count: Ints
    standing_face: Ints
    bid_count: Ints
    bid_face: Ints


def marks(moves: Moves) -> Floats:
    """What each move adds to its maker's record: for each trait a sum, and a number of cases."""
    rows = np.arange(len(moves.bid_count))
    doubled, unseen = doubled_faces(moves.wild), moves.total - moves.dice
    made, faced = (rows, moves.bid_face - 1), (rows, moves.standing_face - 1)
    bid, opening = moves.bid_count > 0, moves.standing_count == 0
    same = bid & (moves.bid_face == moves.standing_face)

    held = moves.held[made]
    backing = (held - moves.dice * shares(doubled[made])) * 2 / np.sqrt(moves.dice)
    safest = at_least(moves.lowest - moves.held, unseen[:, None], doubled).max(axis=1)
    risk = safest - at_least(moves.bid_count - held, unseen, doubled[made])
    standing = at_least(moves.standing_count - moves.held[faced], unseen, doubled[faced])
    traits = (
        (backing, opening),
        (backing, bid & ~opening & ~same),
        (backing, same),
        (2.0 * (held == moves.held.max(axis=1)) - 1, bid & ~same),
        (2.0 * (risk < 0.01) - 1, bid),
        (4 * risk - 0.5, bid),
        (2.0 * (moves.bid_count > moves.lowest[made]) - 0.5, bid & ~opening),
        (1 - 2 * at_least(moves.bid_count, moves.total, doubled[made]) ** 4, opening),
        (2.0 * ~bid - 0.5, ~opening & (standing > 0.45) & (standing < 0.9)),
        (2.0 * ~bid - 1, ~opening & (standing <= 0.45)),
        (1.0, True),
    )
    out = np.empty((len(rows), 2, len(TRAITS)), np.float32)
    for trait, (value, applies) in enumerate(traits):
        out[:, 0, trait] = value * applies
        out[:, 1, trait] = applies
    return out


def readings(record: Floats) -> Floats:
    """Summed marks as a mean for each trait, drawn towards 0 while the cases are few."""
    return record[..., 0, :] / (record[..., 1, :] + PRIOR_MOVES)


@lru_cache(maxsize=256)
def read_rounds(rules: Rules, rounds: tuple[Round, ...]) -> dict[int, Floats]:
    """The readings of every seat that has moved in these rounds."""
    if not rounds:
        return {}
    seats = list(dict.fromkeys(cup.seat for past in rounds for cup in past.reveal.cups))
    played = [_moves_in(rules, past) for past in rounds]
    table = np.concatenate(played)
    seat, dice, total, wild, standing_count, standing_face, count, face = table.T[:8]
    held, lowest = table[:, 8:14], table[:, 14:]
    moves = Moves(held, dice, total, wild > 0, lowest, standing_count, standing_face, count, face)

    age = np.repeat(np.arange(len(rounds))[::-1], [len(part) for part in played])
    weights = (np.array(seats)[:, None] == seat) * FADE**age
    return dict(zip(seats, readings(np.tensordot(weights, marks(moves), 1)), strict=True))


@lru_cache(maxsize=2048)
def _moves_in(rules: Rules, past: Round) -> Ints:
    hands = {cup.seat: cup.faces for cup in past.reveal.cups}
    total, wild = sum(map(len, hands.values())), has_wild_ones(rules, past.palifico)
    made = [(bid.seat, bid.count, bid.face) for bid in past.bids] + [(past.reveal.caller, 0, 0)]
    rows, standing = [], (0, 0)
    for seat, count, face in made:
        hand, faced = hands[seat], Raise(*standing) if any(standing) else None
        legal = legal_moves(rules, past.palifico, faced, len(hand), total, len(hands))
        held = [matching(hand, each, wild) for each in FACES]
        lowest = [legal.min_count.get(each, CLOSED) for each in FACES]
        rows.append((seat, len(hand), total, wild, *standing, count, face, *held, *lowest))
        standing = count, face
    return np.array(rows)
