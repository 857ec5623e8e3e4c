"""Bids, calls, and which of them may follow a standing bid."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from .rules import FACES, Rules


class Raise(Struct, frozen=True, gc=False):
    """The move that makes a bid, the opening one included."""

    count: int
    face: int


Call: TypeAlias = Literal["liar", "exact"]
Move: TypeAlias = Raise | Call


class Bid(Struct, frozen=True, gc=False):
    seat: int
    count: int
    face: int


class Legal(Struct, frozen=True):
    """The moves open to the seat on turn. `min_count` omits a face that cannot be bid."""

    min_count: Mapping[int, int]
    max_count: int
    liar: bool
    exact: bool

    def allows(self, move: Move) -> bool:
        if isinstance(move, Raise):
            lowest = self.min_count.get(move.face)
            return lowest is not None and lowest <= move.count <= self.max_count
        return self.liar if move == "liar" else move == "exact" and self.exact


def legal_moves(
    rules: Rules,
    palifico: bool,
    standing: Bid | None,
    own_dice: int,
    total_dice: int,
    seats_with_dice: int,
) -> Legal:
    claim = (standing.count, standing.face) if standing else None
    return _legal(rules, palifico, claim, own_dice > 1, total_dice, seats_with_dice > 2)


@lru_cache(maxsize=4096)
def _legal(
    rules: Rules,
    palifico: bool,
    standing: tuple[int, int] | None,
    several_dice: bool,
    total_dice: int,
    several_opponents: bool,
) -> Legal:
    lowest = _lowest_counts(rules, palifico, standing, several_dice)
    calza = rules.exact == "calza" and not palifico and several_opponents
    return Legal(
        min_count={face: count for face, count in lowest.items() if count <= total_dice},
        max_count=total_dice,
        liar=standing is not None,
        exact=standing is not None and (rules.exact == "spot_on" or calza),
    )


def _lowest_counts(
    rules: Rules, palifico: bool, standing: tuple[int, int] | None, several_dice: bool
) -> dict[int, int]:
    faces = FACES if palifico or rules.ones == "plain" else FACES[1:]
    if standing is None:
        return dict.fromkeys(faces, 1)
    count, face = standing
    if palifico and (rules.palifico == "strict" or several_dice):
        return {face: count + 1}
    aces = rules.ones == "aces" and not palifico
    if aces and face == 1:
        return {1: count + 1} | dict.fromkeys(faces, 2 * count + 1)
    raises = {other: count if other > face else count + 1 for other in faces}
    return {1: (count + 1) // 2} | raises if aces else raises


def matching(faces: tuple[int, ...], face: int, wild: bool) -> int:
    """How many of these dice count for a bid on `face`."""
    return faces.count(face) + (faces.count(1) if wild and face != 1 else 0)
