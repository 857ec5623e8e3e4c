"""Habits that one game can show. Each needs enough cases that chance would rarely give it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from ..coach.moves import BidMove, LiarMove
from .decisions import Decision

FEWEST_BIDS = 10
FEWEST_SLIPS = 3

HabitKind: TypeAlias = Literal["never_bluffs", "overbids", "calls_too_soon", "calls_too_late"]


class Habit(Struct):
    kind: HabitKind
    cases: int
    of: int


def habits_of(own: list[Decision]) -> list[Habit]:
    bids = [d for d in own if isinstance(d.move, BidMove)]
    calls = [d for d in own if isinstance(d.move, LiarMove)]
    should_call = [d for d in own if isinstance(d.advice.move, LiarMove)]
    too_soon = sum(d.grade != "good" and isinstance(d.advice.move, BidMove) for d in calls)
    too_late = sum(d.reason in ("raised_instead", "raised_over_impossible") for d in should_call)
    slips = (
        Habit("calls_too_soon", too_soon, len(calls)),
        Habit("calls_too_late", too_late, len(should_call)),
        Habit("overbids", sum(d.reason == "overbid" for d in bids), len(bids)),
    )
    habits = [habit for habit in slips if habit.cases >= max(FEWEST_SLIPS, habit.of / 3)]
    if len(bids) >= FEWEST_BIDS and all(d.backed for d in bids):
        habits.append(Habit("never_bluffs", len(bids), len(bids)))
    return habits
