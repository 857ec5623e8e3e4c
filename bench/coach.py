"""How the coach grades each level's moves: python -m bench.coach [GAMES]"""

import os
import sys
from statistics import mean

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

from liars_dice.bots.arena import play_games, seated
from liars_dice.bots.levels import LEVELS
from liars_dice.bots.players import BOTS
from liars_dice.coach.advice import judge
from liars_dice.coach.grading import accuracy
from liars_dice.engine.replay import turns_of
from liars_dice.engine.rules import Rules

SEED = 2026


def main(games: int) -> None:
    print("| Level | Moves | Mean cost | Accuracy | Doubtful | Blunders |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for level in LEVELS:
        verdicts = [
            judge(view, move)
            for end in play_games([seated(BOTS[level]), seated(BOTS["hard"])], Rules(), games, SEED)
            for view, move, _ in turns_of(end.game.rules, (0, 1), end.history)
            if view.seat == 0
        ]
        costs, grades = [v.cost for v in verdicts], [v.grade for v in verdicts]
        shares = " | ".join(f"{grades.count(g) / len(grades):.1%}" for g in ("doubtful", "blunder"))
        figures = f"{len(costs):,} | {mean(costs):.3f} | {accuracy(costs)} | {shares}"
        print(f"| {level.title()} | {figures} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
