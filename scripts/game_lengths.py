"""Prints the mean number of rounds that each preset lasts between Medium bots."""

import numpy as np

from liars_dice.bots.players import decide
from liars_dice.engine.game import new_game, next_round, play, seat_view
from liars_dice.engine.rules import PRESETS, Rules

GAMES = 40
SEATS = (2, 4, 8, 12)


def rounds(rules: Rules, seats: int, rng: np.random.Generator) -> int:
    def roll(count: int) -> list[int]:
        return [int(face) for face in rng.integers(1, 7, count)]

    game = new_game(rules, range(seats), 0, roll)
    while not game.winners:
        if game.to_move is None:
            game = next_round(game, roll)
        else:
            game = play(game, decide("medium", seat_view(game, ()), rng))
    return game.round


def main() -> None:
    rng = np.random.default_rng(0)
    print("seats:", list(SEATS))
    for name, rules in PRESETS.items():
        means = [np.mean([rounds(rules, seats, rng) for _ in range(GAMES)]) for seats in SEATS]
        print(f"{name}:", [round(mean) for mean in means], flush=True)


if __name__ == "__main__":
    main()
