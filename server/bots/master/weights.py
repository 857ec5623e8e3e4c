"""The file that holds a trained network, with the features and rules that it was trained for."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np

from ...engine.player import Player
from ...engine.raising import legal_moves
from ...engine.rules import Rules
from ...engine.view import SeatView
from .features import feature_names
from .menu import menu_of
from .network import OUTPUTS, Layers
from .position import position_of

SHIPPED_WEIGHTS = Path(__file__).with_name("network.npz")


class WrongWeightsError(ValueError):
    """The weights were trained for other inputs or outputs than this code has."""


class Training(msgspec.Struct, frozen=True):
    features: Sequence[str]
    rules: Mapping[str, Sequence[int | str]]
    """The values of each option that were met in training."""
    most_seats: int
    moves: int

    def covers(self, rules: Rules) -> bool:
        """An option that is newer than the weights is covered only at its default."""
        return all(
            getattr(rules, option) in self.rules.get(option, [getattr(Rules(), option)])
            for option in rules.__struct_fields__
        )


class Weights(NamedTuple):
    layers: Layers
    training: Training


def current_features() -> list[str]:
    legal = legal_moves(Rules(), False, None, 1, 2, 2)
    at = position_of(SeatView(Rules(), 0, (1,), (Player(0, 1), Player(1, 1)), False, (), legal, ()))
    return feature_names(at, menu_of(np, at))


def save_weights(weights: Weights, path: Path) -> None:
    arrays = [np.asarray(array) for layer in weights.layers for array in layer]
    with path.open("wb") as file:
        np.savez(file, *arrays, training=np.array(msgspec.json.encode(weights.training)))


def load_weights(path: Path) -> Weights:
    def wrong(fault: str) -> WrongWeightsError:
        return WrongWeightsError(f"{path} {fault}. Train it again: python -m training master")

    with np.load(path, allow_pickle=False) as stored:
        if "training" not in stored:
            raise wrong("does not say what it was trained for")
        training = msgspec.json.decode(stored["training"].item(), type=Training)
        arrays = [stored[f"arr_{index}"] for index in range(len(stored) - 1)]
    for trained, current in zip_longest(training.features, current_features()):
        if trained != current:
            raise wrong(f"was trained for other features: {trained!r} where {current!r} is given")
    if len(arrays[-1]) != OUTPUTS:
        raise wrong(f"has {len(arrays[-1])} outputs where {OUTPUTS} are needed")
    return Weights(list(zip(arrays[::2], arrays[1::2], strict=True)), training)
