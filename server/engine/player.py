"""What everybody knows of a seat, and the order of play."""

from msgspec import Struct


class Player(Struct, frozen=True, gc=False, omit_defaults=True):
    seat: int
    dice: int
    place: int | None = None
    had_palifico: bool = False
    points: int = 0


def seat_after(players: tuple[Player, ...], seat: int) -> int:
    """The next seat with dice."""
    order = [p.seat for p in players if p.dice or p.seat == seat]
    return order[(order.index(seat) + 1) % len(order)]
