"""The figures behind a read, for a person to check."""

from typing import TypeAlias

from msgspec import Struct
from msgspec.structs import asdict

from ..engine.bids import Move, Raise
from ..engine.odds import exact_odds, share
from ..engine.raising import has_zhai_bids
from ..engine.rules import FACES
from ..engine.view import SeatView
from .form import Form
from .read import Levels, Read

Params: TypeAlias = dict[str, int | float | bool]


class Working(Struct):
    """About one face."""

    held: int
    unseen: int
    usual: float
    """How many of the unseen dice count on average, before any bid."""
    shift: float
    """How many more the rivals' bids suggest."""
    rival: int | None
    """Of the rivals who bid the face, the one whose bids suggest the most."""
    claims: int
    backed: int


class FaceRead(Struct):
    face: int
    zhai: bool
    chances: list[float]
    """For a bid of one, of two, and so on."""
    working: Working


class TableRead(Struct):
    faces: list[FaceRead]
    exact: float | None


def bid_of(view: SeatView, move: Move) -> Raise:
    """The bid that a move makes, or else the one that it calls."""
    return move if isinstance(move, Raise) else view.bids[-1].move


def own_chance(view: SeatView, move: Move) -> float:
    """From the seat's dice alone: that the bid is true, or for an exact call exactly right."""
    bid = bid_of(view, move)
    if move == "exact":
        return exact_odds(view.hand, view.total_dice, bid.count, bid.face, view.wild_for(bid))
    return view.odds(bid)


def working_of(read: Read, bid: Raise) -> Working:
    view, shifts = read.view, read.hidden(bid).shifts
    bidders = [b.seat for b in view.bids if b.face == bid.face and b.seat != view.seat]
    rival = max(bidders, key=shifts.__getitem__, default=None)
    form = Form() if rival is None else read.forms.get(rival, Form())
    usual = round(view.unseen * share(bid.face, view.wild_for(bid)), 2)
    shift = round(sum(shifts.values()), 2)
    return Working(view.held(bid), view.unseen, usual, shift, rival, form.claims, form.backed)


def params_of(read: Read, move: Move) -> Params:
    bid = bid_of(read.view, move)
    working = working_of(read, bid)
    return {
        **asdict(bid),
        **{name: value for name, value in asdict(working).items() if value is not None},
        "needed": max(0, bid.count - working.held),
        "chance": own_chance(read.view, move),
        "read": read.of(move),
    }


def read_table(view: SeatView, levels: Levels) -> TableRead:
    """Every bid's read, so that the bid panel needs to ask only once in a turn."""
    read, counts = Read(view, levels), range(1, view.total_dice + 1)
    kinds = (False, True) if has_zhai_bids(view.rules, view.palifico) else (False,)
    faces = [
        FaceRead(
            face,
            zhai,
            [read.of(Raise(count, face, zhai)) for count in counts],
            working_of(read, Raise(1, face, zhai)),
        )
        for zhai in kinds
        for face in FACES
    ]
    return TableRead(faces, read.of("exact") if view.bids else None)
