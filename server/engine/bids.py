"""The moves of the game, and the set of those that are legal."""

from typing import Literal, TypeAlias

from msgspec import Struct


class Raise(Struct, frozen=True, gc=False):
    """The move that makes a bid, the opening one included."""

    count: int
    face: int
    zhai: bool = False
    """Declares that 1s are not wild for this bid."""


Call: TypeAlias = Literal["liar", "exact"]
Move: TypeAlias = Raise | Call


class Bid(Struct, frozen=True, gc=False, omit_defaults=True):
    seat: int
    count: int
    face: int
    zhai: bool = False

    @property
    def move(self) -> Raise:
        return Raise(self.count, self.face, self.zhai)


class RaiseRange(Struct, frozen=True, gc=False):
    """The counts at which one face can be bid, ordinarily or as zhai."""

    face: int
    min: int
    max: int
    zhai: bool = False

    def at(self, count: int) -> Raise:
        return Raise(count, self.face, self.zhai)

    @property
    def lowest(self) -> Raise:
        return self.at(self.min)


class Legal(Struct, frozen=True):
    """The moves open to the seat on turn."""

    max_count: int
    liar: bool
    exact: bool
    raises: tuple[RaiseRange, ...]

    @property
    def calls(self) -> list[Call]:
        calls: tuple[Call, ...] = ("liar", "exact")
        return [call for call in calls if self.allows(call)]

    def range_of(self, bid: Raise) -> RaiseRange | None:
        for counts in self.raises:
            if counts.face == bid.face and counts.zhai == bid.zhai:
                return counts
        return None

    def allows(self, move: Move) -> bool:
        if isinstance(move, Raise):
            counts = self.range_of(move)
            return counts is not None and counts.min <= move.count <= counts.max
        return self.liar if move == "liar" else move == "exact" and self.exact
