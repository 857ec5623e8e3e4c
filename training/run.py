"""A training run, which can be stopped after any stretch and taken up again from its checkpoint."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple
from zipfile import is_zipfile

import jax
import jax.numpy as jnp
import numpy as np

from liars_dice.bots.master.arrays import Array
from liars_dice.bots.master.weights import Training, Weights, current_features
from liars_dice.engine.rules import OPTIONS, Rules

from .learner import Pace, learn, new_learner
from .rollout import STRETCH, Lesson, Lineup, Rival, play_stretch, start
from .rulebook import rulebooks

BATCH_FOR_EACH_TABLE = 2


class Recipe(NamedTuple):
    """Whom a learner meets, under which rules, and how it learns."""

    name: str
    rules: Sequence[Rules]
    groups: Mapping[int, float]
    """The share of the tables that have room for so many seats. Smaller tables play faster."""
    draw: Callable[[int, int, np.random.Generator], Lineup]
    """Lineups for so many tables with room for so many seats."""
    rival: Rival
    steps: int
    """The batches in a stretch, which should be about what the learner's share of moves fills."""
    anchoring: float
    first_pace: Pace
    last_pace: Pace


class WrongCheckpointError(ValueError):
    """The file is not the checkpoint of a run with these settings."""


class Run:
    def __init__(self, recipe: Recipe, seed: int, tables: int) -> None:
        self.recipe, self.seed, self.stretches = recipe, seed, 0
        self._sizes = {seats: max(1, round(tables * s)) for seats, s in recipe.groups.items()}
        self._settings = f"{recipe.name}, seed {seed}, {tables} tables"
        self._books = jax.device_put(rulebooks(recipe.rules))
        self._batch = BATCH_FOR_EACH_TABLE * tables
        rng = np.random.default_rng(seed)
        self.learner = new_learner(rng)
        self.seated = [
            _start(self._books, lineup, rng.random(lineup.seated.shape))
            for lineup in self._draw(rng)
        ]

    @property
    def moves(self) -> int:
        """Made so far, by all seats at all tables."""
        return self.stretches * STRETCH * sum(self._sizes.values())

    def advance(self, total_moves: int) -> Array:
        """Play a stretch and learn from it. Gives the critic's loss."""
        recipe = self.recipe
        pace = recipe.first_pace.towards(recipe.last_pace, self.moves / total_moves)
        self.learner, loss = learn(self.learner, self.play(), pace, recipe.anchoring)
        return loss

    def play(self) -> Lesson:
        """Play a stretch at every table. Gives its lessons, by batch."""
        self.stretches += 1
        rng = np.random.default_rng([self.seed, self.stretches])
        waiting = self._draw(rng)
        shuffle, *keys = jax.random.split(jax.random.key(rng.integers(2**31)), len(waiting) + 1)
        networks = self.learner.actor, self.learner.critic
        play = partial(play_stretch, self.recipe.rival, self._books, *networks)
        seated, lessons = zip(*map(play, self.seated, waiting, keys), strict=True)
        self.seated = list(seated)
        batches: Lesson = _in_batches(lessons, shuffle, self.recipe.steps, self._batch)
        return batches

    def weights(self) -> Weights:
        met = {
            option: [v for v in values if any(getattr(r, option) == v for r in self.recipe.rules)]
            for option, values in OPTIONS.items()
        }
        training = Training(current_features(), met, max(self._sizes), self.moves)
        return Weights(jax.device_get(self.learner.player()), training)

    def save(self, path: Path) -> None:
        """Writes beside the checkpoint and then replaces it, so that a kill leaves one whole."""
        arrays = jax.tree.leaves((self.learner, self.seated))
        partial_file = path.with_name(f"{path.name}.partial")
        with partial_file.open("wb") as file:
            np.savez(
                file,
                *arrays,
                settings=self._settings,
                features=current_features(),
                stretches=self.stretches,
            )
        partial_file.replace(path)

    def resume(self, path: Path) -> None:
        if not is_zipfile(path):
            raise WrongCheckpointError(f"{path} is not a checkpoint.")
        arrays, structure = jax.tree.flatten((self.learner, self.seated))
        with np.load(path, allow_pickle=False) as stored:
            if (settings := stored.get("settings", "something else")) != self._settings:
                raise WrongCheckpointError(f"{path} is for {settings}, not {self._settings}.")
            if stored["features"].tolist() != current_features():
                raise WrongCheckpointError(f"{path} is for other features.")
            arrays = [stored[f"arr_{index}"] for index in range(len(arrays))]
            self.stretches = int(stored["stretches"])
        self.learner, self.seated = jax.tree.unflatten(structure, arrays)

    def _draw(self, rng: np.random.Generator) -> list[Lineup]:
        return [self.recipe.draw(size, seats, rng) for seats, size in self._sizes.items()]


_start = jax.jit(jax.vmap(start, (None, 0, 0)))


@partial(jax.jit, static_argnums=(2, 3))
def _in_batches(by_group: Sequence[Lesson], key: Array, steps: int, size: int) -> Lesson:
    """The usable lessons come first, in random order, and are dealt out evenly to the batches."""
    lessons = Lesson._make(map(jnp.concatenate, zip(*by_group, strict=True)))
    order = jnp.argsort(jax.random.uniform(key, lessons.usable.shape) - lessons.usable)
    rows = order[: steps * size].reshape(size, steps).T
    return Lesson._make(field[rows] for field in lessons)
