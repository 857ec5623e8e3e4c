"""An actor-critic player that learns from each round that it has just played.

The critic and the targets see every cup, to cut the noise in the gradient. The actor, which is
all that ships, is given the position of its own seat and nothing else.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from liars_dice.bots.master.batch import Flags, Floats, Ints, shares
from liars_dice.bots.master.features import CHOICES, EXACT, LIAR, Menu, features
from liars_dice.bots.master.network import Network, activations, softmax
from liars_dice.bots.master.position import Position

from .optimiser import Optimiser, new_network
from .styles import HABITS, sample
from .tables import Tables

INPUTS = 195
"""The features, and whether the seat knows that it faces Master. That one is not shipped."""
SECRETS = 26 + len(HABITS) + 2
GUESSES = 6
"""Extra outputs that guess the rivals' dice: a dense lesson in reading bids and records."""
ACTOR = (INPUTS, 160, 128, 96, CHOICES + GUESSES)
CRITIC = (INPUTS + SECRETS, 128, 96, 2 * LIAR)
BATCH = 3072
TRACE = 0.7
SLIPS = np.float32(0.0005)
"""The chance of each move being made at random, so that no line of bidding goes unseen."""
GUESS_WEIGHT = 0.03
AVERAGING = 0.001
KNOWING_PULL = 0.5
"""A seat that knows whom it faces is anchored less, so that it is quick to find a weakness."""


class Pace(NamedTuple):
    """How one round is learned from."""

    rate: float
    exploration: float
    """The weight of entropy."""
    barrier: float
    """Holds a poor move's chance near this, divided by what the move loses. Entropy alone lets a
    chance fall so low that the move is never taken up again, even where it has become the best."""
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
    knowing: Flags
    allowed: Flags
    chances: Floats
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
        self.decisions = 0
        self._turns: list[Turn] = []
        # Each turn's activations. They are a few steps old when used, which saves a second pass.
        self._acted: list[list[Floats]] = []
        self._judged: list[list[Floats]] = []

    def player(self, knowing: bool = False) -> Network:
        """A running mean of the actor, without its guesses and with its last input fixed."""
        first, bias, *hidden, last, biases = (array.copy() for array in self.average)
        ends = last[:, :CHOICES].copy(), biases[:CHOICES]
        return [first[:-1], bias + knowing * first[-1], *hidden, *ends]

    def choose(
        self, tables: Tables, rows: Ints, at: Position, menu: Menu, rival: Floats, knowing: Flags
    ) -> Ints:
        """`rival` tells the critic what kind of player moves next."""
        inputs = np.hstack([features(at, menu), knowing[:, None]])
        acted = activations(self.actor.network, inputs)
        chances = softmax(acted[-1][:, :CHOICES], menu.allowed)
        slips = menu.allowed * SLIPS
        tried = (chances + slips) / (1 + slips.sum(axis=1, keepdims=True))
        choice = sample(tried, self.rng)
        chosen = np.arange(len(rows)), choice

        surplus = tables.surplus(rows)
        worth = np.empty_like(chances)
        worth[:, LIAR] = np.where(surplus < 0, 1 / (tables.playing[rows] - 1), -1)
        worth[:, EXACT] = np.where(surplus == 0, at.exact_pays, -1)
        secrets = _secrets(tables, rows, at, menu, worth[:, LIAR:], rival)
        judged = activations(self.critic.network, np.hstack([inputs, secrets]))
        true = (menu.arrange(tables.found[rows])[:, :, None] >= menu.counts).reshape(-1, LIAR)
        worth[:, :LIAR] = np.where(true, judged[-1][:, LIAR:], judged[-1][:, :LIAR])
        output = choice + LIAR * true[chosen[0], choice % LIAR]

        seen = rows, tables.seat(rows), tables.playing[rows] - 1, knowing, menu.allowed, chances
        trace = TRACE * np.minimum(1, chances[chosen] / tried[chosen])
        mean_worth = (chances * worth).sum(axis=1)
        self._turns.append(Turn(*seen, choice, tried[chosen], output, worth, mean_worth, trace))
        self._acted.append(acted[1:])
        self._judged.append(judged[:-1])
        return choice

    def learn(self, rewards: Floats, pace: Pace) -> None:
        """One pass over the round's decisions, given what each seat at each table won."""
        ahead = rewards.copy()
        surprises: list[Floats] = []
        for turn in reversed(self._turns):
            expected = turn.worth[np.arange(len(turn.rows)), turn.choice]
            surprise = ahead[turn.rows, turn.seats] - expected
            ahead[turn.rows, turn.seats] = turn.mean_worth + turn.trace * surprise
            surprises.insert(0, surprise)
        turns = Turn._make(_joined(self._turns))
        acted, judged = _joined(self._acted), _joined(self._judged)
        surprise = np.concatenate(surprises)
        self._turns, self._acted, self._judged = [], [], []
        self.decisions += len(surprise)

        shuffled = self.rng.permutation(len(surprise))
        for batch in np.array_split(shuffled, max(1, round(len(shuffled) / BATCH))):
            turn = Turn._make(field[batch] for field in turns)
            inputs, secrets = np.hsplit(judged[0][batch], [INPUTS])
            layers = [inputs, *(layer[batch] for layer in acted)]
            self._teach_actor(turn, layers, secrets[:, :GUESSES], surprise[batch], pace)
            raised = batch[turn.choice < LIAR]
            layers = [layer[raised] for layer in judged]
            self._teach_critic(turns.output[raised], layers, surprise[raised], pace)

    def _teach_critic(
        self, output: Ints, layers: list[Floats], surprise: Floats, pace: Pace
    ) -> None:
        slope = np.zeros((len(output), CRITIC[-1]), np.float32)
        slope[np.arange(len(output)), output] = surprise
        self.critic.climb(layers, slope, pace.rate)

    def _teach_actor(
        self, turn: Turn, layers: list[Floats], unseen: Floats, surprise: Floats, pace: Pace
    ) -> None:
        chances, rivals = turn.chances, turn.rivals[:, None].astype(np.float32)
        worth = -pace.exploration * np.log(chances + 1e-30)
        if pace.anchoring:
            drift = layers[-1] - activations(self.anchor, layers[0])[-1]
            drift[turn.knowing] *= KNOWING_PULL
            worth -= pace.anchoring * drift[:, :CHOICES]
        # More seats mean smaller stakes in each move, so the pulls shrink to match.
        worth = worth / rivals + turn.worth
        worth[np.arange(len(worth)), turn.choice] += pace.scepticism * surprise / turn.chance
        slope = chances * (worth - (chances * worth).sum(axis=1, keepdims=True))
        choices = turn.allowed.sum(axis=1, keepdims=True, dtype=np.float32)
        slope += pace.barrier / rivals * (turn.allowed - chances * choices)
        miss = unseen - layers[-1][:, CHOICES:]
        self.actor.climb(layers, np.hstack([slope, GUESS_WEIGHT * miss]), pace.rate)

        at_first = 10 / (10 + self.actor.steps)
        for follower, share in (self.average, AVERAGING), (self.anchor, pace.trailing):
            for behind, array in zip(follower, self.actor.network, strict=True):
                behind += max(share, at_first) * (array - behind)


def _joined(turns: Sequence[Sequence[np.ndarray]]) -> list[np.ndarray]:
    return [np.concatenate(parts) for parts in zip(*turns, strict=True)]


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
