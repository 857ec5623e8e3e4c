"""How often the read comes true: python -m bench.read [MOVES]

Each row has at least that many moves, from games that the read was not fitted to. At each move it
is asked about the standing bid, and about the raise if one was made. The row for hints asks
about the bid that the coach would have advised there.
"""

import os
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from liars_dice.bots.levels import LEVELS
from liars_dice.coach.choice import advised
from liars_dice.coach.read import Read
from liars_dice.engine.bids import Raise
from liars_dice.engine.counting import found_for
from liars_dice.engine.rules import PRESETS, Rules

from .mixed_games import Played, any_table, play

SEED = 2027
BANDS = 5
HINTS = "Any table, on hints"
Table = Callable[[np.random.Generator], Played]
CLASSIC = partial(partial, play, Rules())
TABLES: dict[str, Table] = {
    **{f"Three {level.title()}": CLASSIC([level] * 3) for level in LEVELS},
    "Hard, Expert": CLASSIC(["hard", "expert"]),
    "Easy, Hard, Expert": CLASSIC(["easy", "hard", "expert"]),
    "Twelve, of every level": CLASSIC((LEVELS * 3)[:12]),
    **{
        f"Five, of every level, `{name}`": partial(play, rules, LEVELS)
        for name, rules in PRESETS.items()
    },
}


class Score(NamedTuple):
    brier: float
    off_by: float
    """The mean gap between the stated chance and how often it came true, over five bands."""


def score(chances: list[float], truths: list[bool]) -> Score:
    said, true = np.array(chances), np.array(truths)
    bands = np.minimum(said * BANDS, BANDS - 1).astype(int)
    gaps = np.abs(np.bincount(bands, said - true))
    return Score(float(np.mean((said - true) ** 2)), float(100 * gaps.sum() / len(said)))


def measure(
    table: Table, moves: int, seed: int = SEED, hints: bool = False
) -> tuple[Score, Score, Score]:
    """For the seat's own dice, the read, and the read when it takes every rival for a person."""
    rng = np.random.default_rng(seed)
    rows: list[tuple[float, float, float, bool]] = []
    while moves > 0:
        game = table(rng)
        for view, move, played in game.turns():
            moves -= 1
            read, blind = Read(view, game.levels), Read(view, {})
            for bid in [advised(read)] if hints else [*(b.move for b in view.bids[-1:]), move]:
                if isinstance(bid, Raise):
                    found = found_for(view.rules, view.palifico, bid, played.reveal.cups)
                    rows.append((view.odds(bid), read.of(bid), blind.of(bid), found >= bid.count))
    *columns, truths = map(list, zip(*rows, strict=True))
    own, read_score, blind_score = (score(column, truths) for column in columns)
    return own, read_score, blind_score


def milliseconds_at_twelve() -> float:
    """The mean time to read every legal bid while all twelve are in."""
    game = TABLES["Twelve, of every level"](np.random.default_rng(SEED))
    views = [view for view, *_ in game.turns() if len(view.rivals) == 11]
    began = time.process_time()
    for view in views:
        read = Read(view, game.levels)
        for counts in view.legal.raises:
            read.hidden(counts.lowest)
    return 1000 * (time.process_time() - began) / len(views)


def main(moves: int) -> None:
    print("| Table | Brier: own dice | the read | Off by: own dice | the read | as people |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for name, table in {"Any table": any_table, HINTS: any_table, **TABLES}.items():
        own, read, blind = measure(
            table, moves * (5 if table is any_table else 1), hints=name == HINTS
        )
        gaps = " | ".join(f"{each.off_by:.1f}" for each in (own, read, blind))
        print(f"| {name} | {own.brier:.3f} | {read.brier:.3f} | {gaps} |", flush=True)
    print(f"\nEvery face at twelve seats takes {milliseconds_at_twelve():.1f} ms.")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5000)
