"""The facts of a position, counted from the record's dice with none of the coach's code."""

from fractions import Fraction
from math import comb


def counts_for(played, bid, faces):
    wild = played["wild"] and not bid.get("zhai")
    return sum(face == bid["face"] or (wild and face == 1) for face in faces)


def share_of(played, bid):
    return Fraction(counts_for(played, bid, range(1, 7)), 6)


def cups_of(played):
    return {cup["seat"]: cup["faces"] for cup in played["reveal"]["cups"]}


def found_in(played, bid):
    return sum(counts_for(played, bid, faces) for faces in cups_of(played).values())


def call_was_right(played):
    surplus = found_in(played, played["bids"][-1]) - played["bids"][-1]["count"]
    return surplus < 0 if played["reveal"]["call"] == "liar" else surplus == 0


def chance_of(numbers, dice, share):
    """That the count among these dice is one of `numbers`."""
    hits, misses = share.numerator, share.denominator - share.numerator
    ways = sum(comb(dice, n) * hits**n * misses ** (dice - n) for n in numbers if 0 <= n <= dice)
    return ways / share.denominator**dice


def claims_of(rounds, seat):
    """For each face that the seat bid in each round, whether its cup had a fair share of it."""
    return [
        counts_for(played, bid, cups_of(played)[seat])
        >= len(cups_of(played)[seat]) * share_of(played, bid)
        for played in rounds
        for bid in {bid["face"]: bid for bid in played["bids"] if bid["seat"] == seat}.values()
    ]


class Position:
    """One move, made or advised. `reads` has the read of every legal move, by its key."""

    def __init__(self, rounds, round_index, index, seat, move, reads):
        self.earlier, self.played = rounds[:round_index], rounds[round_index]
        self.seat, self.kind, self.reads = seat, move["type"], reads
        self.bids = self.played["bids"][:index]
        self.bid = move if self.kind == "bid" else self.bids[-1]
        cups = cups_of(self.played)
        self.hand = cups.pop(seat)
        self.held = counts_for(self.played, self.bid, self.hand)
        self.needed = self.bid["count"] - self.held
        self.unseen = sum(map(len, cups.values()))
        self.share = share_of(self.played, self.bid)
        numbers = [self.needed] if self.kind == "exact" else range(self.needed, self.unseen + 1)
        self.own = chance_of(numbers, self.unseen, self.share)
        self.read = reads[key_of(move)]
        self.chance = 1 - self.read if self.kind == "liar" else self.read
        self.raises = {key: read for key, read in reads.items() if isinstance(key, tuple)}
        self.safest = max(self.raises.values(), default=0)

    @property
    def most_held(self):
        bids = ({"face": face, "zhai": zhai} for _, face, zhai in self.raises)
        return max(counts_for(self.played, bid, self.hand) for bid in bids)

    def named_by(self, seat):
        return any((bid["seat"], bid["face"]) == (seat, self.bid["face"]) for bid in self.bids)


def key_of(move):
    if move["type"] != "bid":
        return move["type"]
    return move["count"], move["face"], move.get("zhai", False)
