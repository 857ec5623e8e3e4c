"""Finished rounds are pages beside the room, written once, so that the room stays small.

Page `G.R` is round R of game G. Page `G` is the game's heading, written on going back to the lobby.
"""

from ..engine.game import finished_round
from ..engine.reveal import Round
from ..history.records import MAX_ROUNDS_RECORDED, Heading, heading_of
from ..refusals import Refusal
from ..rooms.room import Room
from .codec import decode_heading, decode_round, encode
from .store import Store


def new_pages(before: Room, after: Room) -> dict[str, bytes]:
    """What one step adds to the record."""
    was, now = before.game, after.game
    if was is None:
        return {}
    if now is None:
        return {str(before.games): encode(heading_of(before, was))}
    if was.reveal is None and now.reveal is not None and now.round <= MAX_ROUNDS_RECORDED:
        return {f"{after.games}.{now.round}": encode(finished_round(now))}
    return {}


async def read_heading(store: Store, room: Room, number: int) -> Heading:
    if not 1 <= number <= room.games:
        raise Refusal("game_not_found")
    if number == room.games and room.game is not None:
        return heading_of(room, room.game)
    [page] = await store.pages(room.code, [str(number)])
    return decode_heading(page)


async def read_rounds(store: Store, code: str, number: int, after: int, to: int) -> list[Round]:
    keys = [f"{number}.{index}" for index in range(after + 1, to + 1)]
    return [decode_round(page) for page in await store.pages(code, keys)]
