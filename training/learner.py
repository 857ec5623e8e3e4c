"""An actor-critic player that learns from each round that it has just played.

The critic and the targets see every cup, to cut the noise in the gradient. The actor, which is
all that ships, is given the position of its own seat and nothing else.
"""

from typing import NamedTuple

import numpy as np

from liars_dice.bots.batch import Flags, Floats, Ints, shares
from liars_dice.bots.features import CHOICES, EXACT, LIAR, Menu, features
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
CRITIC = (INPUTS + SECRETS, 128, 96, 2 * LIAR)
BATCH = 4096
TRACE = 0.7
SLIPS = np.float32(0.002)
"""The chance of each move being made at random, so that no line of bidding goes unseen."""
GUESS_WEIGHT = 0.03
AVERAGING = 0.002


class Pace(NamedTuple):
    """How one round is learned from."""

    rate: float
    exploration: float
    """The weight of entropy."""
    anchoring: float = 0
    """The pull towards a copy of the actor that trails behind it. Without it self-play circles
    around sound play, bluffing too much and then calling too much, and never closes in."""
    trailing: float = 0
    """The share of its distance from the actor that the copy makes up in a step."""
    scepticism: float = 1
    """How far the outcome overrules the critic. Less than 1 trades bias for less noise."""

    def towards(self, last: "Pace", progress: float) -> "Pace":
        return Pace(*(a + (b - a) * progress for a, b in zip(self, last, strict=True)))


class Turn(NamedTuple):
    """The learner's decisions at one turn of a round."""

    rows: Ints
    seats: Ints
    rivals: Ints
    inputs: Floats
    secrets: Floats
    allowed: Flags
    choice: Ints
    chance: Floats
    """Of the choice that was made, slips included."""
    output: Ints
    """The critic's output that judged the choice."""
    worth: Floats
    """Of every choice: known for the calls, and the critic's estimate for the raises."""
    mean_worth: Floats
    trace: Floats


class Learner:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.actor = Optimiser(new_network(ACTOR, rng))
        self.critic = Optimiser(new_network(CRITIC, rng))
        self.average: Network = [array.copy() for array in self.actor.network]
        self.anchor: Network = [array.copy() for array in self.actor.network]
        self.turns: list[Turn] = []
        self.decisions = 0

    def player(self) -> Network:
        """A running mean of the actor, without its guesses."""
        *hidden, weights, biases = (array.copy() for array in self.average)
        return [*hidden, weights[:, :CHOICES].copy(), biases[:CHOICES]]

    def choose(self, tables: Tables, rows: Ints, at: Position, menu: Menu, rival: Floats) -> Ints:
        """`rival` tells the critic what kind of player moves next."""
        inputs = features(at, menu)
        chances = softmax(activations(self.actor.network, inputs)[-1][:, :CHOICES], menu.allowed)
        slips = menu.allowed * SLIPS
        tried = (chances + slips) / (1 + slips.sum(axis=1, keepdims=True))
        choice = sample(tried, self.rng)
        chosen = np.arange(len(rows)), choice

        surplus = tables.surplus(rows)
        worth = np.empty_like(chances)
        worth[:, LIAR] = np.where(surplus < 0, 1 / (tables.playing[rows] - 1), -1)
        worth[:, EXACT] = np.where(surplus == 0, at.exact_pays, -1)
        secrets = _secrets(tables, rows, at, menu, worth[:, LIAR:], rival)
        estimates = activations(self.critic.network, np.hstack([inputs, secrets]))[-1]
        true = (menu.arrange(tables.found[rows])[:, :, None] >= menu.counts).reshape(-1, LIAR)
        worth[:, :LIAR] = np.where(true, estimates[:, LIAR:], estimates[:, :LIAR])
        output = choice + LIAR * true[chosen[0], choice % LIAR]

        seen = rows, tables.seat(rows), tables.playing[rows] - 1, inputs, secrets, menu.allowed
        trace = TRACE * np.minimum(1, chances[chosen] / tried[chosen])
        mean_worth = (chances * worth).sum(axis=1)
        self.turns.append(Turn(*seen, choice, tried[chosen], output, worth, mean_worth, trace))
        return choice

    def learn(self, rewards: Floats, pace: Pace) -> None:
        """One pass over the round's decisions, given what each seat at each table won."""
        ahead = rewards.copy()
        surprises: list[Floats] = []
        for turn in reversed(self.turns):
            expected = turn.worth[np.arange(len(turn.rows)), turn.choice]
            surprise = ahead[turn.rows, turn.seats] - expected
            ahead[turn.rows, turn.seats] = turn.mean_worth + turn.trace * surprise
            surprises.insert(0, surprise)
        turns = Turn(*(np.concatenate(field) for field in zip(*self.turns, strict=True)))
        surprise = np.concatenate(surprises)
        self.turns = []
        self.decisions += len(surprise)

        shuffled = self.rng.permutation(len(surprise))
        for batch in np.array_split(shuffled, max(1, round(len(shuffled) / BATCH))):
            self._step(Turn._make(field[batch] for field in turns), surprise[batch], pace)

    def _step(self, turn: Turn, surprise: Floats, pace: Pace) -> None:
        layers = activations(self.actor.network, turn.inputs)
        chances = softmax(layers[-1][:, :CHOICES], turn.allowed)
        chosen = np.arange(len(surprise)), turn.choice
        worth = -pace.exploration * np.log(chances + 1e-30)
        if pace.anchoring:
            drift = layers[-1] - activations(self.anchor, turn.inputs)[-1]
            worth -= pace.anchoring * drift[:, :CHOICES]
        # More seats mean smaller stakes in each move, so both pulls shrink to match.
        worth /= turn.rivals[:, None]
        worth += turn.worth
        # The floor caps the importance weight of a move that has become likelier since.
        worth[chosen] += pace.scepticism * surprise / np.maximum(turn.chance, chances[chosen] / 2)
        slope = chances * (worth - (chances * worth).sum(axis=1, keepdims=True))
        miss = turn.secrets[:, :GUESSES] - layers[-1][:, CHOICES:]
        self.actor.climb(layers, np.hstack([slope, GUESS_WEIGHT * miss]), pace.rate)

        raised = turn.choice < LIAR
        layers = activations(self.critic.network, np.hstack([turn.inputs, turn.secrets])[raised])
        judged = np.arange(len(layers[0])), turn.output[raised]
        slope = np.zeros_like(layers[-1])
        slope[judged] = (turn.worth[chosen] + surprise)[raised] - layers[-1][judged]
        self.critic.climb(layers, slope, pace.rate)

        at_first = 10 / (10 + self.actor.steps)
        for follower, share in (self.average, AVERAGING), (self.anchor, pace.trailing):
            for behind, array in zip(follower, self.actor.network, strict=True):
                behind += max(share, at_first) * (array - behind)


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
