"""Master: a trained network that reads its rivals' records, and tables for the last few dice."""

from pathlib import Path

import numpy as np

from ...engine.bids import Move, Raise
from ...engine.rules import Rules
from ...engine.view import SeatView
from .. import expert
from .endgame import Endgame
from .features import STEPS, menu_of
from .network import Network, choice_chances, load_network
from .position import position_of

# Loaded on import, so that no game waits for the disk.
NETWORK = load_network(Path(__file__).with_name("network.npz"))
ENDGAME = Endgame.load(Path(__file__).with_name("endgame.npz"))


# The options that the network and the tables were trained for. Any other has its default.
TRAINED_FOR: dict[str, tuple[int | str, ...]] = {
    "dice": (1, 2, 3, 4, 5, 6),
    "ones": ("wild", "plain", "aces"),
    "exact": ("off", "spot_on", "calza"),
    "palifico": ("off", "strict", "lenient"),
}
TRAINED_SEATS = 8


def is_trained_for(rules: Rules) -> bool:
    return all(
        getattr(rules, option) in TRAINED_FOR.get(option, (getattr(Rules(), option),))
        for option in rules.__struct_fields__
    )


def _knows(view: SeatView) -> bool:
    return len(view.rivals) < TRAINED_SEATS and is_trained_for(view.rules)


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    if not _knows(view):
        return expert.decide(view, rng)
    chances = move_chances(view)
    return list(chances)[rng.choice(len(chances), p=list(chances.values()))]


def best_move(view: SeatView) -> Move:
    """The move that Master is most likely to make."""
    chances = move_chances(view)
    return max(chances, key=chances.__getitem__)


def move_chances(view: SeatView) -> dict[Move, float]:
    """Master's whole strategy at this point: each move that it might make, and how often."""
    if not _knows(view):
        return {expert.decide(view, np.random.default_rng(0)): 1.0}
    return ENDGAME.move_chances(view) or network_chances(NETWORK, view)


def network_chances(network: Network, view: SeatView) -> dict[Move, float]:
    at = position_of(view)
    menu = menu_of(at)
    chances = choice_chances(network, at, menu)[0].astype(np.float64)
    chances /= chances.sum()
    counts, faces = menu.counts[0].ravel().tolist(), np.repeat(menu.order[0] + 1, STEPS).tolist()
    moves: list[Move] = [*map(Raise, counts, faces), "liar", "exact"]
    return {move: chance for move, chance in zip(moves, chances.tolist(), strict=True) if chance}
