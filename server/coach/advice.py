"""The coach's two answers: what to do now, and how good a move was."""

from msgspec import Struct

from ..bots import master
from ..engine.bids import Move, Raise
from ..engine.view import SeatView
from .choice import advised
from .grading import Grade, cost_of, grade_of
from .moves import ShownMove, shown
from .read import Levels, Read
from .reasons import Fault, Merit, fault_of, is_unlikely, merit_of
from .working import Params, params_of


class Advice(Struct):
    move: ShownMove
    read: float
    reason: Merit
    params: Params


class Option(Struct):
    move: ShownMove
    chance: float
    bluff: bool


class Idea(Struct):
    move: ShownMove
    read: float


class Verdict(Struct, kw_only=True):
    read: float
    cost: float
    grade: Grade
    reason: Merit | Fault
    """A merit for a good move, and a fault for any other."""
    params: Params
    advice: Advice
    options: list[Option]
    """Master's mix, likeliest first."""
    idea: Idea | None
    """Master's likeliest move, if it is a third one that is good and can be right."""


def advise(view: SeatView, levels: Levels) -> Advice:
    read = Read(view, levels)
    return _advice(read, advised(read))


def judge(view: SeatView, move: Move, levels: Levels) -> Verdict:
    read, mix = Read(view, levels), master.move_chances(view)
    better = advised(read)
    cost = cost_of(read, move, better, mix.get(move, 0))
    grade, favourite = grade_of(cost), max(mix, key=mix.__getitem__)
    worth_a_try = (
        favourite not in (move, better)
        and read.of(favourite) > 0
        and grade_of(cost_of(read, favourite, better, mix[favourite])) == "good"
    )
    return Verdict(
        read=read.of(move),
        cost=cost,
        grade=grade,
        reason=merit_of(read, move) if grade == "good" else fault_of(read, move, better),
        params=params_of(read, move),
        advice=_advice(read, better),
        options=[
            Option(shown(each), chance, isinstance(each, Raise) and is_unlikely(view.odds(each)))
            for each, chance in sorted(mix.items(), key=lambda item: -item[1])
        ],
        idea=Idea(shown(favourite), read.of(favourite)) if worth_a_try else None,
    )


def _advice(read: Read, move: Move) -> Advice:
    return Advice(shown(move), read.of(move), merit_of(read, move), params_of(read, move))
