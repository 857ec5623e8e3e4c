"""Who pays for a call, and where that leaves each seat."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from .bids import Call
from .player import Player
from .reveal import Change
from .rules import Rules


class Settlement(NamedTuple):
    players: tuple[Player, ...]
    changes: tuple[Change, ...]


def losses(
    rules: Rules, players: tuple[Player, ...], bidder: int, caller: int, call: Call, surplus: int
) -> dict[int, int]:
    """What each seat loses, leaving out those that lose nothing. A gain is a negative loss.

    `surplus` is the number of dice found, less the count that was bid.
    """
    if call == "liar":
        return {caller if surplus >= 0 else bidder: 1}
    if surplus:
        return {caller: 1}
    if rules.exact == "spot_on":
        return _all_but(caller, players)
    can_regain = any(p.seat == caller and p.dice < rules.dice for p in players)
    return {caller: -1} if can_regain else {}


def settle(rules: Rules, players: tuple[Player, ...], lost: Mapping[int, int]) -> Settlement:
    changes = tuple(Change(p.seat, -lost[p.seat]) for p in players if p.seat in lost)
    paid = tuple(replace(p, dice=p.dice - lost[p.seat]) if p.seat in lost else p for p in players)
    return Settlement(with_places(rules, paid), changes)


def with_places(rules: Rules, players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Gives a place to each seat whose game has just ended."""
    left = sum([player.dice > 0 for player in players])
    return tuple(
        replace(p, place=1 if p.dice else left + 1)
        if p.place is None and (left == 1 or not p.dice)
        else p
        for p in players
    )


def _all_but(spared: int, players: tuple[Player, ...]) -> dict[int, int]:
    return {player.seat: 1 for player in players if player.dice and player.seat != spared}
