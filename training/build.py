"""Makes the two files that Master plays from."""

from collections.abc import Iterable
from itertools import product
from pathlib import Path

import numpy as np

from liars_dice.bots.master.endgame import MOST_DICE, Endgame, bids_recalled, key_of
from liars_dice.bots.master.network import Network
from liars_dice.engine.bids import Move, Raise
from liars_dice.engine.rules import OPTIONS, Rules, change_rules

from .duel import Duel
from .solver import solve

DUELS = [
    Duel(change_rules(Rules(), {"ones": ones, "exact": exact}), (opener, other))
    for ones, exact in product(OPTIONS["ones"], ("off", "spot_on"))
    for opener, other in product(range(1, MOST_DICE + 1), repeat=2)
]
SOLVER_STEPS = 400


def solve_endgame(duels: Iterable[Duel], steps: int = SOLVER_STEPS) -> Endgame:
    table: dict[int, dict[Move, int]] = {}
    for duel in duels:
        solution = solve(duel, bids_recalled(sum(duel.dice)), steps)
        for ((seat, bids), hand), weights in solution.items():
            # A key takes the seat from the number of bids, so a forgotten one is put back.
            forgotten = [Raise(1, 1)] * ((seat + len(bids)) % 2)
            table[key_of(duel.rules, hand, duel.dice[1 - seat], [*forgotten, *bids])] = weights
    return Endgame.of(table)


def save_endgame(endgame: Endgame, path: Path) -> None:
    np.savez_compressed(path, keys=endgame.keys, moves=endgame.moves, weights=endgame.weights)


def save_network(network: Network, path: Path) -> None:
    np.savez(path, *network)
