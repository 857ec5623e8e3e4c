"""Backpropagation for a dense network, and the steps that follow its gradient."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from liars_dice.bots.master.batch import Floats
from liars_dice.bots.master.network import Network

MOMENTUM = 0.9
DECAY = 0.02


def new_network(widths: Sequence[int], rng: np.random.Generator) -> Network:
    network: Network = []
    for inputs, outputs in pairwise(widths):
        weights = rng.normal(0, inputs**-0.5, (inputs, outputs)).astype(np.float32)
        network += [weights, np.zeros(outputs, np.float32)]
    network[-2] *= 0.05
    return network


def gradients(network: Network, layers: list[Floats], slope: Floats) -> Network:
    """The gradient for each array of `network`, from each layer's inputs and the outputs' slope."""
    found: Network = []
    for index in reversed(range(len(network) // 2)):
        found[:0] = layers[index].T @ slope, np.ones(len(slope), slope.dtype) @ slope
        if index:
            slope = slope @ network[2 * index].T
            slope *= layers[index] > 0
    return found


class Optimiser:
    """Climbs: orthogonalised momentum (Muon) for the hidden weights, and Adam for the rest."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.means = [np.zeros_like(array) for array in network]
        self.squares = [np.zeros_like(array) for array in network]
        self.steps = 0

    def climb(self, layers: list[Floats], slope: Floats, rate: float) -> None:
        self.steps += 1
        found = gradients(self.network, layers, slope / np.float32(len(slope)))
        for index, gradient in enumerate(found):
            array, mean, square = self.network[index], self.means[index], self.squares[index]
            mean += (1 - MOMENTUM) * (gradient - mean)
            if array.ndim == 2 and index < len(found) - 2:
                array *= 1 - rate * DECAY
                array += rate * 0.25 * max(array.shape) ** 0.5 * _orthogonalised(mean)
            else:
                square += 0.01 * (gradient * gradient - square)
                array += rate * mean / (np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8)


def _orthogonalised(matrix: Floats) -> Floats:
    """Newton-Schulz steps, which bring every singular value near to 1."""
    tall = matrix.shape[0] > matrix.shape[1]
    x = (matrix.T if tall else matrix) / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        gram = x @ x.T
        x = 3.4445 * x + (2.0315 * gram @ gram - 4.775 * gram) @ x
    return np.asarray(x.T if tall else x)
