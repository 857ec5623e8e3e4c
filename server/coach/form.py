"""A rival's form: how their bids in earlier rounds compared with the cups that came up."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from ..engine.counting import matching, wild_for
from ..engine.odds import at_least, share
from ..engine.reveal import Round
from ..engine.rules import Rules
from ..engine.view import SeatView

PRIOR_CLAIMS = 5
"""How many average claims a rival is taken to have made already, so that one says little."""
USUAL_SAFETY = 0.7


class Form(NamedTuple):
    claims: int = 0
    """Each face that the rival bid in a round is one claim."""
    backed: int = 0
    """The claims for which their own cup held a fair share of the face, or more."""
    by_luck: float = 0
    """How many would have been backed if the faces had been picked blindly."""
    safety: float = 0
    """The sum, over the claims, of the chance that their own dice gave the highest bid."""

    @property
    def honesty(self) -> float:
        return (self.backed - self.by_luck) / (self.claims + PRIOR_CLAIMS)

    @property
    def caution(self) -> float:
        return (self.safety - USUAL_SAFETY * self.claims) / (self.claims + PRIOR_CLAIMS)


def forms(view: SeatView) -> dict[int, Form]:
    """By seat. A seat that has made no claim yet is left out."""
    claims = defaultdict(list)
    for past in view.history:
        for seat, claim in _claims(view.rules, past):
            claims[seat].append(claim)
    return {seat: Form(*map(sum, zip(*each, strict=True))) for seat, each in claims.items()}


@lru_cache(maxsize=2048)
def _claims(rules: Rules, past: Round) -> tuple[tuple[int, Form], ...]:
    hands = {cup.seat: cup.faces for cup in past.reveal.cups}
    total = sum(map(len, hands.values()))
    claims = []
    for bid in {(bid.seat, bid.face): bid for bid in past.bids}.values():
        hand, wild = hands[bid.seat], wild_for(rules, past.palifico, bid)
        held, chance = matching(hand, bid.face, wild), share(bid.face, wild)
        fair = -(-len(hand) // round(1 / chance))
        safety = at_least(bid.count - held, total - len(hand), chance)
        claims.append((bid.seat, Form(1, held >= fair, at_least(fair, len(hand), chance), safety)))
    return tuple(claims)
