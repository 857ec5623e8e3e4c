"""A tell is a move in which a habit shows. Each can be checked against the bidder's own cup."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

from msgspec import Struct

from ..engine.bids import Move, Raise
from ..engine.replay import turns_of
from ..engine.reveal import Round
from ..engine.view import SeatView
from ..history.records import GameSummary

Trait: TypeAlias = Literal["bluffs", "bids_high", "bids_low", "calls_soon", "calls_late"]
TRAITS: tuple[Trait, ...] = get_args(Trait)

SAFE, PLAUSIBLE, UNLIKELY = 0.9, 0.4, 1 / 3


class Sign(NamedTuple):
    bid: Raise
    """The bid that the move made, called or let pass."""
    odds: float
    """From the seat's own dice, of that bid. For a low bid, of one more."""
    clearness: float


class Tell(Struct):
    seat: int
    trait: Trait
    cases: int
    round: int
    """Of the clearest case, which the rest describe. It and `decision` count from 0."""
    decision: int
    bid: Raise
    held: int
    odds: float


class Tells(Struct):
    tells: list[Tell]


def _bluffs(view: SeatView, move: Move) -> Sign | None:
    """It bid a face although it held more of another that it could have bid."""
    if not isinstance(move, Raise) or move.face == 1:
        return None
    others = [r.lowest for r in view.legal.raises if r.face != 1 and r.zhai == move.zhai]
    held = view.held(move)
    if held >= min(move.count, max(map(view.held, others))):
        return None
    return Sign(move, view.odds(move), move.count - held - view.odds(move))


def _bids_high(view: SeatView, move: Move) -> Sign | None:
    """It bid more of the face than it had to, and so much that the bid was not safe."""
    if not isinstance(move, Raise) or (odds := view.odds(move)) >= SAFE:
        return None
    lower = Raise(move.count - 1, move.face, move.zhai)
    return Sign(move, odds, -odds) if view.legal.allows(lower) else None


def _bids_low(view: SeatView, move: Move) -> Sign | None:
    """One more of the face would still have been safe."""
    if not isinstance(move, Raise):
        return None
    odds = view.odds(Raise(move.count + 1, move.face, move.zhai))
    return Sign(move, odds, odds) if odds >= SAFE else None


def _calls_soon(view: SeatView, move: Move) -> Sign | None:
    """It called Liar on a plausible bid, although it could have raised."""
    if move != "liar" or not view.legal.raises:
        return None
    odds = view.odds(called := view.bids[-1].move)
    return Sign(called, odds, odds) if odds >= PLAUSIBLE else None


def _calls_late(view: SeatView, move: Move) -> Sign | None:
    """It raised over an unlikely bid."""
    if not isinstance(move, Raise) or not view.bids:
        return None
    odds = view.odds(passed := view.bids[-1].move)
    return Sign(passed, odds, -odds) if odds < UNLIKELY else None


SIGNS: dict[Trait, Callable[[SeatView, Move], Sign | None]] = {
    "bluffs": _bluffs,
    "bids_high": _bids_high,
    "bids_low": _bids_low,
    "calls_soon": _calls_soon,
    "calls_late": _calls_late,
}


def tells(summary: GameSummary, rounds: Sequence[Round]) -> Tells:
    """For each bot, each trait that showed at least once."""
    cases: dict[tuple[int, Trait], list[tuple[Sign, SeatView]]] = {}
    for view, move, _ in turns_of(summary.rules, list(summary.levels), rounds):
        for trait in TRAITS if summary.levels[view.seat] else ():
            if sign := SIGNS[trait](view, move):
                cases.setdefault((view.seat, trait), []).append((sign, view))
    return Tells([_clearest(trait, each) for (_, trait), each in cases.items()])


def _clearest(trait: Trait, cases: list[tuple[Sign, SeatView]]) -> Tell:
    (bid, odds, _), view = max(cases, key=lambda case: case[0].clearness)
    place = len(view.history), len(view.bids)
    return Tell(view.seat, trait, len(cases), *place, bid, view.held(bid), odds)
