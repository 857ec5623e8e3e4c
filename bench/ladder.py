"""How hard each rung is, and how often its habit shows: python -m bench.ladder [GAMES]"""

import os
import sys
from collections.abc import Iterator
from typing import NamedTuple

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

from liars_dice.bots.arena import Position, play_games
from liars_dice.bots.characters import TEMPERAMENTS, name_of
from liars_dice.bots.guessing import guesses_lie
from liars_dice.bots.players import decide
from liars_dice.coach.choice import advised
from liars_dice.coach.read import Levels, Read
from liars_dice.engine.bids import Move
from liars_dice.engine.game import seat_view
from liars_dice.engine.replay import turns_of
from liars_dice.solo.ladder import RUNGS, Rung
from liars_dice.solo.tells import SIGNS

SEED = 2027_000_000
PLAYER, RIVAL = 0, 1


class Bot(NamedTuple):
    rung: Rung

    def move(self, at: Position, rng: np.random.Generator) -> Move:
        view = seat_view(at.game, at.history)
        return decide(self.rung.level, view, rng, TEMPERAMENTS[self.rung.rival])

    def guess(self, at: Position, seat: int, rng: np.random.Generator) -> bool:
        view = seat_view(at.game, at.history, seat)
        return guesses_lie(self.rung.level, view, rng, TEMPERAMENTS[self.rung.rival])


class HintFollower(NamedTuple):
    levels: Levels

    def move(self, at: Position, rng: np.random.Generator) -> Move:
        return advised(Read(seat_view(at.game, at.history), self.levels))

    def guess(self, at: Position, seat: int, rng: np.random.Generator) -> bool:
        return Read(seat_view(at.game, at.history, seat), self.levels).of("liar") > 0.5


def games_on(rung: Rung, games: int) -> Iterator[Position]:
    """Each is the first game of its run, as the player opens that one."""
    player = HintFollower({seat: bot.level for seat, bot in enumerate(rung.bots, RIVAL)})
    for game in range(games):
        yield from play_games([player, *map(Bot, rung.bots)], rung.rules, 1, SEED + game)


def showings(rung: Rung, end: Position) -> tuple[int, int]:
    """How often the habit showed, and how often it would have if the level had had no lean."""
    shows, rng = SIGNS[rung.habit], np.random.default_rng(end.turn)
    own = plain = 0
    for view, move, _ in turns_of(rung.rules, range(len(end.game.players)), end.history):
        if view.seat == RIVAL:
            own += bool(shows(view, move))
            plain += bool(shows(view, decide(rung.level, view, rng)))
    return own, plain


def main(games: int) -> None:
    print("| Rung | Rival | Level | Rules | Seats | Hints win | Habit | Shows | With no lean |")
    print("| ---: | --- | --- | --- | ---: | ---: | --- | ---: | ---: |")
    for number, rung in enumerate(RUNGS, 1):
        rows = [(PLAYER in end.game.winners, *showings(rung, end)) for end in games_on(rung, games)]
        wins, own, plain = np.mean(rows, axis=0)
        rules = f"`{rung.preset}`" + (f", {rung.dice} dice" if rung.dice != 5 else "")
        table = (name_of(rung.rival), rung.level.title(), rules, 1 + len(rung.bots))
        figures = (f"{wins:.0%}", rung.habit.replace("_", " "), f"{own:.2f}", f"{plain:.2f}")
        print("|", " | ".join(map(str, (number, *table, *figures))), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
