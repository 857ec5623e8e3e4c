"""What Master's network is told of a position. The server and training both use this."""

import numpy as np

from .arrays import CLOSED, Array, Namespace, at_least, shares, within
from .menu import EXACT, LIAR, Menu
from .position import RULE_FLAGS, Position
from .records import TRAITS

_BACKING = np.isin(
    TRAITS, ["backing of openings", "backing of changes of face", "bids on the best face"]
)


def named_features(xp: Namespace, at: Position, menu: Menu) -> dict[str, Array]:
    """Each feature is one number, or a row of them."""
    return {
        **_of_faces(xp, at, menu),
        **_of_table(xp, at),
        **_of_bidding(xp, at, menu),
        "own record": at.readings[at.seat],
        "record of the next seat": at.readings[at.next_seat],
        "record of the previous seat": at.readings[at.previous_seat],
    }


def features(xp: Namespace, at: Position, menu: Menu) -> Array:
    rows = [xp.atleast_1d(row) for row in named_features(xp, at, menu).values()]
    return xp.concatenate(rows, dtype=np.float32)


def feature_names(at: Position, menu: Menu) -> list[str]:
    """A name for each of the network's inputs, in order. Any position gives the same names."""
    return [
        f"{name} {index + 1}" if np.ndim(row) else name
        for name, row in named_features(np, at, menu).items()
        for index in range(np.size(row))
    ]


def _of_faces(xp: Namespace, at: Position, menu: Menu) -> dict[str, Array]:
    """Rows of six, in the menu's order."""
    suits, others = menu.order[:6], menu.order[6:]
    faces, total = suits % 6, at.dice.sum()
    held, wild, least = at.held[suits], at.wild[suits], menu.counts[:6]
    expected = (total - at.dice[at.seat]) * shares(xp, wild)
    rivals = (xp.arange(len(at.dice)) != at.seat)[:, None]
    named = xp.sqrt(at.named)
    backing = (at.readings * _BACKING).sum(axis=1, keepdims=True) / _BACKING.sum()
    claimed = (at.claimed * rivals).max(axis=0)[faces]
    return {
        "held": held / 2,
        "none held": held == 0,
        "two or more held": held >= 2,
        "face": (faces + 1) / 6,
        "is the 1": faces == 0,
        "closed": least == CLOSED,
        "open at the standing count": least == at.counts[0],
        "odds of the least bid": menu.odds[:6],
        "odds of the first jump": menu.odds[6:12] * menu.legal[6:12],
        "odds of the least bid with no dice seen": at_least(xp, least, total, wild),
        "shortfall of the least bid": within(
            xp, (least - held - expected) / xp.sqrt(expected), -3, 3
        )
        / 2,
        "named by this seat": named[at.seat][faces],
        "named by the next seat": named[at.next_seat][faces],
        "named by the previous seat": named[at.previous_seat][faces],
        "named by rivals": (named * rivals).sum(axis=0)[faces] / 2,
        "named by rivals who back their bids": (named * rivals * backing).sum(axis=0)[faces],
        "boldest claim of a rival": 1 - at_least(xp, claimed, total, wild),
        "named two bids ago": (at.turn > 1) & (faces == at.suits[1] % 6),
        "named three bids ago": (at.turn > 2) & (faces == at.suits[2] % 6),
        "named to open": (at.turn > 0) & (faces == at.opening_suit % 6),
        "held of the other kind": at.held[others] * menu.legal[24:30] / 2,
        "odds of the least bid of the other kind": menu.odds[24:30],
    }


def _of_table(xp: Namespace, at: Position) -> dict[str, Array]:
    seats, total = (at.dice > 0).sum(), at.dice.sum()
    own, after, before = at.dice[at.seat], at.dice[at.next_seat], at.dice[at.previous_seat]
    flags = zip(RULE_FLAGS, at.rule_flags, strict=True)
    return {
        **{f"{option} is {value}": flag for (option, value), flag in flags},
        "palifico": at.palifico,
        "may call exact": at.may_call_exact,
        "exact pays": at.exact_pays,
        "own dice": own / 3,
        "own dice are": own == np.arange(1, 4),
        "dice of the next seat": after / 3,
        "dice of the next seat are": after == np.arange(1, 4),
        "dice of the previous seat": before / 3,
        "the previous seat has one die": before == 1,
        "dice in play": xp.log(total) - 2,
        "own share of the dice": own / total,
        "seats": xp.log(seats / 2),
        "rivals are": seats - 1 == np.arange(1, 3),
        "laps of the table": xp.minimum(at.turn / seats, 3),
        "opened this round": at.turn % seats == 0,
    }


def _of_bidding(xp: Namespace, at: Position, menu: Menu) -> dict[str, Array]:
    total, count, suit, opened = at.dice.sum(), at.counts[0], at.suits[0], at.turn > 0
    unseen, needed, wild = total - at.dice[at.seat], count - at.held[suit], at.wild[suit]
    expected = unseen * shares(xp, wild)
    return {
        "1s are wild": at.wild[menu.order[:6]].any(),
        "zhai": at.suits[:2] >= 6,
        "turn is": at.turn == np.arange(4),
        "odds of the bid": opened * (1 - menu.odds[LIAR]),
        "odds of the bid if backed": opened * at_least(xp, needed - 1, unseen - 1, wild),
        "odds of the bid with no dice seen": opened * at_least(xp, count, total, wild),
        "odds of exact": opened * 3 * menu.odds[EXACT],
        "shortfall of the bid": opened * within(xp, (needed - expected) / xp.sqrt(expected), -2, 2),
        "dice needed are": needed == np.arange(1, 4),
        "count is": count == np.arange(1, 3),
        "count as a share of the dice": count / total,
        "rise in count": within(xp, (at.counts[:-1] - at.counts[1:]) / 2, -2, 2),
    }
