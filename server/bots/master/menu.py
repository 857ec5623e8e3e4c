"""The moves that Master chooses among: a few counts of each suit, then Liar, then exact."""

from typing import NamedTuple

import numpy as np

from ...engine.bids import Move
from .arrays import CLOSED, Array, Namespace, at_least, raise_of, shares
from .position import Position

PLACES = np.concatenate([np.tile(np.arange(6), 4), np.tile(np.arange(6, 12), 2)])
"""For each raise, its suit's place in `Menu.order`."""
STEPS = np.repeat([0, 1, 2, 3, 0, 1], 6)
"""For each raise, 0 if it is the least of its suit on offer, and then 1 and up for the jumps."""
LIAR = len(PLACES)
EXACT = LIAR + 1
CHOICES = EXACT + 1

LEAST_BELOW = 1.65
JUMP_BELOW = 0.5
"""How far the least bid and the first jump may fall short of the expected count, in its roots."""


class Menu(NamedTuple):
    order: Array
    """The suits: six of the standing bid's kind (ordinary or zhai), then six of the other.

    The standing face is first, then the best held. Faces that play the same part thus meet the
    same weights, whatever their number."""
    suits: Array
    """This and the next are by raise."""
    counts: Array
    odds: Array
    """By choice, the chance from this seat's own dice that the bid is true or the call right."""
    legal: Array
    allowed: Array
    """The legal choices, less the wrong answers to a bid that the seat's own dice settle."""


def menu_of(xp: Namespace, at: Position) -> Menu:
    total, standing, opened = at.dice.sum(), at.suits[0], at.turn > 0
    unseen, faces, kind = total - at.dice[at.seat], np.arange(6), standing // 6 * 6
    own = faces + kind
    rank = 1000 * (opened & (own == standing)) + 100 * at.wild[own] + 10 * at.held[own] + faces
    places = (rank[:, None] < rank).sum(axis=1)
    ranked = ((faces[:, None] == places) * faces).sum(axis=1)
    order = xp.concatenate([ranked + kind, ranked + 6 - kind])

    wild, highest = at.wild[order], at.highest[order]
    expected = total * shares(xp, wild)

    def below_expected(roots: float) -> Array:
        # The nudge keeps a whole number whole in either library's arithmetic.
        return (expected - roots * xp.sqrt(expected) + 0.001).astype(int)

    least = xp.maximum(at.lowest[order], xp.minimum(below_expected(LEAST_BELOW), highest))
    jump = xp.maximum(least + 1, below_expected(JUMP_BELOW))
    counts = xp.where(STEPS == 0, least[PLACES], jump[PLACES] + STEPS - 1)
    holds = at_least(xp, counts - at.held[order][PLACES], unseen, wild[PLACES])

    needed = at.counts[0] - at.held[standing]
    true, exceeded = at_least(xp, needed + np.arange(2), unseen, at.wild[standing])
    possible, can_raise = needed <= unseen, at.lowest.min() < CLOSED
    raises = counts <= highest[PLACES]
    calls = xp.stack([opened, at.may_call_exact])
    sensible = xp.stack([(needed > 0) | ~can_raise, (needed >= 0) & possible])
    return Menu(
        order=order,
        suits=order[PLACES],
        counts=counts,
        odds=xp.concatenate([holds, xp.stack([1 - true, true - exceeded])]),
        legal=xp.concatenate([raises, calls]),
        allowed=xp.concatenate([raises & possible, calls & sensible]),
    )


def by_move(menu: Menu, values: Array, wanted: Array) -> dict[Move, float]:
    """The values of the wanted choices, under the engine's names for them."""
    moves: list[Move] = [*map(raise_of, menu.counts.tolist(), menu.suits.tolist()), "liar", "exact"]
    return {moves[choice]: float(values[choice]) for choice in np.flatnonzero(wanted)}
