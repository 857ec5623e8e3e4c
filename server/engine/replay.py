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
    rules: Rules, seats: Sequence[int], rounds: Sequence[Round], start: int = 0
) -> Iterator[tuple[SeatView, Move, Round]]:
    """Each move from the `start`th on, with its seat's view just before it, and its round."""
    players = tuple(Player(seat, rules.dice) for seat in seats)
    for index, played in enumerate(rounds):
        players = tuple(_at_start(player, played) for player in players)
        for turn in range(max(0, start), len(played.bids) + 1):
            yield *_turn(rules, players, played, turn, tuple(rounds[:index])), played
        start -= len(played.bids) + 1
        players = after_changes(rules, players, played.reveal.changes, played.reveal.points)


def _turn(
    rules: Rules, players: tuple[Player, ...], played: Round, turn: int, history: tuple[Round, ...]
) -> tuple[SeatView, Move]:
    bid = played.bids[turn] if turn < len(played.bids) else None
    seat, move = (bid.seat, bid.move) if bid else (played.reveal.caller, played.reveal.call)
    hands = {cup.seat: cup.faces for cup in played.reveal.cups}
    hand, bids, total = hands[seat], played.bids[:turn], sum(map(len, hands.values()))
    standing = bids[-1] if bids else None
    legal = legal_moves(rules, played.palifico, standing, len(hand), total, len(hands))
    return SeatView(rules, seat, hand, players, played.palifico, bids, legal, history), move


def _at_start(player: Player, played: Round) -> Player:
    dice = sum(len(cup.faces) for cup in played.reveal.cups if cup.seat == player.seat)
    opens_palifico = played.palifico and played.bids[0].seat == player.seat
    return replace(player, dice=dice, had_palifico=player.had_palifico or opens_palifico)
