"""The order of bids: which bids and calls may follow the standing bid."""

from collections.abc import Iterator
from functools import lru_cache

from .bids import Bid, Legal, Raise, RaiseRange
from .rules import FACES, Rules

_ONES_HIGHEST = (2, 3, 4, 5, 6, 1)


def has_zhai_bids(rules: Rules, palifico: bool) -> bool:
    return rules.ones == "zhai" and not palifico


def legal_moves(
    rules: Rules,
    palifico: bool,
    standing: Bid | Raise | None,
    own_dice: int,
    total_dice: int,
    seats_with_dice: int,
) -> Legal:
    bid = standing.move if isinstance(standing, Bid) else standing
    return _legal(rules, palifico, bid, own_dice == 1, total_dice, seats_with_dice)


@lru_cache(maxsize=8192)
def _legal(
    rules: Rules, palifico: bool, standing: Raise | None, one_die: bool, total: int, seats: int
) -> Legal:
    if palifico:
        ranges = _in_palifico(rules, standing, one_die, total)
    elif has_zhai_bids(rules, palifico):
        ranges = _with_zhai(rules, standing, total, seats)
    else:
        ranges = _in_ordinary_round(rules, standing, total)
    raises = tuple(counts for counts in ranges if counts.min <= counts.max)
    calza = rules.exact == "calza" and not palifico and seats > 2
    return Legal(
        max_count=total,
        liar=standing is not None,
        exact=standing is not None and (rules.exact == "spot_on" or calza),
        raises=raises,
    )


def _in_palifico(
    rules: Rules, standing: Raise | None, one_die: bool, total: int
) -> Iterator[RaiseRange]:
    if standing is None or (rules.palifico == "lenient" and one_die):
        yield from (_plain_raise("any_face", standing, face, total) for face in FACES)
    else:
        yield RaiseRange(standing.face, standing.count + 1, total)


def _in_ordinary_round(rules: Rules, standing: Raise | None, total: int) -> Iterator[RaiseRange]:
    for face in FACES:
        if rules.ones == "plain" or 1 not in (face, standing and standing.face):
            yield _plain_raise(rules.raises, standing, face, total)
        elif rules.ones == "stars" or (rules.ones == "aces" and standing is not None):
            yield RaiseRange(face, _lowest_with_ones(rules, standing, face), total)


def _with_zhai(
    rules: Rules, standing: Raise | None, total: int, seats: int
) -> Iterator[RaiseRange]:
    for zhai in (False, True):
        for face in FACES if zhai else FACES[1:]:
            if standing is None:
                yield RaiseRange(face, min(seats + (not zhai), total), total, zhai)
            elif standing.zhai and not zhai:  # This is fei.
                yield RaiseRange(face, 2 * standing.count, total)
            else:
                rise = _ONES_HIGHEST.index(face) - _ONES_HIGHEST.index(standing.face)
                yield RaiseRange(face, *_counts(rules.raises, standing.count, rise, total), zhai)


def _plain_raise(raises: str, standing: Raise | None, face: int, total: int) -> RaiseRange:
    if standing is None:
        return RaiseRange(face, 1, total)
    return RaiseRange(face, *_counts(raises, standing.count, face - standing.face, total))


def _counts(raises: str, count: int, rise: int, total: int) -> tuple[int, int]:
    """The lowest and highest raise of `count` on a face that ranks `rise` higher."""
    lowest = count + (rise <= 0)
    if rise < 0 and raises != "any_face":
        return lowest, 0
    return lowest, lowest if rise > 0 and raises == "count_or_face" else total


def _lowest_with_ones(rules: Rules, standing: Raise | None, face: int) -> int:
    """Wild 1s are half as common as any other face, so a bid on them counts about double.

    n aces rank just above every bid of 2n dice, and n stars just below them.
    """
    if standing is None:
        return 1
    if face == standing.face:
        return standing.count + 1
    aces = rules.ones == "aces"
    return (standing.count - aces) // 2 + 1 if face == 1 else 2 * standing.count + aces
