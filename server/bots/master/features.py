"""What Master's network is told of a position, and the moves that it chooses among."""

from typing import NamedTuple

import numpy as np

from .batch import ALL_FACES, CLOSED, Flags, Floats, Ints, at_least, doubled_faces, shares
from .position import Position

STEPS = 4
"""The counts on offer for each face: the lowest, and three that are worth jumping to."""
LIAR = 6 * STEPS
EXACT = LIAR + 1
CHOICES = EXACT + 1


class Menu(NamedTuple):
    """The choices at each table: `STEPS` raises for each face, then Liar, then exact."""

    order: Ints
    """Faces less one: that of the standing bid, then the best held first. Faces that play the
    same part thus meet the same weights, whatever their number."""
    counts: Ints
    """By place in `order`, and step."""
    allowed: Flags

    def arrange(self, by_face: np.ndarray) -> np.ndarray:
        return np.asarray(by_face[np.arange(len(self.order))[:, None], self.order])

    def bids(self, choice: Ints) -> tuple[Ints, Ints]:
        """The count and the face of each choice, both 0 for a call."""
        rows, bid = np.arange(len(choice)), choice < LIAR
        place, step = np.divmod(choice * bid, STEPS)
        return self.counts[rows, place, step] * bid, (self.order[rows, place] + 1) * bid


def menu_of(at: Position) -> Menu:
    rows = np.arange(len(at.turn))
    total = at.dice.sum(axis=1)
    doubled = doubled_faces(at.wild)
    standing = at.faces[:, :1] == ALL_FACES
    rank = 1000 * standing + 10 * at.held + ALL_FACES - 100 * (at.wild[:, None] & ~doubled)
    order = np.argsort(-rank, axis=1)

    expected = total[:, None] * shares(doubled)
    modest = (expected - 0.65 * np.sqrt(expected)).astype(np.int64)
    counts = np.maximum(at.lowest + 1, modest)[:, :, None] + np.arange(-1, STEPS - 1)
    counts[:, :, 0] = at.lowest
    counts = counts[rows[:, None], order]

    allowed = np.empty((len(rows), CHOICES), bool)
    # Where the seat's own dice settle the standing bid, the wrong answers are left off.
    needed = at.counts[:, 0] - at.held[rows, at.faces[:, 0] - 1]
    possible = needed <= total - at.dice[:, 0]
    allowed[:, :LIAR] = counts.reshape(-1, LIAR) <= (total * possible)[:, None]
    allowed[:, LIAR] = (needed > 0) | (at.lowest.min(axis=1) == CLOSED)
    allowed[:, EXACT] = at.may_call_exact & (needed >= 0) & possible
    return Menu(order, counts, allowed)


def features(at: Position, menu: Menu) -> Floats:
    rows = np.arange(len(at.turn))
    seats, total = np.count_nonzero(at.dice, axis=1), at.dice.sum(axis=1)
    own, after, before = at.dice[:, 0], at.dice[:, 1], at.dice[rows, seats - 1]
    unseen = total - own
    count, bid_made = at.counts[:, 0], at.turn > 0
    standing = rows, at.faces[:, 0] - 1
    doubled = at.wild & (at.faces[:, 0] > 1)
    needed = count - at.held[standing]
    odds = at_least(needed, unseen, doubled)
    expected = unseen * shares(doubled)
    columns = (
        *(at.wild, at.aces, at.palifico, at.spot_on, at.may_call_exact, at.exact_pays),
        *(own / 3, own == 1, own == 2, own == 3, after / 3, after == 1, after == 2, after == 3),
        *(before / 3, before == 1, np.log(total) - 2, own / total, seats / 4, seats == 2),
        *(seats == 3, at.turn == 0, at.turn == 1, at.turn == 2, at.turn == 3),
        *(np.minimum(at.turn / seats, 3), at.turn % seats == 0),
        bid_made * odds,
        bid_made * at_least(needed - 1, unseen - 1, doubled),
        bid_made * at_least(count, total, doubled),
        bid_made * 3 * (odds - at_least(needed + 1, unseen, doubled)),
        bid_made * _within(2, (needed - expected) / np.sqrt(expected)),
        *(needed == 1, needed == 2, needed == 3, count == 1, count == 2, count / total),
        *(_within(2, (at.counts[:, :-1] - at.counts[:, 1:]) / 2).T),
    )
    parts = (
        _face_features(at, menu, seats, total),
        np.array(columns, np.float32).T,
        at.readings[:, 0],
        at.readings[:, 1],
        at.readings[rows, seats - 1],
    )
    return np.concatenate(parts, axis=1)


def _face_features(at: Position, menu: Menu, seats: Ints, total: Ints) -> Floats:
    rows = np.arange(len(seats))
    faces = menu.order + 1
    doubled = at.wild[:, None] & (faces > 1)
    held, lowest, jump = menu.arrange(at.held), menu.counts[:, :, 0], menu.counts[:, :, 1]
    unseen = (total - at.dice[:, 0])[:, None]
    expected = unseen * shares(doubled)

    # Who named each face, summed over the rivals: plainly, and by how well they back their bids.
    credit = np.empty((len(rows), 2, at.dice.shape[1] - 1), np.float32)
    credit[:, 0] = 0.5
    credit[:, 1] = (at.readings[:, 1:, 0] + at.readings[:, 1:, 1] + at.readings[:, 1:, 3]) / 3
    hearsay = credit @ np.sqrt(at.named[:, 1:])
    columns = (
        *(held / 2, held == 0, held >= 2, faces / 6, faces == 1),
        *(lowest == CLOSED, lowest == at.counts[:, :1]),
        at_least(lowest - held, unseen, doubled),
        at_least(jump - held, unseen, doubled),
        at_least(lowest, total[:, None], doubled),
        _within(3, (lowest - held - expected) / np.sqrt(expected)) / 2,
        np.sqrt(menu.arrange(at.named[:, 0])),
        np.sqrt(menu.arrange(at.named[:, 1])),
        np.sqrt(menu.arrange(at.named[rows, seats - 1])),
        menu.arrange(hearsay[:, 0]),
        menu.arrange(hearsay[:, 1]),
        *(faces == at.faces[:, back, None] for back in (1, 2, 3)),
        faces == at.opening_face[:, None],
    )
    return np.concatenate(columns, axis=1, dtype=np.float32)


def _within(limit: float, values: Floats) -> Floats:
    return np.minimum(np.maximum(values, -limit), limit)
