"""Who pays for a call, and where that leaves each seat."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from .bids import Call
from .player import Player
from .reveal import Change
from .rules import Rules


class Settlement(NamedTuple):
    players: tuple[Player, ...]
    changes: tuple[Change, ...]
    points: tuple[Change, ...]


def losses(
    rules: Rules, players: tuple[Player, ...], bidder: int, caller: int, call: Call, surplus: int
) -> dict[int, int]:
    """The dice that each seat gives up, or the points that it takes. A gain is a negative loss.

    Seats that lose nothing are left out. `surplus` is the dice found, less the count bid.
    `race.py` scores the race.
    """
    if call == "liar":
        wrong = caller if surplus >= 0 else bidder
        if rules.loss != "difference":
            return {wrong: 1}
        if surplus == 0:
            return _all_but(bidder, players)
        return {wrong: min(abs(surplus), _player(wrong, players).dice)}
    if surplus:
        return {caller: 1}
    if rules.exact == "spot_on":
        return _all_but(caller, players)
    player = _player(caller, players)
    has_lost = player.points > 0 if rules.loss == "point" else player.dice < rules.dice
    return {caller: -1} if has_lost else {}


def settle(rules: Rules, players: tuple[Player, ...], lost: Mapping[int, int]) -> Settlement:
    losers = [player.seat for player in players if player.seat in lost]
    if rules.loss == "point":
        points = tuple(Change(seat, lost[seat]) for seat in losers)
        return Settlement(after_changes(rules, players, (), points), (), points)
    dice = tuple(Change(seat, -lost[seat]) for seat in losers)
    return Settlement(after_changes(rules, players, dice, ()), dice, ())


def after_changes(
    rules: Rules, players: tuple[Player, ...], dice: Iterable[Change], points: Iterable[Change]
) -> tuple[Player, ...]:
    by_seat = {player.seat: player for player in players}
    for change in dice:
        player = by_seat[change.seat]
        by_seat[change.seat] = replace(player, dice=player.dice + change.delta)
    for change in points:
        player = by_seat[change.seat]
        by_seat[change.seat] = replace(player, points=player.points + change.delta)
    return with_places(rules, tuple(by_seat.values()))


def with_places(rules: Rules, players: tuple[Player, ...]) -> tuple[Player, ...]:
    """Gives a place to each seat whose game has just ended."""
    if rules.loss == "race":
        points = sorted((player.points for player in players), reverse=True)
        if points[0] < rules.points or points[0] == points[1]:
            return players
        return tuple(replace(p, place=points.index(p.points) + 1) for p in players)
    if rules.loss == "point":
        points = sorted(player.points for player in players)
        if points[-1] < rules.points:
            return players
        return tuple(replace(p, place=points.index(p.points) + 1) for p in players)
    left = sum([player.dice > 0 for player in players])
    return tuple(
        replace(p, place=1 if p.dice else left + 1)
        if p.place is None and (left == 1 or not p.dice)
        else p
        for p in players
    )


def placed_as_they_stand(rules: Rules, players: tuple[Player, ...]) -> tuple[Player, ...]:
    """For a game that is stopped early. The seats that are still in go by their points or dice."""
    scores = sorted((standing(rules, p) for p in players if p.place is None), reverse=True)
    return tuple(
        p if p.place else replace(p, place=scores.index(standing(rules, p)) + 1) for p in players
    )


def standing(rules: Rules, player: Player) -> int:
    """More is better."""
    if not rules.for_points:
        return player.dice
    return player.points if rules.loss == "race" else -player.points


def _player(seat: int, players: tuple[Player, ...]) -> Player:
    return next(player for player in players if player.seat == seat)


def _all_but(spared: int, players: tuple[Player, ...]) -> dict[int, int]:
    return {player.seat: 1 for player in players if player.dice and player.seat != spared}
