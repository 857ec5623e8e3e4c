"""Expert's picture of the hidden dice: the sampled rolls that best fit the bids."""

from collections import Counter
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from ..engine.bids import matching
from ..engine.reveal import Round
from ..engine.rules import FACES, Rules, ones_are_wild
from ..engine.view import Player, SeatView
from .odds import share

SAMPLES = 500
KEPT = 60
ROUNDS_RECALLED = 12
PRIOR_TRUST = 0.8
PRIOR_BIDS = 4
FONDNESS = 1.5
"""How strongly an honest player prefers a face for each die that backs it, in log odds."""


def rivals_of(view: SeatView) -> list[Player]:
    """The other seats with dice, the next to move first."""
    ring = [player for player in view.players if player.dice]
    here = next(index for index, player in enumerate(ring) if player.seat == view.seat)
    return ring[here + 1 :] + ring[:here]


def trust_in(view: SeatView) -> dict[int, float]:
    """For each seat, the share of its recent bids that its own cup backed."""
    made: Counter[int] = Counter()
    backed: Counter[int] = Counter()
    for past in view.history[-ROUNDS_RECALLED:]:
        for seat, bids, honest in _honesty(view.rules, past):
            made[seat] += bids
            backed[seat] += honest
    return {
        p.seat: (backed[p.seat] + PRIOR_TRUST * PRIOR_BIDS) / (made[p.seat] + PRIOR_BIDS)
        for p in view.players
    }


def likely_cups(view: SeatView, rng: np.random.Generator) -> NDArray[np.int64]:
    """The dice that count for each face, by sample, rival (as in `rivals_of`) and face."""
    rivals = rivals_of(view)
    cup_of_die = np.repeat(np.arange(len(rivals)), [rival.dice for rival in rivals])
    cups = np.arange(SAMPLES)[:, None] * len(rivals) + cup_of_die
    cells = cups * 6 + rng.integers(6, size=cups.shape)
    held = np.bincount(cells.ravel(), minlength=SAMPLES * len(rivals) * 6).reshape(SAMPLES, -1, 6)
    if view.wild:
        held[:, :, 1:] += held[:, :, :1]

    named = np.zeros((len(rivals), 6))
    rows = {rival.seat: row for row, rival in enumerate(rivals)}
    for bid in view.bids:
        if bid.seat != view.seat:
            named[rows[bid.seat], bid.face - 1] += 1
    if not named.any():
        return held

    trust = trust_in(view)
    liking = np.exp(FONDNESS * np.arange(7))[held]
    mean_liking = liking @ np.full(6, 1 / 6)
    row, face = named.nonzero()
    trusted = np.array([trust[rival.seat] for rival in rivals])[row]
    fit = trusted * liking[:, row, face] / mean_liking[:, row] + 1 - trusted
    # The noise lets in a few poor fits, so that a bluff is never ruled out.
    score = np.log(fit) @ np.sqrt(named[row, face]) + rng.gumbel(size=SAMPLES)
    return held[np.argpartition(-score, KEPT)[:KEPT]]


@lru_cache(maxsize=2048)
def _honesty(rules: Rules, past: Round) -> tuple[tuple[int, int, int], ...]:
    """For each seat: its bids, and those on a face of which it held more than its share."""
    wild = ones_are_wild(rules, past.palifico)
    tallies = []
    for cup in past.reveal.cups:
        backed = {
            face
            for face in FACES
            if matching(cup.faces, face, wild) > len(cup.faces) * share(face, wild) - 1e-9
        }
        faces = [bid.face for bid in past.bids if bid.seat == cup.seat]
        tallies.append((cup.seat, len(faces), sum(face in backed for face in faces)))
    return tuple(tallies)
