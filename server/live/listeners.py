"""How the rest of the server hears of a room's changes.

A listener is called before the commit, and what it adds is stored with it. So whatever it
records about a game is stored exactly once, or not at all.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from ..rooms.room import Room
from ..storage.attachments import Attachments


@dataclass
class Change:
    """A commit that is about to be made. A listener may replace `room` and add to `attachments`."""

    before: Room
    room: Room
    attachments: Attachments


class Listener:
    def prepare(self, room: Room, now: int, connected: Collection[str]) -> Room:
        """The room as the next step should find it. It is stored only if that step changes it."""
        return room

    async def on_game_finished(self, change: Change) -> None:
        """The change is the call that ends a game."""

    async def on_table_changed(self, change: Change) -> None:
        """The change is anything else but a move or a deal within a game."""


async def tell_listeners(change: Change, listeners: Sequence[Listener]) -> None:
    finished = change.before.in_play and change.room.phase == "over"
    for listener in listeners:
        await (listener.on_game_finished if finished else listener.on_table_changed)(change)


def is_only_play(before: Room, after: Room) -> bool:
    """Nearly every commit is, so no listener is called for it."""
    return (
        after.seats is before.seats
        and before.turn != after.turn
        and before.in_play
        and after.in_play
    )
