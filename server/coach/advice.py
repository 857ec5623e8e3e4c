"""The coach's two answers: what to do now, and how good a move was."""

from msgspec import Struct

from ..engine.bids import Move, Raise
from ..engine.view import SeatView
from .grading import Grade, Grader, grade_of
from .moves import ShownMove, shown
from .reasons import Fault, Merit, Params, facts_of, fault_of, is_bluff, merit_of


class Advice(Struct):
    move: ShownMove
    reason: Merit
    params: Params


class Option(Struct):
    move: ShownMove
    chance: float
    bluff: bool


class Verdict(Struct, kw_only=True):
    cost: float
    grade: Grade
    reason: Merit | Fault
    """A merit for a good move, and a fault for any other."""
    params: Params
    advice: Advice
    options: list[Option]


def advise(view: SeatView) -> Advice:
    """Master's likeliest good move that is no bluff, if it has one. Learners find those clearer."""
    grader = Grader(view)
    good = (move for move in grader.mix if grade_of(grader.cost(move)) == "good")
    return _advice(view, next((move for move in good if not _bluffs(view, move)), grader.advice))


def judge(view: SeatView, move: Move) -> Verdict:
    grader = Grader(view)
    cost = round(grader.cost(move), 4)
    grade = grade_of(cost)
    return Verdict(
        cost=cost,
        grade=grade,
        reason=merit_of(view, move) if grade == "good" else fault_of(view, move, grader.advice),
        params=facts_of(view, move).params,
        advice=_advice(view, grader.advice),
        options=[
            Option(shown(each), chance, _bluffs(view, each)) for each, chance in grader.mix.items()
        ],
    )


def _bluffs(view: SeatView, move: Move) -> bool:
    return isinstance(move, Raise) and is_bluff(view.odds(move))


def _advice(view: SeatView, move: Move) -> Advice:
    return Advice(shown(move), merit_of(view, move), facts_of(view, move).params)
