"""What a room keeps when it is one of a tournament's tables. It has no host, and one game."""

from msgspec import Struct
from msgspec.structs import replace

from ..engine.reveal import Reveal

# People walk to a new table, so no turn's timer starts before this.
WALK_MS = 30_000


class Fixture(Struct, frozen=True, omit_defaults=True):
    tournament: str
    """Its code."""
    showdowns: tuple[int, ...]
    """For each seat, by id, those won less those lost."""
    had_turn: tuple[int, ...] = ()
    moved: tuple[int, ...] = ()
    """The seats whose own people have moved or guessed."""
    last_round: bool = False
    """The clock has run out."""
    as_of: int = 0
    """When the tournament was changed, in the copy that last changed this room."""

    def was_absent(self, seat: int) -> bool:
        return seat in self.had_turn and seat not in self.moved

    def with_turn(self, seat: int) -> "Fixture":
        return self if seat in self.had_turn else replace(self, had_turn=(*self.had_turn, seat))

    def with_move(self, seat: int) -> "Fixture":
        return self if seat in self.moved else replace(self, moved=(*self.moved, seat))

    def with_showdown(self, reveal: Reveal) -> "Fixture":
        """An exact call is won or lost by its caller alone."""
        showdowns, won = list(self.showdowns), 1 if reveal.caller_was_right else -1
        showdowns[reveal.caller] += won
        if reveal.call == "liar":
            showdowns[reveal.bid.seat] -= won
        return replace(self, showdowns=tuple(showdowns))
