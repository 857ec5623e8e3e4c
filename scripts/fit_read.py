"""Fits the weights of the read's clues to arena games: python -m scripts.fit_read [GAMES]

Each level gets weights of its own. A person's are fitted to all the levels together, unlabelled.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bench.mixed_games import Played, any_table
from liars_dice.coach.clues import Clue, clues_from
from liars_dice.coach.form import Form, forms
from liars_dice.coach.read import PERSON, WEIGHTS_FILE
from liars_dice.engine.bids import Raise
from liars_dice.engine.counting import matching
from liars_dice.engine.odds import exactly, share
from liars_dice.engine.raising import has_zhai_bids
from liars_dice.engine.rules import MAX_DICE

SEED = 1
"""`bench/read.py` measures on another."""
MOST_TURNS = 60
"""From one game, so that the long games of big tables do not drown the rest."""
MOST_FOR_A_PERSON = 80_000
RIDGE = 2.0
STEPS = 8


class Example(NamedTuple):
    """One rival's cup at one turn, and how many of one face it held."""

    clues: list[Clue]
    by_luck: list[float]
    held: int


def examples(game: Played, rng: np.random.Generator) -> Iterator[tuple[str, Example]]:
    """At each turn, the standing bid's face and one other, in the last cup to bid and one other."""
    turns = [turn for turn in game.turns() if turn[0].bids]
    for index in rng.permutation(len(turns))[:MOST_TURNS]:
        view, _, played = turns[index]
        hands, known = {cup.seat: cup.faces for cup in played.reveal.cups}, forms(view)
        bidders = sorted({bid.seat for bid in view.bids} - {view.seat})
        zhai = has_zhai_bids(view.rules, view.palifico) and rng.random() < 0.5
        other = Raise(1, int(rng.integers(1, 7)), zhai)
        for seat in {view.bids[-1].seat, bidders[rng.integers(len(bidders))]}:
            for about in (view.bids[-1].move, other):
                hand, wild = hands[seat], view.wild_for(about)
                luck = [exactly(n, len(hand), share(about.face, wild)) for n in range(MAX_DICE + 1)]
                clues = list(clues_from(view, seat, known.get(seat, Form()), about))
                yield game.levels[seat], Example(clues, luck, matching(hand, about.face, wild))


def fit(cases: list[Example], names: list[str]) -> dict[str, float]:
    """A conditional logit, by Newton's method."""
    column = {name: index for index, name in enumerate(names)}
    values = np.zeros((len(cases), MAX_DICE + 1, len(names)))
    for row, case in enumerate(cases):
        for name, strength, each in case.clues:
            values[row, : len(each), column[name]] = [strength * value for value in each]
    luck = np.array([case.by_luck for case in cases])
    seen = values[np.arange(len(cases)), [case.held for case in cases]].sum(axis=0)
    weights: NDArray[np.float64] = np.zeros(len(names))
    for step in range(STEPS * 2):
        chances = luck * np.exp(values @ weights)
        chances /= chances.sum(axis=1, keepdims=True)
        means = np.einsum("nk,nkc->nc", chances, values)
        spread = (values * np.sqrt(chances)[..., None]).reshape(-1, len(names))
        curve = spread.T @ spread - means.T @ means + RIDGE * np.eye(len(names))
        change = np.linalg.solve(curve, seen - means.sum(axis=0) - RIDGE * weights)
        # Whole steps can overshoot while the weights are still far off.
        weights += change if step >= STEPS else change / 2
    return dict(zip(names, np.round(weights, 3).tolist(), strict=True))


def main(games: int) -> None:
    rng = np.random.default_rng(SEED)
    by_level = defaultdict(list)
    for _ in range(games):
        for level, example in examples(any_table(rng), rng):
            by_level[level].append(example)
    every = [example for each in by_level.values() for example in each]
    by_level[PERSON] = [every[index] for index in rng.permutation(len(every))[:MOST_FOR_A_PERSON]]
    names = sorted({clue.name for example in every for clue in example.clues})
    weights = {level: fit(by_level[level], names) for level in sorted(by_level)}
    WEIGHTS_FILE.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
