"""Which dice count for a bid."""

from collections.abc import Iterable

from .bids import Bid, Raise
from .reveal import Cup
from .rules import Rules


def has_wild_ones(rules: Rules, palifico: bool) -> bool:
    """Whether 1s are wild for an ordinary bid in this round."""
    return rules.ones != "plain" and not palifico


def wild_for(rules: Rules, palifico: bool, bid: Bid | Raise) -> bool:
    """Whether 1s count for this bid as well as the dice of its own face."""
    return bid.face != 1 and not bid.zhai and has_wild_ones(rules, palifico)


def matching(faces: tuple[int, ...], face: int, wild: bool) -> int:
    """How many of these dice count for a bid on `face`."""
    return faces.count(face) + (faces.count(1) if wild and face != 1 else 0)


def found_for(rules: Rules, palifico: bool, bid: Bid | Raise, cups: Iterable[Cup]) -> int:
    wild = wild_for(rules, palifico, bid)
    return sum([matching(cup.faces, bid.face, wild) for cup in cups])
