"""A game looked at again: its decisions, each player's play, and its highlights.

docs/review.md defines the terms.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate

from msgspec import Struct

from ..coach.grading import accuracy
from ..coach.moves import BidMove
from ..engine.reveal import Change, Round
from .decisions import Decision
from .habits import Habit, habits_of
from .records import GameSummary

_SHARP_CALLS = (
    "call_impossible",
    "call_unlikely",
    "call_on_a_read",
    "exact",
    "exact_for_the_stakes",
)
"""The others are made for want of a good raise."""


class ReviewRound(Struct):
    decisions: list[Decision]


class Luck(Struct):
    """Of the showdowns in which the seat was the caller or the bidder."""

    showdowns: int
    won: int
    lucky: int
    """Won with a move that was not good."""
    unlucky: int
    """Lost with a good move."""


class PlayerReview(Struct):
    seat: int
    dice: list[int]
    points: list[int]
    bids: int
    bluffs: int
    calls: int
    calls_won: int
    guesses: int
    right_guesses: int
    accuracy: int | None
    luck: Luck
    habits: list[Habit]


class Moment(Struct):
    round: int
    decision: int


class Highlights(Struct):
    """Chosen by the quality of the decision."""

    best_bluff: Moment | None
    sharpest_call: Moment | None
    costliest_move: Moment | None


class Review(Struct):
    rounds: list[ReviewRound]
    players: list[PlayerReview]
    highlights: Highlights


def review(summary: GameSummary, rounds: Sequence[Round], judged: list[Decision]) -> Review:
    queue = iter(judged)
    grouped = [ReviewRound([next(queue) for _ in range(len(r.bids) + 1)]) for r in rounds]
    players = [_player(seat.id, summary, rounds, grouped) for seat in summary.seats]
    return Review(grouped, players, _highlights(grouped))


def _player(
    seat: int, summary: GameSummary, rounds: Sequence[Round], grouped: list[ReviewRound]
) -> PlayerReview:
    def running(start: int, changes: Iterable[tuple[Change, ...]]) -> list[int]:
        deltas = (sum(c.delta for c in each if c.seat == seat) for each in changes)
        return list(accumulate(deltas, initial=start))

    own = [d for played in grouped for d in played.decisions if d.seat == seat]
    bids = [d for d in own if isinstance(d.move, BidMove)]
    calls = [d for d in own if not isinstance(d.move, BidMove)]
    reveals = [played.reveal for played in rounds]
    guesses = [g.lie == r.caller_was_right for r in reveals for g in r.guesses if g.seat == seat]
    return PlayerReview(
        seat=seat,
        dice=running(summary.rules.dice, (played.reveal.changes for played in rounds)),
        points=running(0, (played.reveal.points for played in rounds)),
        bids=len(bids),
        bluffs=sum(d.bluff for d in bids),
        calls=len(calls),
        calls_won=sum(d.right for d in calls),
        guesses=len(guesses),
        right_guesses=sum(guesses),
        accuracy=accuracy([d.cost for d in own]),
        luck=_luck(seat, grouped),
        habits=habits_of(own),
    )


def _luck(seat: int, grouped: list[ReviewRound]) -> Luck:
    results = []
    for *_, bid, call in (played.decisions for played in grouped):
        if seat in (bid.seat, call.seat):
            own = call if call.seat == seat else bid
            results.append((call.right == (own is call), own.grade == "good"))
    won = sum(won for won, _ in results)
    return Luck(len(results), won, results.count((True, False)), results.count((False, True)))


def _highlights(rounds: list[ReviewRound]) -> Highlights:
    bids, calls = _by_place(rounds)
    good = [(d, r, i) for d, r, i in calls if d.grade == "good"]
    return Highlights(
        _least((d.read, r, i) for d, r, i in bids if d.reason == "bluff"),
        _least((d.odds, r, i) for d, r, i in good if d.reason in _SHARP_CALLS),
        _least((-d.cost, r, i) for d, r, i in bids + calls if d.grade != "good"),
    )


def _by_place(rounds: list[ReviewRound]) -> tuple[list[tuple[Decision, int, int]], ...]:
    """The bids and the calls, each with the index of its round and its index there."""
    every = [(d, r, i) for r, played in enumerate(rounds) for i, d in enumerate(played.decisions)]
    bids = [entry for entry in every if isinstance(entry[0].move, BidMove)]
    return bids, [entry for entry in every if not isinstance(entry[0].move, BidMove)]


def _least(candidates: Iterable[tuple[float, int, int]]) -> Moment | None:
    least = min(candidates, default=None)
    return least and Moment(*least[1:])
