"""What one seat knows. Bots import this, and never the full game."""

from msgspec import Struct

from .bids import Bid, Legal, Raise
from .counting import has_wild_ones, matching, wild_for
from .odds import bid_odds
from .player import Player
from .raising import legal_moves
from .reveal import Round
from .rules import Rules


class SeatView(Struct, frozen=True):
    rules: Rules
    seat: int
    hand: tuple[int, ...]
    players: tuple[Player, ...]
    """In table order, those who are out included."""
    palifico: bool
    bids: tuple[Bid, ...]
    legal: Legal
    history: tuple[Round, ...]
    """This game's finished rounds, oldest first."""

    @property
    def wild(self) -> bool:
        """Whether 1s are wild for an ordinary bid. Ask `wild_for` about any one bid."""
        return has_wild_ones(self.rules, self.palifico)

    @property
    def total_dice(self) -> int:
        return self.legal.max_count

    @property
    def unseen(self) -> int:
        return self.total_dice - len(self.hand)

    @property
    def rivals(self) -> list[Player]:
        """The other seats with dice, the next to move first."""
        order = [player for player in self.players if player.dice]
        here = next(index for index, player in enumerate(order) if player.seat == self.seat)
        return order[here + 1 :] + order[:here]

    @property
    def proves_standing_bid(self) -> bool:
        return bool(self.bids) and self.held(self.bids[-1]) >= self.bids[-1].count

    def odds(self, bid: Raise) -> float:
        """The chance that the bid is true, from this seat's own dice."""
        return bid_odds(self.hand, self.total_dice, bid.count, bid.face, self.wild_for(bid))

    def dice_of(self, seat: int) -> int:
        return next(player.dice for player in self.players if player.seat == seat)

    def legal_at(self, turn: int) -> Legal:
        """The moves that were open to the maker of this round's bid number `turn`, from 0."""
        standing = self.bids[turn - 1] if turn else None
        dice, seats = self.dice_of(self.bids[turn].seat), len(self.rivals) + 1
        return legal_moves(self.rules, self.palifico, standing, dice, self.total_dice, seats)

    def wild_for(self, bid: Bid | Raise) -> bool:
        return wild_for(self.rules, self.palifico, bid)

    def held(self, bid: Bid | Raise) -> int:
        """How many of this seat's own dice count for the bid."""
        return matching(self.hand, bid.face, self.wild_for(bid))
