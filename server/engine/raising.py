"""The order of bids: which bids and calls may follow the standing bid."""

from collections.abc import Iterator
from functools import lru_cache

from .bids import Bid, Legal, Raise, RaiseRange
from .rules import FACES, Rules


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
    else:
        ranges = _in_ordinary_round(rules, standing, total)
    raises = tuple(counts for counts in ranges if counts.min <= counts.max)
    calza = rules.exact == "calza" and not palifico and seats > 2
    return Legal(
        min_count={counts.face: counts.min for counts in raises},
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
        elif rules.ones == "aces" and standing is not None:
            yield RaiseRange(face, _lowest_with_ones(standing, face), total)


def _plain_raise(raises: str, standing: Raise | None, face: int, total: int) -> RaiseRange:
    """The range is empty if this face cannot be bid."""
    if standing is None:
        return RaiseRange(face, 1, total)
    rise = face - standing.face
    lowest, highest = standing.count + (rise <= 0), total
    if rise < 0 and raises != "any_face":
        highest = 0
    elif rise > 0 and raises == "count_or_face":
        highest = lowest
    return RaiseRange(face, lowest, highest)


def _lowest_with_ones(standing: Raise, face: int) -> int:
    """Wild 1s are half as common as any other face, so a bid on them counts about double."""
    if face == standing.face:
        return standing.count + 1
    return (standing.count + 1) // 2 if face == 1 else 2 * standing.count + 1
