"""Thousands of games at once, a round at a time, as arrays. A test holds it to the engine."""

from collections.abc import Sequence

import numpy as np

from liars_dice.bots.master.batch import ALL_FACES, CLOSED, Flags, Floats, Ints, doubled_faces
from liars_dice.bots.master.habits import FADE, TRAITS, Moves, marks, readings
from liars_dice.bots.master.position import BIDS_RECALLED, Position
from liars_dice.engine.rules import MAX_SEATS, Rules

SEATS = np.arange(MAX_SEATS)


def lowest_counts(
    count: Ints, face: Ints, total: Ints, wild: Flags, aces: Flags, locked: Flags
) -> Ints:
    """The lowest legal count of each face after a standing bid, which is 0, 0 if there is none.

    `wild` and `aces` hold for this round, so neither does under palifico. `locked` marks a seat
    that must keep to the face.
    """
    opening = count == 0
    lowest = count[:, None] + ((face[:, None] >= ALL_FACES) | opening[:, None])
    on_ones = aces & (face == 1)
    lowest[:, 1:] += (on_ones * (count + 1))[:, None]
    lowest[:, 0] = np.where(aces & ~on_ones, (count + 1) // 2, lowest[:, 0])
    closed = (locked & ~opening)[:, None] & (face[:, None] != ALL_FACES)
    closed[:, 0] |= wild & (opening | ~aces)
    return np.where(closed | (lowest > total[:, None]), CLOSED, lowest)


class Tables:
    """Each table keeps its rules and its number of seats from game to game.

    A round is `deal`, then `position` and `move` until no table is `bidding`, then `settle`.
    """

    def __init__(self, rules: Sequence[Rules], seats: Ints, rng: np.random.Generator) -> None:
        self.rng, self.size, self.seats = rng, len(rules), seats
        self.starting_dice = np.array([each.dice for each in rules])
        self.ones_wild = np.array([each.ones != "plain" for each in rules])
        self.ones_aces = np.array([each.ones == "aces" for each in rules])
        self.spot_on = np.array([each.exact == "spot_on" for each in rules])
        self.calza = np.array([each.exact == "calza" for each in rules])
        self.has_palifico = np.array([each.palifico != "off" for each in rules])
        self.strict = np.array([each.palifico == "strict" for each in rules])

        self.dice = np.zeros((self.size, MAX_SEATS), np.int64)
        self.had_palifico = np.zeros((self.size, MAX_SEATS), bool)
        self.records = np.zeros((self.size, MAX_SEATS, 2, len(TRAITS)), np.float32)
        self.palifico = np.zeros(self.size, bool)
        self.opener = np.zeros(self.size, np.int64)
        self.round = np.zeros(self.size, np.int64)
        self.restart(np.arange(self.size))

    def restart(self, rows: Ints) -> None:
        self.dice[rows] = (self.seats[rows, None] > SEATS) * self.starting_dice[rows, None]
        self.opener[rows] = self.rng.integers(self.seats[rows])
        for state in (self.had_palifico, self.records, self.palifico, self.round):
            state[rows] = 0

    def deal(self) -> None:
        cups = np.repeat(np.arange(self.dice.size), self.dice.ravel())
        cells = cups * 6 + self.rng.integers(6, size=len(cups))
        self.rolled = np.bincount(cells, minlength=self.dice.size * 6).reshape(self.size, -1, 6)
        self.wild = self.ones_wild & ~self.palifico
        self.held = self.rolled + self.rolled[:, :, :1] * doubled_faces(self.wild)[:, None]
        self.found = self.held.sum(axis=1)
        self.playing = np.count_nonzero(self.dice, axis=1)
        order = (SEATS - self.opener[:, None]) % MAX_SEATS + MAX_SEATS * (self.dice == 0)
        self.ring = np.argsort(order, axis=1)

        self.readings = readings(self.records) * (self.dice > 0)[:, :, None]
        self.records *= np.float32(FADE)
        self.named = np.zeros((self.size, MAX_SEATS, 6), np.float32)
        self.counts = np.zeros((self.size, BIDS_RECALLED), np.int64)
        self.faces = np.zeros_like(self.counts)
        self.opening_face = np.zeros(self.size, np.int64)
        self.changes = np.zeros_like(self.dice)
        self.turn = 0
        self.bidding: Ints = np.arange(self.size)

    def seat(self, rows: Ints, later: int = 0) -> Ints:
        """The seat on turn, or the one that moves so many turns later."""
        return np.asarray(self.ring[rows, (self.turn + later) % self.playing[rows]])

    def position(self, rows: Ints) -> Position:
        playing, column = self.playing[rows], rows[:, None]
        # Places past the last seat with dice point at seats that have none.
        present = playing[:, None] > SEATS
        seats = self.ring[column, np.where(present, (self.turn + SEATS) % playing[:, None], SEATS)]
        cells = column * MAX_SEATS + seats
        dice = self.dice.take(cells)
        wild, palifico, spot_on = self.wild[rows], self.palifico[rows], self.spot_on[rows]
        aces = wild & self.ones_aces[rows]
        counts, faces = self.counts[rows], self.faces[rows]
        locked = palifico & (self.strict[rows] | (dice[:, 0] > 1))
        exact = (spot_on | (self.calza[rows] & ~palifico & (playing > 2))) & (self.turn > 0)
        return Position(
            wild=wild,
            aces=aces,
            palifico=palifico,
            spot_on=spot_on,
            may_call_exact=exact,
            exact_pays=exact & (spot_on | (dice[:, 0] < self.starting_dice[rows])),
            held=self.held[rows, seats[:, 0]],
            dice=dice,
            readings=self.readings.reshape(-1, len(TRAITS)).take(cells, axis=0),
            named=self.named.reshape(-1, 6).take(cells, axis=0),
            lowest=lowest_counts(counts[:, 0], faces[:, 0], dice.sum(axis=1), wild, aces, locked),
            counts=counts,
            faces=faces,
            opening_face=self.opening_face[rows],
            turn=np.full(len(rows), self.turn),
        )

    def surplus(self, rows: Ints) -> Ints:
        """The dice under the cups for the standing bid, less its count."""
        return np.asarray(self.found[rows, self.faces[rows, 0] - 1] - self.counts[rows, 0])

    def move(self, rows: Ints, at: Position, count: Ints, face: Ints, exact: Flags) -> None:
        """Move at some of the tables still bidding. A count of 0 calls: Liar, unless `exact`."""
        seat = self.seat(rows)
        before = at.held, at.dice[:, 0], at.dice.sum(axis=1), at.wild, at.lowest
        self.records[rows, seat] += marks(
            Moves(*before, at.counts[:, 0], at.faces[:, 0], count, face)
        )
        bid = count > 0
        self._call(rows[~bid], exact[~bid])
        rows, seat, count, face = rows[bid], seat[bid], count[bid], face[bid]
        self.named[rows, seat, face - 1] += 1
        self.counts[rows] = np.column_stack([count, at.counts[bid, :-1]])
        self.faces[rows] = np.column_stack([face, at.faces[bid, :-1]])
        if self.turn == 0:
            self.opening_face[rows] = face

    def end_turn(self) -> None:
        self.bidding = self.bidding[self.counts[self.bidding, 0] > 0]
        self.turn += 1

    def _call(self, rows: Ints, exact: Flags) -> None:
        caller, surplus = self.seat(rows), self.surplus(rows)
        payer = np.where(~exact & (surplus < 0), self.seat(rows, -1), caller)
        right = exact & (surplus == 0)
        spot_on = right & self.spot_on[rows]
        self.changes[rows[spot_on]] = -np.sign(self.dice[rows[spot_on]])
        regains = right & ~spot_on & (self.dice[rows, caller] < self.starting_dice[rows])
        self.changes[rows, payer] = np.where(right, regains, -1)
        self.opener[rows] = payer
        self.counts[rows] = 0

    def rewards(self) -> Floats:
        """For each seat, its change in dice less the mean change of its rivals."""
        rivals = self.changes.sum(axis=1, keepdims=True) - self.changes
        return np.asarray(self.changes - rivals / (self.playing[:, None] - 1), np.float32)

    def settle(self) -> Ints:
        """Take the dice that were lost. Gives the tables whose game is over."""
        self.dice += self.changes
        self.round += 1
        opener = np.arange(self.size), self.opener
        left = np.count_nonzero(self.dice, axis=1)
        fell = (self.dice[opener] == 1) & (self.changes[opener] < 0) & ~self.had_palifico[opener]
        self.palifico = self.has_palifico & fell & (left >= 3)
        self.had_palifico[opener] |= self.palifico
        return np.flatnonzero(left == 1)
