"""Who opens the next round, and whether it is a palifico round."""

from .player import Player, seat_after
from .reveal import Reveal
from .rules import Rules


def next_opener(rules: Rules, players: tuple[Player, ...], reveal: Reveal) -> int:
    caller_opens = reveal.call == "exact" or reveal.caller_was_right == (rules.opens == "winner")
    opener = reveal.caller if caller_opens else reveal.bid.seat
    has_dice = any(player.seat == opener and player.dice for player in players)
    return opener if has_dice else seat_after(players, opener)


def is_palifico(rules: Rules, players: tuple[Player, ...], reveal: Reveal, opener: int) -> bool:
    return (
        rules.palifico != "off"
        and any(change.seat == opener and change.delta < 0 for change in reveal.changes)
        and any(p.seat == opener and p.dice == 1 and not p.had_palifico for p in players)
        and sum(player.dice > 0 for player in players) >= 3
    )
