"""The actor and the critic, and how they learn from a stretch of play."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from liars_dice.bots.master.arrays import Array
from liars_dice.bots.master.menu import CHOICES, LIAR
from liars_dice.bots.master.network import OUTPUTS, Layers, forward, scores_and_worths, softmax
from liars_dice.bots.master.weights import current_features

from .rollout import CRITIC_OUTPUTS, SECRETS, Lesson, critic_estimates

ACTOR_WIDTHS = (160, 128, 96)
CRITIC_WIDTHS = (128, 64)
WORTH_WEIGHT = 0.04
"""Of the actor's estimates of worth, which are also a dense lesson in reading bids and records."""
NEMESIS_PULL = 0.5
"""The nemesis is anchored less, so that it is quick to find a weakness."""


def _methods(networks: tuple[Layers, ...]) -> tuple[list[tuple[str, str]], ...]:
    """Muon for the weights of the hidden layers, and Adam for the rest."""
    return tuple([*[("muon", "adam")] * (len(n) - 1), ("adam", "adam")] for n in networks)


OPTIMISER = optax.partition(
    {
        "muon": optax.contrib.muon(1.0, beta=0.9, consistent_rms=0.3),
        "adam": optax.adam(1.0, b2=0.99),
    },
    _methods,
)


class Pace(NamedTuple):
    """How one stretch is learned from."""

    rate: float
    exploration: float
    """The weight of entropy."""
    barrier: float
    """Holds a poor move's chance near this, divided by what the move loses. Entropy alone lets a
    chance fall so low that the move is never taken up again, even where it has become the best."""
    trailing: float
    """The share of its distance from the actor that the anchor makes up in a step."""

    def towards(self, last: "Pace", progress: float) -> "Pace":
        return Pace(*(a + (b - a) * progress for a, b in zip(self, last, strict=True)))


class Learner(NamedTuple):
    actor: Layers
    critic: Layers
    anchor: Layers
    """A running mean of the actor, and the network that ships. Without a pull towards it,
    self-play circles around sound play, bluffing too much and then calling too much."""
    optimiser: optax.OptState
    steps: Array

    def player(self) -> Layers:
        """The anchor, without the input that marks the nemesis."""
        (weights, biases), *rest = self.anchor
        return [(weights[:-1], biases), *rest]


def new_learner(rng: np.random.Generator) -> Learner:
    inputs = len(current_features()) + 1
    actor = _new_layers((inputs, *ACTOR_WIDTHS, OUTPUTS), rng)
    critic = _new_layers((inputs + SECRETS, *CRITIC_WIDTHS, CRITIC_OUTPUTS), rng)
    return Learner(actor, critic, actor, OPTIMISER.init((actor, critic)), np.int32(0))


@partial(jax.jit, static_argnames="anchoring")
def learn(learner: Learner, batches: Lesson, pace: Pace, anchoring: float) -> tuple[Learner, Array]:
    """One step for each batch. Also gives the critic's mean loss."""

    def step(learner: Learner, batch: Lesson) -> tuple[Learner, Array]:
        actor_slope = jax.grad(_actor_loss)(learner.actor, learner.anchor, batch, pace, anchoring)
        loss, critic_slope = jax.value_and_grad(_critic_loss)(learner.critic, batch)
        networks, slopes = (learner.actor, learner.critic), (actor_slope, critic_slope)
        updates, optimiser = OPTIMISER.update(slopes, learner.optimiser, networks)
        updates = jax.tree.map(lambda update: pace.rate * update, updates)
        actor, critic = optax.apply_updates(networks, updates)
        share = jnp.maximum(pace.trailing, 10 / (10 + learner.steps))
        anchor = optax.incremental_update(actor, learner.anchor, share)
        return Learner(actor, critic, anchor, optimiser, learner.steps + 1), loss

    learner, losses = jax.lax.scan(step, learner, batches)
    return learner, losses.mean()


def _actor_loss(
    actor: Layers, anchor: Layers, batch: Lesson, pace: Pace, anchoring: float
) -> Array:
    scores, estimates = scores_and_worths(jnp, actor, batch.inputs, batch.odds)
    fixed = jax.lax.stop_gradient(scores)
    chances = softmax(jnp, fixed, batch.allowed)
    # A score differs from the log of its chance by a constant, which drops out below.
    pull = pace.exploration * fixed
    if anchoring:
        drift = fixed - scores_and_worths(jnp, anchor, batch.inputs, batch.odds)[0]
        pull += anchoring * drift * jnp.where(batch.inputs[:, -1:], NEMESIS_PULL, 1)
    surprise = (batch.choice[:, None] == np.arange(CHOICES)) * (
        batch.result[:, None] - batch.worths
    )
    # More seats mean smaller stakes in each move, so the pulls shrink to match.
    rivals = batch.rivals[:, None]
    worths = batch.worths + surprise / batch.chance[:, None] - pull / rivals
    slope = chances * (worths - (chances * worths).sum(axis=1, keepdims=True))
    choices = batch.allowed.sum(axis=1, keepdims=True)
    slope += pace.barrier / rivals * (batch.allowed - chances * choices)
    misses = batch.legal * optax.l2_loss(estimates, batch.worths)
    return ((WORTH_WEIGHT * misses - slope * scores).sum(axis=1) * batch.usable).mean()


def _critic_loss(critic: Layers, batch: Lesson) -> Array:
    outputs = forward(jnp, critic, jnp.hstack([batch.inputs, batch.secrets])).reshape(-1, 3, LIAR)
    chosen = (outputs * (batch.choice[:, None, None] == np.arange(LIAR))).sum(axis=2)
    log_odds, otherwise = critic_estimates(chosen.T, batch.if_called, batch.doubt)
    calling = optax.sigmoid_binary_cross_entropy(log_odds, batch.called)
    loss = 0.5 * calling + ~batch.called * optax.l2_loss(otherwise, batch.result)
    return (loss * (batch.usable & (batch.choice < LIAR))).mean()


def _new_layers(widths: Sequence[int], rng: np.random.Generator) -> Layers:
    layers = []
    for index, (inputs, outputs) in enumerate(pairwise(widths), 2):
        spread = 0.01 if index == len(widths) else np.sqrt(2 / inputs)
        weights = rng.normal(0, spread, (inputs, outputs)).astype(np.float32)
        layers.append((weights, np.zeros(outputs, np.float32)))
    return layers
