"""Expert's picture of the hidden dice: the sampled rolls that best fit the bids."""

from collections import Counter
from functools import lru_cache
from math import exp

import numpy as np
from numpy.typing import NDArray

from ..engine.bids import Raise
from ..engine.counting import matching, wild_for
from ..engine.odds import share
from ..engine.reveal import Round
from ..engine.rules import MAX_DICE, Rules
from ..engine.view import SeatView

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


def counting_for(view: SeatView, bid: Raise, cups: NDArray[np.int64]) -> NDArray[np.int64]:
    """How many dice count for the bid, in cups whose last axis is the face."""
    return cups[..., bid.face - 1] + cups[..., 0] * view.wild_for(bid)


def trust_in(view: SeatView) -> dict[int, float]:
    """For each seat, the share of its recent bids that its own cup backed."""
    made: Counter[int] = Counter()
    backed: Counter[int] = Counter()
    for past in view.history[-ROUNDS_RECALLED:]:
        for seat, honest in _honesty(view.rules, past):
            made[seat] += 1
            backed[seat] += honest
    return {
        p.seat: (backed[p.seat] + PRIOR_TRUST * PRIOR_BIDS) / (made[p.seat] + PRIOR_BIDS)
        for p in view.players
    }


def likely_cups(view: SeatView, rng: np.random.Generator) -> NDArray[np.int64]:
    """How many of each face were rolled, by sample, rival (as in `view.rivals`) and face."""
    rivals = view.rivals
    cup_of_die = np.repeat(np.arange(len(rivals)), [rival.dice for rival in rivals])
    cups = np.arange(SAMPLES)[:, None] * len(rivals) + cup_of_die
    cells = cups * 6 + rng.integers(6, size=cups.shape)
    held = np.bincount(cells.ravel(), minlength=SAMPLES * len(rivals) * 6).reshape(SAMPLES, -1, 6)

    rows = {rival.seat: row for row, rival in enumerate(rivals)}
    heard = [turn for turn, bid in enumerate(view.bids) if bid.seat != view.seat][-BIDS_WEIGHED:]
    if not heard:
        return held

    trust = trust_in(view)
    liking = np.exp(FONDNESS * np.arange(MAX_DICE + 1))
    fit = np.ones(SAMPLES)
    for turn in heard:
        bid = view.bids[turn]
        row = rows[bid.seat]
        appeal = _appeal(view, turn)
        cup = held[:, row]
        pull = {other: liking[counting_for(view, other, cup)] * a for other, a in appeal.items()}
        made = view.legal_at(turn).range_of(bid.move)
        if made is None:
            continue  # The bid was made under a rule that has since been corrected.
        honest = pull[made.lowest] / sum(pull.values())
        fit *= trust[bid.seat] * honest + (1 - trust[bid.seat]) * honest.mean()
    # The noise lets in a few poor fits, so that a bluff is never ruled out.
    score = np.log(fit) + NOISE * rng.gumbel(size=SAMPLES)
    return held[np.argpartition(-score, KEPT)[:KEPT]]


def _appeal(view: SeatView, turn: int) -> dict[Raise, float]:
    """How tempting the lowest bid on each face was at that turn, whatever the bidder held."""
    bidder = view.bids[turn].seat
    claims = {(bid.seat, bid.face) for bid in view.bids[:turn] if bid.seat != bidder}
    backers = Counter(face for _, face in claims)
    unseen = view.total_dice - view.dice_of(bidder)
    appeal = {}
    for bid in (counts.lowest for counts in view.legal_at(turn).raises):
        expected = unseen * share(bid.face, view.wild_for(bid)) + HEARSAY * backers[bid.face]
        appeal[bid] = exp(FONDNESS * (expected - bid.count))
    return appeal


@lru_cache(maxsize=2048)
def _honesty(rules: Rules, past: Round) -> tuple[tuple[int, bool], ...]:
    """For each bid: its seat, and whether that seat held at least its share of the face."""
    hands = {cup.seat: cup.faces for cup in past.reveal.cups}
    judged = []
    for bid in past.bids:
        hand, wild = hands[bid.seat], wild_for(rules, past.palifico, bid)
        fair_share = len(hand) * share(bid.face, wild)
        judged.append((bid.seat, matching(hand, bid.face, wild) > fair_share - 1e-9))
    return tuple(judged)
