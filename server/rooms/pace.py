"""How long the table takes over what no person decides. No pause depends on a hand."""

from typing import NamedTuple

from .room import Room, Speed


class Pauses(NamedTuple):
    """In milliseconds."""

    least: int
    """A bot's, however many follow one another, so that its bid can be read."""
    shared: int
    """The bots that sit in a row share this on top."""
    opening: int
    """Added for a round's first bid, while the dice settle."""
    showdown: float
    """Multiplies the length of the showdown."""
    verdict: int
    """How long its verdict stands, when no person has to tap."""


PAUSES: dict[Speed, Pauses] = {
    "relaxed": Pauses(1300, 600, 900, 1.25, 3500),
    "normal": Pauses(540, 380, 300, 1.0, 2000),
    "fast": Pauses(220, 210, 100, 0.6, 1300),
}
SHOWDOWN_MS, SHOWDOWN_MS_A_SEAT = 2400, 300
CALL_MS = 1100


def bot_pause(room: Room) -> int:
    assert room.game is not None
    pauses = PAUSES[room.speed]
    opening = 0 if room.game.bids else pauses.opening
    return pauses.least + pauses.shared // _bots_in_a_row(room) + opening


def call_ms(room: Room) -> int:
    """How long a call lies across the table. Bots guess no sooner, so that it is seen."""
    return round(CALL_MS * PAUSES[room.speed].showdown)


def showdown_ms(room: Room) -> int:
    """From the reveal until the pages have told its verdict, at the latest."""
    assert room.game is not None
    whole = SHOWDOWN_MS + SHOWDOWN_MS_A_SEAT * len(room.game.cups)
    return round(whole * PAUSES[room.speed].showdown)


def needs_no_tap(room: Room) -> bool:
    """Whether the next round follows the verdict by itself."""
    return room.speed == "fast" or all(seat.played_by_bot for seat in room.seats_with_dice())


def _bots_in_a_row(room: Room) -> int:
    """Round the seat on turn, from one person to the next."""
    assert room.game is not None
    seats = room.seats_with_dice()
    ids = [seat.id for seat in seats]
    here = ids.index(room.game.to_move) if room.game.to_move in ids else 0
    bots = [seat.played_by_bot for seat in seats[here:] + seats[:here]]
    return len(bots) if all(bots) else max(1, bots.index(False) + bots[::-1].index(False))
