"""Master at the table."""

import numpy as np

from ...engine.bids import Move
from ...engine.rules import MIN_SEATS, Rules
from ...engine.view import SeatView
from .. import expert
from ..stakes import as_point_game
from .endgame import SHIPPED_TABLES, Endgame
from .features import features
from .menu import EXACT, LIAR, by_move, menu_of
from .network import Layers, playing_chances, scores_and_worths
from .position import position_of
from .weights import SHIPPED_WEIGHTS, load_weights

# Loaded on import, so that wrong weights are refused before any move is asked for.
WEIGHTS = load_weights(SHIPPED_WEIGHTS)
ENDGAME = Endgame.load(SHIPPED_TABLES)


def is_trained_for(rules: Rules, seats: int = MIN_SEATS) -> bool:
    return seats <= WEIGHTS.training.most_seats and WEIGHTS.training.covers(as_point_game(rules))


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    if not _knows(view):
        return expert.decide(view, rng)
    chances = move_chances(view)
    return list(chances)[rng.choice(len(chances), p=list(chances.values()))]


def move_chances(view: SeatView) -> dict[Move, float]:
    """Master's whole strategy at this point: each move that it might make, and how often."""
    if not _knows(view):
        return {expert.decide(view, np.random.default_rng(0)): 1.0}
    return ENDGAME.move_chances(view) or network_chances(WEIGHTS.layers, view)


def network_chances(layers: Layers, view: SeatView) -> dict[Move, float]:
    at = position_of(view)
    menu = menu_of(np, at)
    scores, _ = scores_and_worths(np, layers, features(np, at, menu), menu.odds)
    chances = playing_chances(np, scores.astype(float), menu.allowed)
    # Either call ends the round, so the weaker of the two hides nothing and is never made.
    weaker, stronger = sorted((LIAR, EXACT), key=lambda call: chances[call])
    chances[stronger], chances[weaker] = chances[stronger] + chances[weaker], 0
    return by_move(menu, chances, chances > 0)


def _knows(view: SeatView) -> bool:
    return is_trained_for(view.rules, len(view.rivals) + 1)
