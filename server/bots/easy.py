"""Easy: its own dice plus a rough share of the rest, with hunches."""

import numpy as np

from ..engine.bids import Move, Raise, matching
from ..engine.view import SeatView
from .odds import share

HUNCH = 0.35
WHIM = 0.07
ROUGHNESS = 0.7


def decide(view: SeatView, rng: np.random.Generator) -> Move:
    lowest = view.legal.min_count
    if not lowest:
        return "liar"
    unseen = view.total_dice - len(view.hand)

    def guess(face: int) -> float:
        return matching(view.hand, face, view.wild) + unseen * share(face, view.wild)

    if view.bids:
        standing = view.bids[-1]
        too_high = standing.count > guess(standing.face) + 0.5 + rng.normal(0, ROUGHNESS)
        if too_high or rng.random() < WHIM:
            return "liar"
    faces = list(lowest)
    if rng.random() < HUNCH:
        face = faces[rng.integers(len(faces))]
    else:
        face = max(faces, key=lambda face: guess(face) - lowest[face])
    return Raise(lowest[face] if view.bids else max(1, int(guess(face) * 0.6)), face)
