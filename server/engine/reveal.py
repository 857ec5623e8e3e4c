"""What a call turns up, and who pays for it."""

from hashlib import sha256

from msgspec import Struct

from .bids import Bid, Call, matching
from .rules import Rules, ones_are_wild


class Cup(Struct, frozen=True, gc=False):
    seat: int
    faces: tuple[int, ...]


class Change(Struct, frozen=True, gc=False):
    seat: int
    delta: int


class Reveal(Struct, frozen=True, gc=False):
    call: Call
    caller: int
    bid: Bid
    found: int
    cups: tuple[Cup, ...]
    changes: tuple[Change, ...]
    salt: str

    @property
    def caller_was_right(self) -> bool:
        return self.found < self.bid.count if self.call == "liar" else self.found == self.bid.count


class Round(Struct, frozen=True, cache_hash=True):
    """A finished round. All of it is public."""

    palifico: bool
    commitment: str
    bids: tuple[Bid, ...]
    reveal: Reveal


def lift_cups(
    rules: Rules,
    palifico: bool,
    cups: tuple[Cup, ...],
    bid: Bid,
    call: Call,
    caller: int,
    salt: str,
) -> Reveal:
    wild = ones_are_wild(rules, palifico)
    found = sum(matching(cup.faces, bid.face, wild) for cup in cups)
    if call == "liar":
        changes = [Change(caller if found >= bid.count else bid.seat, -1)]
    elif found != bid.count:
        changes = [Change(caller, -1)]
    elif rules.exact == "spot_on":
        changes = [Change(cup.seat, -1) for cup in cups if cup.seat != caller]
    else:
        held = next(len(cup.faces) for cup in cups if cup.seat == caller)
        changes = [Change(caller, 1)] if held < rules.dice else []
    return Reveal(call, caller, bid, found, cups, tuple(changes), salt)


def commit_to(cups: tuple[Cup, ...], salt: str) -> str:
    """A fingerprint of the roll, shown before the first bid and checkable at the reveal."""
    digits = "|".join("".join(map(str, cup.faces)) for cup in cups)
    return sha256(f"{salt}:{digits}".encode()).hexdigest()
