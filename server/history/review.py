"""A finished game looked at again: the odds of each decision, and what Master would have done.

docs/review.md defines the terms.
"""

from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import TypeAlias

from msgspec import Struct

from ..bots.master import best_move
from ..engine.bids import Move, Raise
from ..engine.counting import found_for
from ..engine.odds import bid_odds, exact_odds
from ..engine.replay import turns_of
from ..engine.reveal import Change, Round
from ..engine.view import SeatView
from .records import Heading

BLUFF_BELOW = 0.5


class BidMove(Struct, tag="bid", omit_defaults=True):
    count: int
    face: int
    zhai: bool = False


class LiarMove(Struct, tag="liar"): ...


class ExactMove(Struct, tag="exact"): ...


ShownMove: TypeAlias = BidMove | LiarMove | ExactMove


class Decision(Struct):
    seat: int
    move: ShownMove
    odds: float
    right: bool
    bluff: bool
    master: ShownMove


class ReviewRound(Struct):
    decisions: list[Decision]


class PlayerReview(Struct):
    seat: int
    dice: list[int]
    points: list[int]
    bids: int
    bluffs: int
    calls: int
    calls_won: int


class Moment(Struct):
    round: int
    decision: int


class Moments(Struct):
    boldest_bluff: Moment | None
    best_call: Moment | None
    worst_call: Moment | None


class Review(Struct):
    rounds: list[ReviewRound]
    players: list[PlayerReview]
    moments: Moments


def decisions(heading: Heading, rounds: list[Round]) -> Iterator[Decision]:
    for view, move, played in turns_of(heading.rules, [s.id for s in heading.seats], rounds):
        yield _judge(view, move, played)


def review(heading: Heading, rounds: list[Round], judged: list[Decision]) -> Review:
    queue = iter(judged)
    grouped = [ReviewRound([next(queue) for _ in range(len(r.bids) + 1)]) for r in rounds]
    players = [_player(seat.id, heading, rounds, judged) for seat in heading.seats]
    return Review(grouped, players, _moments(grouped))


def _judge(view: SeatView, move: Move, played: Round) -> Decision:
    bid = move if isinstance(move, Raise) else played.reveal.bid.move
    chance = exact_odds if move == "exact" else bid_odds
    odds = chance(view.hand, view.total_dice, bid.count, bid.face, view.wild_for(bid))
    if isinstance(move, Raise):
        found = found_for(view.rules, view.palifico, bid, played.reveal.cups)
        right, bluff = found >= bid.count, round(odds, 9) < BLUFF_BELOW
    else:
        right, bluff = played.reveal.caller_was_right, False
        odds = 1 - odds if move == "liar" else odds
    return Decision(view.seat, _shown(move), odds, right, bluff, _shown(best_move(view)))


def _shown(move: Move) -> ShownMove:
    if isinstance(move, Raise):
        return BidMove(move.count, move.face, move.zhai)
    return LiarMove() if move == "liar" else ExactMove()


def _player(
    seat: int, heading: Heading, rounds: list[Round], judged: list[Decision]
) -> PlayerReview:
    def running(start: int, changes: Iterable[tuple[Change, ...]]) -> list[int]:
        deltas = (sum(c.delta for c in each if c.seat == seat) for each in changes)
        return list(accumulate(deltas, initial=start))

    dice = running(heading.rules.dice, (played.reveal.changes for played in rounds))
    points = running(0, (played.reveal.points for played in rounds))
    bids = [d for d in judged if d.seat == seat and isinstance(d.move, BidMove)]
    calls = [d for d in judged if d.seat == seat and not isinstance(d.move, BidMove)]
    bluffs, won = sum(d.bluff for d in bids), sum(d.right for d in calls)
    return PlayerReview(seat, dice, points, len(bids), bluffs, len(calls), won)


def _moments(rounds: list[ReviewRound]) -> Moments:
    bluffs: list[tuple[float, int, int]] = []
    good_calls, bad_calls = bluffs.copy(), bluffs.copy()
    for number, played in enumerate(rounds):
        *raised_over, _called, call = played.decisions
        bluffs += [
            (d.odds, number, i) for i, d in enumerate(raised_over) if d.bluff and not d.right
        ]
        (good_calls if call.right else bad_calls).append((call.odds, number, len(raised_over) + 1))

    def least_likely(candidates: list[tuple[float, int, int]]) -> Moment | None:
        return Moment(*min(candidates)[1:]) if candidates else None

    return Moments(least_likely(bluffs), least_likely(good_calls), least_likely(bad_calls))
