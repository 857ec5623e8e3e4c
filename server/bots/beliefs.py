"""Expert's picture of the hidden dice: the sampled rolls that best fit the bids."""

from collections import Counter
from functools import lru_cache
from math import exp

import numpy as np
from numpy.typing import NDArray

from ..engine.bids import legal_moves, matching
from ..engine.reveal import Round
from ..engine.rules import FACES, MAX_SEATS, Rules, ones_are_wild
from ..engine.view import Player, SeatView
from .odds import share

SAMPLES = 500
KEPT = 60
ROUNDS_RECALLED = 12
BIDS_WEIGHED = 12
NOISE = 0.3
HEARSAY = 0.5
"""The dice that a bidder is thought to credit to each earlier bidder on a face."""
PRIOR_TRUST = 0.9
PRIOR_BIDS = 4
FONDNESS = 2.0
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

    rows = {rival.seat: row for row, rival in enumerate(rivals)}
    heard = [turn for turn, bid in enumerate(view.bids) if bid.seat != view.seat][-BIDS_WEIGHED:]
    if not heard:
        return held

    trust = trust_in(view)
    liking = np.exp(FONDNESS * np.arange(7))[held]
    fit = np.ones(SAMPLES)
    for turn in heard:
        bid = view.bids[turn]
        row = rows[bid.seat]
        appeal = _appeal(view, turn, rivals[row].dice)
        honest = liking[:, row, bid.face - 1] * appeal[bid.face - 1] / (liking[:, row] @ appeal)
        fit *= trust[bid.seat] * honest + (1 - trust[bid.seat]) * honest.mean()
    # The noise lets in a few poor fits, so that a bluff is never ruled out.
    score = np.log(fit) + NOISE * rng.gumbel(size=SAMPLES)
    return held[np.argpartition(-score, KEPT)[:KEPT]]


def _appeal(view: SeatView, turn: int, dice: int) -> NDArray[np.float64]:
    """How tempting each face was at that turn, whatever the bidder held."""
    earlier = view.bids[:turn]
    standing = earlier[-1] if earlier else None
    legal = legal_moves(view.rules, view.palifico, standing, dice, view.total_dice, MAX_SEATS)
    claims = {(bid.seat, bid.face) for bid in earlier if bid.seat != view.bids[turn].seat}
    backers = Counter(face for _, face in claims)
    appeal = np.zeros(6)
    for face, lowest in legal.min_count.items():
        expected = (view.total_dice - dice) * share(face, view.wild) + HEARSAY * backers[face]
        appeal[face - 1] = exp(FONDNESS * (expected - lowest))
    return appeal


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
