"""What one rival's bids in this round say about how many of a face they hold.

A clue has a name, which finds its weight, and a value for each number that the rival might hold.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log
from typing import NamedTuple, TypeAlias

from ..engine.bids import Raise
from ..engine.odds import at_least, share
from ..engine.view import SeatView
from .form import Form


class Clue(NamedTuple):
    name: str
    strength: float
    values: Sequence[float]


Clues: TypeAlias = Iterator[Clue]


def clues_from(view: SeatView, seat: int, form: Form, about: Raise) -> Clues:
    """Only the face of `about`, and whether it is zhai, matter."""
    turns = [turn for turn, bid in enumerate(view.bids) if bid.seat == seat]
    if not turns:
        return
    cup = _Cup(view.dice_of(seat), view.total_dice, share(about.face, view.wild_for(about)))
    # An ordinary bid and a zhai bid on one face count different dice.
    suit = about.face, view.wild_for(about)
    alike = [(bid.face, view.wild_for(bid)) == suit for bid in view.bids]
    named = [turn for turn in turns if alike[turn]]
    others = [turn for turn in turns if turn not in named]
    if named:
        yield from _named(view, cup, form, named, left=named[-1] != turns[-1])
    if others:
        yield from _passed_over(view, cup, form, others, about, ever_named=bool(named))
    # A rival who raised a bid on this face did not call it, so may have had dice for it.
    if heard := [turn - 1 for turn in turns if turn and alike[turn - 1]]:
        kind = "raised" if heard[-1] + 1 in named else "let_pass"
        chances = _own_chances(cup, view.bids[heard[-1]].count)
        yield Clue(f"{kind}_chance", 1, chances)
        yield Clue(f"{kind}_log_chance", 1, _logs(chances))


class _Cup(NamedTuple):
    dice: int
    total_dice: int
    share: float

    @property
    def counts(self) -> range:
        return range(self.dice + 1)


def _named(view: SeatView, cup: _Cup, form: Form, turns: list[int], left: bool) -> Clues:
    last = view.bids[turns[-1]]
    backers = {bid.seat for bid in view.bids[: turns[-1]] if bid.face == last.face} - {last.seat}
    followed = any(bid.face == last.face for bid in view.bids[: turns[0]])
    way = "followed" if followed else "brought_in" if turns[0] else "opened"
    yield Clue(way, 1, cup.counts)
    yield Clue(f"{way}_small_cup", 1 / cup.dice, cup.counts)
    yield Clue(f"{way}_with_none", 1, [held == 0 for held in cup.counts])
    yield Clue(f"{way}_honesty", form.honesty, cup.counts)
    yield Clue("repeated", min(2, len(turns) - 1), cup.counts)
    yield Clue("left", left, cup.counts)
    yield Clue("rare", cup.share < 0.25, cup.counts)
    yield Clue("few_rivals", 1 / len(view.rivals), cup.counts)
    if counts := view.legal_at(turns[-1]).range_of(last.move):
        yield Clue("jumped", min(3, last.count - counts.min) if turns[-1] else 0, cup.counts)
    chances = _own_chances(cup, last.count)
    kind = "following" if backers else "leading"
    yield Clue(f"{kind}_chance", 1, chances)
    yield Clue(f"{kind}_log_chance", 1, _logs(chances))
    yield Clue(f"{kind}_chance_squared", 1, [chance**2 for chance in chances])
    yield Clue("caution", form.caution, chances)
    if backers:
        yield Clue("trusting_chance", 1, _own_chances(cup, last.count - len(backers)))


def _passed_over(
    view: SeatView, cup: _Cup, form: Form, turns: list[int], about: Raise, ever_named: bool
) -> Clues:
    """A bid on another face tells of fewer of this one, but also of 1s, which may be wild."""
    last = view.bids[turns[-1]]
    shares_ones = view.wild_for(last) and (about.face == 1 or view.wild_for(about))
    kind = "apart" if not shares_ones else "ones" if about.face == 1 else "wild"
    if last.face == about.face:
        kind = "as_zhai" if last.zhai else "not_as_zhai"
    ordinary = at_least(last.count, cup.total_dice, share(last.face, view.wild_for(last)))
    yield Clue(f"passed_{kind}", 1, cup.counts)
    yield Clue(f"passed_{kind}_stretch", 1 - ordinary, cup.counts)
    yield Clue("passed_again", min(2, len(turns) - 1), cup.counts)
    yield Clue("passed_but_named", ever_named, cup.counts)
    yield Clue("passed_honesty", form.honesty, cup.counts)
    if counts := view.legal_at(turns[-1]).range_of(about):
        yield Clue("passed_when_cheaper", counts.min < last.count, cup.counts)
        yield Clue("passed_chance", 1, _own_chances(cup, counts.min))


@lru_cache(maxsize=4096)
def _own_chances(cup: _Cup, count: int) -> tuple[float, ...]:
    """How likely a bid looked to the rival, for each number that they might hold."""
    unseen = cup.total_dice - cup.dice
    return tuple(at_least(count - held, unseen, cup.share) for held in cup.counts)


def _logs(chances: Sequence[float]) -> list[float]:
    return [log(chance + 0.02) for chance in chances]
