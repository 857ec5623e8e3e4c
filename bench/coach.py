"""How hints fare, and how each level is graded: python -m bench.coach [GAMES]"""

import os
import sys
from statistics import mean

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from liars_dice.bots.arena import play_games, seated, winners
from liars_dice.bots.levels import LEVELS, Level
from liars_dice.bots.players import BOTS
from liars_dice.coach.advice import Verdict, judge
from liars_dice.coach.choice import advised
from liars_dice.coach.grading import accuracy
from liars_dice.coach.read import Read
from liars_dice.engine.bids import Move
from liars_dice.engine.replay import turns_of
from liars_dice.engine.rules import Rules
from liars_dice.engine.view import SeatView

SEED = 2026


def hints_win(level: Level, games: int) -> float:
    """The share of two-seat Classic games that following every hint wins against this level."""

    def follow(view: SeatView, _: np.random.Generator) -> Move:
        return advised(Read(view, {1: level}))

    return mean(0 in each for each in winners([follow, BOTS[level]], Rules(), games, SEED))


def verdicts_on(level: Level, games: int) -> list[Verdict]:
    """On this level's moves in two-seat Classic games against Hard."""
    return [
        judge(view, move, {1: "hard"})
        for end in play_games([seated(BOTS[level]), seated(BOTS["hard"])], Rules(), games, SEED)
        for view, move, _ in turns_of(end.game.rules, (0, 1), end.history)
        if view.seat == 0
    ]


def main(games: int) -> None:
    print("| Level | Hints win against it | Its mean cost | Accuracy | Doubtful | Blunders |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for level in LEVELS:
        verdicts = verdicts_on(level, games)
        costs, grades = [v.cost for v in verdicts], [v.grade for v in verdicts]
        shares = " | ".join(f"{grades.count(g) / len(grades):.0%}" for g in ("doubtful", "blunder"))
        figures = f"{hints_win(level, games):.0%} | {mean(costs):.3f} | {accuracy(costs)}"
        print(f"| {level.title()} | {figures} | {shares} |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
