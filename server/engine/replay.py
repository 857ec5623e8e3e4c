"""What each seat knew at each move of some finished rounds.

The rounds are read as they were stored and are not played again, so they still open after a rule
has been corrected.
"""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from .bids import Move
from .player import Player
from .raising import legal_moves
from .reveal import Round
from .rules import Rules
from .settlement import after_changes
from .view import SeatView


def turns_of(
    rules: Rules, seats: Sequence[int], rounds: Sequence[Round]
) -> Iterator[tuple[SeatView, Move, Round]]:
    """Each move in order, with its seat's view just before it and the round that it is in."""
    players = tuple(Player(seat, rules.dice) for seat in seats)
    for index, played in enumerate(rounds):
        hands = {cup.seat: cup.faces for cup in played.reveal.cups}
        total, history = sum(map(len, hands.values())), tuple(rounds[:index])
        players = tuple(_at_start(player, played) for player in players)
        moves: list[tuple[int, Move]] = [(bid.seat, bid.move) for bid in played.bids]
        for turn, (seat, move) in enumerate([*moves, (played.reveal.caller, played.reveal.call)]):
            hand, bids = hands[seat], played.bids[:turn]
            standing = bids[-1] if bids else None
            legal = legal_moves(rules, played.palifico, standing, len(hand), total, len(hands))
            view = SeatView(rules, seat, hand, players, played.palifico, bids, legal, history)
            yield view, move, played
        players = after_changes(rules, players, played.reveal.changes, played.reveal.points)


def _at_start(player: Player, played: Round) -> Player:
    dice = sum(len(cup.faces) for cup in played.reveal.cups if cup.seat == player.seat)
    opens_palifico = played.palifico and played.bids[0].seat == player.seat
    return replace(player, dice=dice, had_palifico=player.had_palifico or opens_palifico)
