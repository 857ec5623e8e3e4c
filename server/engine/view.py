"""What one seat knows. Bots import this, and never the full game."""

from msgspec import Struct

from .bids import Bid, Legal
from .reveal import Round
from .rules import Rules, ones_are_wild


class Player(Struct, frozen=True, gc=False):
    """What everybody knows of a seat."""

    seat: int
    dice: int
    place: int | None = None
    had_palifico: bool = False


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
        return ones_are_wild(self.rules, self.palifico)

    @property
    def total_dice(self) -> int:
        return self.legal.max_count
