"""Master's network: a few dense layers that give each choice a score and a worth."""

from typing import TypeAlias

import numpy as np

from .arrays import Array, Namespace
from .menu import CHOICES

Layers: TypeAlias = list[tuple[Array, Array]]
"""The weights and the biases of each layer."""

OUTPUTS = 2 * CHOICES + 2
RARE = 0.01
"""Moves less likely than this are left over from exploring in training, and are not played.
A higher bar would also cut the bluffs, which are spread thinly over many bids."""


def forward(xp: Namespace, layers: Layers, inputs: Array) -> Array:
    for weights, biases in layers[:-1]:
        inputs = xp.maximum(inputs @ weights + biases, 0)
    weights, biases = layers[-1]
    return inputs @ weights + biases


def scores_and_worths(
    xp: Namespace, layers: Layers, inputs: Array, odds: Array
) -> tuple[Array, Array]:
    """The last two outputs say how much a choice's odds matter, which holds at any table."""
    outputs, edge = forward(xp, layers, inputs), 2 * odds - 1
    scores = outputs[..., :CHOICES] + (1 + outputs[..., -2:-1]) * 2 * edge
    worths = outputs[..., CHOICES:-2] + (0.5 + outputs[..., -1:]) * edge
    return scores, worths


def softmax(xp: Namespace, scores: Array, allowed: Array) -> Array:
    scores = xp.where(allowed, scores, -np.inf)
    chances = xp.exp(scores - scores.max(axis=-1, keepdims=True))
    return chances / chances.sum(axis=-1, keepdims=True)


def playing_chances(xp: Namespace, scores: Array, allowed: Array) -> Array:
    """How often each choice is played at a real table."""
    return softmax(xp, scores, softmax(xp, scores, allowed) >= RARE)
