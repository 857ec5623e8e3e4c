"""An actor-critic player that learns from each round that it has just played.

The critic and the targets see every cup, to cut the noise in the gradient. The actor, which is
all that ships, is given the position of its own seat and nothing else.
"""

from typing import NamedTuple

import numpy as np

from liars_dice.bots.batch import Flags, Floats, Ints, shares
from liars_dice.bots.features import CHOICES, LIAR, Menu, features
from liars_dice.bots.network import Network, activations, softmax
from liars_dice.bots.position import Position

from .optimiser import Optimiser, new_network
from .styles import HABITS, sample
from .tables import Tables

INPUTS = 194
SECRETS = 26 + len(HABITS) + 2
GUESSES = 6
"""Extra outputs that guess the rivals' dice: a dense lesson in reading bids and records."""
ACTOR = (INPUTS, 192, 128, 128, CHOICES + GUESSES)
CRITIC = (INPUTS + SECRETS, 96, 64, 1)
BATCH = 4096
TRACE = 0.7
GUESS_WEIGHT = 0.1
AVERAGING = 0.002


class Turn(NamedTuple):
    """The learner's decisions at one turn of a round."""

    rows: Ints
    seats: Ints
    inputs: Floats
    secrets: Floats
    allowed: Flags
    choice: Ints
    chance: Floats
    call_worth: Floats
    """What Liar and exact would have paid."""
    raise_worth: Floats
    """The critic's estimate."""
    worth: Floats


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.actor = Optimiser(new_network(ACTOR, rng))
        self.critic = Optimiser(new_network(CRITIC, rng))
        self.average: Network = [array.copy() for array in self.actor.network]
        """Self-play circles around sound play, so a running mean of the actor is what is kept."""
        self.turns: list[Turn] = []
        self.decisions = 0

    def choose(self, tables: Tables, rows: Ints, at: Position, menu: Menu, rival: Floats) -> Ints:
        """`rival` tells the critic what kind of player moves next."""
        inputs = features(at, menu)
        chances = softmax(activations(self.actor.network, inputs)[-1][:, :CHOICES], menu.allowed)
        choice = sample(chances, self.rng)

        surplus = tables.surplus(rows)
        gain = 1 / (tables.playing[rows] - 1)
        call_worth = np.column_stack(
            [np.where(surplus < 0, gain, -1), np.where(surplus == 0, at.exact_pays, -1)]
        ).astype(np.float32)
        secrets = _secrets(tables, rows, at, menu, call_worth, rival)
        raise_worth = activations(self.critic.network, np.hstack([inputs, secrets]))[-1][:, 0]
        calls = chances[:, LIAR:]
        worth = (calls * call_worth).sum(axis=1) + (1 - calls.sum(axis=1)) * raise_worth
        chance = chances[np.arange(len(rows)), choice]
        seen = rows, tables.seat(rows), inputs, secrets, menu.allowed
        self.turns.append(Turn(*seen, choice, chance, call_worth, raise_worth, worth))
        return choice

    def learn(self, rewards: Floats, rate: float, exploration: float) -> None:
        """One pass over the round's decisions, given what each seat at each table won."""
        ahead = rewards.copy()
        surprises: list[Floats] = []
        for turn in reversed(self.turns):
            surprise = (turn.choice < LIAR) * (ahead[turn.rows, turn.seats] - turn.raise_worth)
            ahead[turn.rows, turn.seats] = turn.worth + TRACE * surprise
            surprises.insert(0, surprise)
        turns = Turn(*(np.concatenate(field) for field in zip(*self.turns, strict=True)))
        surprise = np.concatenate(surprises)
        self.turns = []
        self.decisions += len(surprise)

        shuffled = self.rng.permutation(len(surprise))
        for batch in np.array_split(shuffled, max(1, round(len(shuffled) / BATCH))):
            self._step(Turn(*(field[batch] for field in turns)), surprise[batch], rate, exploration)

    def _step(self, turn: Turn, surprise: Floats, rate: float, exploration: float) -> None:
        layers = activations(self.actor.network, turn.inputs)
        chances = softmax(layers[-1][:, :CHOICES], turn.allowed)
        worth = np.empty_like(chances)
        worth[:, :LIAR] = turn.raise_worth[:, None]
        worth[:, LIAR:] = turn.call_worth
        chosen = np.arange(len(surprise)), turn.choice
        # The floor caps the importance weight of a move that has become likelier since.
        worth[chosen] += surprise / np.maximum(turn.chance, chances[chosen] / 2)
        worth -= exploration * np.log(chances + 1e-12)
        slope = chances * (worth - (chances * worth).sum(axis=1, keepdims=True))
        miss = turn.secrets[:, :GUESSES] - layers[-1][:, CHOICES:]
        self.actor.climb(layers, np.hstack([slope, GUESS_WEIGHT * miss]), rate)

        raised = turn.choice < LIAR
        layers = activations(self.critic.network, np.hstack([turn.inputs, turn.secrets])[raised])
        target = (turn.raise_worth + surprise)[raised, None]
        self.critic.climb(layers, target - layers[-1], rate)

        pace = max(AVERAGING, 10 / (10 + self.actor.steps))
        for mean, array in zip(self.average, self.actor.network, strict=True):
            mean += pace * (array - mean)


def _secrets(
    tables: Tables, rows: Ints, at: Position, menu: Menu, call_worth: Floats, rival: Floats
) -> Floats:
    found = menu.arrange(tables.found[rows])
    unseen = at.dice[:, 1:].sum(axis=1, keepdims=True)
    expected = unseen * shares(at.wild[:, None] & (menu.order > 0))
    spare = found - menu.counts[:, :, 0]
    columns = (
        (found - menu.arrange(at.held) - expected) / np.sqrt(expected),
        spare >= 0,
        np.clip(spare, -2, 3) / 2,
        menu.arrange(tables.held[rows, tables.seat(rows, 1)]) / 2,
        call_worth,
        rival,
    )
    return np.concatenate(columns, axis=1, dtype=np.float32)
