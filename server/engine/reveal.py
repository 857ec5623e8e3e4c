"""What a call turns up."""

from hashlib import sha256

from msgspec import Struct

from .bids import Bid, Call


class Cup(Struct, frozen=True, gc=False):
    seat: int
    faces: tuple[int, ...]


class Change(Struct, frozen=True, gc=False):
    seat: int
    delta: int


class Guess(Struct, frozen=True, gc=False):
    seat: int
    lie: bool


class Reveal(Struct, frozen=True, gc=False):
    call: Call
    caller: int
    bid: Bid
    found: int
    cups: tuple[Cup, ...]
    changes: tuple[Change, ...]
    """To the seats' dice."""
    salt: str
    points: tuple[Change, ...] = ()
    guesses: tuple[Guess, ...] = ()

    @property
    def caller_was_right(self) -> bool:
        return self.found < self.bid.count if self.call == "liar" else self.found == self.bid.count

    @property
    def loser(self) -> int | None:
        """Whichever of the caller and the bidder was wrong. A right exact call wrongs nobody."""
        if not self.caller_was_right:
            return self.caller
        return self.bid.seat if self.call == "liar" else None


class Round(Struct, frozen=True, cache_hash=True):
    """A finished round. All of it is public."""

    palifico: bool
    commitment: str
    bids: tuple[Bid, ...]
    reveal: Reveal


def commit_to(cups: tuple[Cup, ...], salt: str) -> str:
    """A fingerprint of the roll, shown before the first bid and checkable at the reveal."""
    digits = "|".join("".join(map(str, cup.faces)) for cup in cups)
    return sha256(f"{salt}:{digits}".encode()).hexdigest()
