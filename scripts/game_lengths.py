"""Prints how long each preset lasts between Medium bots, in rounds and in moves."""

from statistics import mean

from liars_dice.bots.arena import play_games, seated
from liars_dice.bots.players import BOTS
from liars_dice.engine.rules import PRESETS

GAMES = 40
SEATS = (2, 4, 8, 12)


def main() -> None:
    print("seats:", list(SEATS))
    for name, rules in PRESETS.items():
        tables = [list(play_games([seated(BOTS["medium"])] * n, rules, GAMES, 0)) for n in SEATS]
        rounds = [round(mean(len(end.history) for end in games)) for games in tables]
        moves = [
            round(mean(sum(len(r.bids) + 1 for r in end.history) for end in g)) for g in tables
        ]
        print(f"{name}: rounds {rounds}, moves {moves}", flush=True)


if __name__ == "__main__":
    main()
