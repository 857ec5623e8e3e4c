"""Master's training: self-play among past selves and players with habits. Expert is not here."""

from collections.abc import Iterator

import numpy as np

from liars_dice.bots.master.batch import Floats, Ints
from liars_dice.bots.master.features import EXACT, menu_of
from liars_dice.bots.master.network import Network
from liars_dice.engine.rules import MAX_SEATS, OPTIONS, PRESETS, Rules, change_rules

from .learner import Learner, Pace
from .styles import HABITS, by_the_odds, draw_habits, with_a_tell
from .tables import Tables

TABLES = 4096
SEAT_SHARES = {2: 0.75, 3: 0.04, 4: 0.12, 5: 0.02, 6: 0.045, 7: 0.01, 8: 0.015}
PRESET_SHARES = {"classic": 0.7, "no_wilds": 0.07, "spot_on": 0.08, "perudo": 0.08, "any": 0.07}
LEARNER, BY_THE_ODDS, PAST_SELF, NEMESIS = KINDS = range(4)
"""The nemesis is the learner, told that it faces Master. Master, who might be facing an honest
player, is partly trusting, and only a rival with no such doubt makes it pay for that in full."""
KIND_SHARES_TWO_SEATS = (0.12, 0.18, 0.025, 0.675)
KIND_SHARES_MORE_SEATS = (0.15, 0.75, 0.1, 0)
MIXED_TABLES = 0.3
TURNCOATS = 0.15
"""The share of players with habits who drop them in mid-game, and play as the network does."""
LEAPS = 0.01
PAST_SELVES = 8
FIRST_PACE = Pace(rate=2e-3, exploration=0.035, barrier=5e-4, anchoring=0.2, trailing=0.007)
LAST_PACE = Pace(rate=5e-5, exploration=0.005, barrier=1e-4, anchoring=0.2, trailing=0.0015)


class League:
    def __init__(self, rng: np.random.Generator, size: int = TABLES) -> None:
        self.rng = rng
        seats = rng.choice(list(SEAT_SHARES), size, p=list(SEAT_SHARES.values()))
        self.tables = Tables([_draw_rules(rng) for _ in range(size)], seats, rng)
        self.learner = Learner(rng)
        self.past_selves: list[Network] = []
        self.kinds = np.zeros((size, MAX_SEATS), np.int64)
        self.habits = np.zeros((size, MAX_SEATS, len(HABITS)), np.float32)
        self.turns_coat = np.zeros((size, MAX_SEATS), np.int64)
        self._seat_players(np.arange(size))

    def train(self, rounds: int) -> Iterator[int]:
        """Play and learn so many rounds at every table, yielding after each."""
        for number in range(rounds):
            if number % max(1, rounds // 40) == 0:
                self.past_selves = [*self.past_selves[1 - PAST_SELVES :], self.learner.player()]
            self._play_round(self.past_selves[self.rng.integers(len(self.past_selves))])
            pace = FIRST_PACE.towards(LAST_PACE, number / rounds)
            self.learner.learn(self.tables.rewards(), pace)
            over = self.tables.settle()
            self.tables.restart(over)
            self._seat_players(over)
            yield number

    def _play_round(self, past_self: Network) -> None:
        tables = self.tables
        turned = np.where(tables.seats[:, None] == 2, NEMESIS, LEARNER)
        self.kinds = np.where(tables.round[:, None] >= self.turns_coat, turned, self.kinds)
        tables.deal()
        while len(tables.bidding):
            on_turn = self.kinds[tables.bidding, tables.seat(tables.bidding)]
            knowing = on_turn == NEMESIS
            on_turn[knowing] = LEARNER
            for kind in (LEARNER, BY_THE_ODDS, PAST_SELF):
                rows = tables.bidding[on_turn == kind]
                if not len(rows):
                    continue
                at = tables.position(rows)
                menu, habits = menu_of(at), self.habits[rows, tables.seat(rows)]
                if kind == LEARNER:
                    rival, knows = self._next_player(rows), knowing[on_turn == kind]
                    choice = self.learner.choose(tables, rows, at, menu, rival, knows)
                elif kind == BY_THE_ODDS:
                    choice = by_the_odds(habits, at, menu, self.rng)
                else:
                    choice = with_a_tell(past_self, habits, at, menu, self.rng)
                count, face = menu.bids(choice)
                if kind != LEARNER:
                    count = self._leap(count, at.dice.sum(axis=1))
                tables.move(rows, at, count, face, choice == EXACT)
            tables.end_turn()

    def _leap(self, count: Ints, total: Ints) -> Ints:
        """Now and then a bid far above any on the menu, which a person is free to make."""
        leaps = (count > 0) & (self.rng.random(len(count)) < LEAPS)
        extra = (total - count + 1) * self.rng.random(len(count)) ** 2
        return np.asarray(count + leaps * extra.astype(int))

    def _next_player(self, rows: Ints) -> Floats:
        seat = rows, self.tables.seat(rows, 1)
        styles = self.kinds[seat][:, None] == [BY_THE_ODDS, PAST_SELF]
        return np.hstack([self.habits[seat] * styles.any(axis=1, keepdims=True), styles])

    def _seat_players(self, rows: Ints) -> None:
        rng, shape = self.rng, (len(rows), MAX_SEATS)
        kinds = np.where(
            self.tables.seats[rows, None] == 2,
            rng.choice(KINDS, shape, p=KIND_SHARES_TWO_SEATS),
            rng.choice(KINDS, shape, p=KIND_SHARES_MORE_SEATS),
        )
        habits = draw_habits(kinds.size, rng).reshape(*shape, len(HABITS))
        alike = rng.random(len(rows)) >= MIXED_TABLES
        kinds[alike], habits[alike] = kinds[alike, :1], habits[alike, :1]
        kinds[:, 0] = LEARNER
        self.kinds[rows], self.habits[rows] = kinds, habits
        when = rng.integers(1, 3 * self.tables.seats[rows, None], shape)
        turns = (kinds != LEARNER) & (rng.random(shape) < TURNCOATS)
        self.turns_coat[rows] = np.where(turns, when, 10**6)


def _draw_rules(rng: np.random.Generator) -> Rules:
    preset = str(rng.choice(list(PRESET_SHARES), p=list(PRESET_SHARES.values())))
    if preset in PRESETS:
        return PRESETS[preset]
    drawn = {option: values[rng.integers(len(values))] for option, values in OPTIONS.items()}
    return change_rules(Rules(), drawn)
