"""Master's network: a few dense layers, stored as plain arrays."""

from pathlib import Path
from typing import TypeAlias

import numpy as np

from .batch import Flags, Floats
from .features import Menu, features
from .position import Position

Network: TypeAlias = list[Floats]
"""The weights and the biases of each layer in turn."""

RARE = 0.01
"""Moves less likely than this are left over from exploring in training, and are not played.
A higher bar would also cut the bluffs, which are spread thinly over many bids."""


def load_network(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as stored:
        return [stored[f"arr_{index}"].astype(np.float32) for index in range(len(stored))]


def activations(network: Network, inputs: Floats) -> list[Floats]:
    """The inputs, each hidden layer, and the outputs."""
    layers = [inputs]
    for index in range(0, len(network), 2):
        layer = layers[-1] @ network[index]
        layer += network[index + 1]
        if index + 2 < len(network):
            np.maximum(layer, 0, out=layer)
        layers.append(layer)
    return layers


def softmax(scores: Floats, allowed: Flags) -> Floats:
    scores = np.where(allowed, scores, np.float32(-np.inf))
    chances: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances /= chances.sum(axis=1, keepdims=True)
    return chances


def choice_chances(network: Network, at: Position, menu: Menu) -> Floats:
    """How often each choice on the menu is played."""
    chances = softmax(activations(network, features(at, menu))[-1], menu.allowed)
    chances *= chances >= RARE
    chances /= chances.sum(axis=1, keepdims=True)
    return chances
