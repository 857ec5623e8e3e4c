"""Each move of a game, with the coach's verdict on it and how it turned out."""

from collections.abc import Iterator, Sequence

from msgspec.structs import asdict

from ..coach.advice import Verdict, judge
from ..coach.moves import ShownMove, shown
from ..coach.read import Levels
from ..coach.reasons import is_unlikely
from ..coach.working import bid_of, own_chance
from ..engine.bids import Move, Raise
from ..engine.counting import found_for
from ..engine.replay import turns_of
from ..engine.reveal import Round
from ..engine.view import SeatView
from ..refusals import Refusal
from .records import GameSummary


class Decision(Verdict, kw_only=True):
    seat: int
    move: ShownMove
    odds: float
    right: bool
    """The only field that depends on dice that the seat could not see."""
    bluff: bool
    backed: bool
    """Whether it is a bid on a face of which the seat held as many as of any that it could bid."""
    master: ShownMove


def count_decisions(rounds: Sequence[Round]) -> int:
    return sum(len(played.bids) + 1 for played in rounds)


def decisions(summary: GameSummary, rounds: Sequence[Round], start: int = 0) -> Iterator[Decision]:
    for turn in turns_of(summary.rules, [seat.id for seat in summary.seats], rounds, start):
        yield decision(*turn, summary.levels)


def view_at(
    summary: GameSummary, rounds: Sequence[Round], round_index: int, index: int
) -> SeatView:
    """What the seat knew at that decision of that round, both counted from 0."""
    if round_index >= len(rounds) or index > len(rounds[round_index].bids):
        raise Refusal("decision_not_found")
    start = count_decisions(rounds[:round_index]) + index
    return next(turns_of(summary.rules, [seat.id for seat in summary.seats], rounds, start))[0]


def decision(view: SeatView, move: Move, played: Round, levels: Levels) -> Decision:
    verdict, bid, chance = judge(view, move, levels), bid_of(view, move), own_chance(view, move)
    surplus = found_for(view.rules, view.palifico, bid, played.reveal.cups) - bid.count
    most_held = max((view.held(counts.lowest) for counts in view.legal.raises), default=0)
    is_bid = isinstance(move, Raise)
    return Decision(
        **asdict(verdict),
        seat=view.seat,
        move=shown(move),
        odds=1 - chance if move == "liar" else chance,
        right=surplus >= 0 if is_bid else surplus < 0 if move == "liar" else surplus == 0,
        bluff=is_bid and is_unlikely(chance),
        backed=is_bid and view.held(bid) >= max(1, most_held),
        master=verdict.options[0].move,
    )
