"""Finished rounds are pages beside the room, so that the room stays small.

Page `G.R` is round R of game G. Page `G` is the game's heading, written on going back to the lobby.
"""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from ..engine.game import finished_round
from ..history.records import MAX_ROUNDS_RECORDED, Heading, heading_of
from ..refusals import Refusal
from ..rooms.club import GAMES_RECORDED
from ..rooms.room import Room
from .codec import decode_heading, encode

Pages: TypeAlias = dict[str, bytes | None]
"""What a commit writes beside the room. None deletes a page."""


class PageSource(Protocol):
    async def pages(self, code: str, keys: Sequence[str]) -> list[bytes | None]: ...


def new_pages(before: Room, after: Room) -> Pages:
    """What one step adds to the record."""
    was, now = before.game, after.game
    if was is None:
        return {}
    if now is None:
        return {heading_key(before.games): encode(heading_of(before, was))}
    if was.reveal is None and now.reveal is not None and now.round <= MAX_ROUNDS_RECORDED:
        return {round_key(after.games, now.round): encode(finished_round(now))}
    return {}


def heading_key(number: int) -> str:
    return str(number)


def round_key(number: int, index: int) -> str:
    return f"{number}.{index}"


async def read_heading(source: PageSource, room: Room, number: int) -> Heading:
    if not 1 <= number <= room.games:
        raise Refusal("game_not_found")
    if number not in room.recorded_games:
        raise Refusal("record_not_kept", most=GAMES_RECORDED)
    if number == room.games and room.game is not None:
        return heading_of(room, room.game)
    [page] = await source.pages(room.code, [heading_key(number)])
    return decode_heading(page)


async def round_pages(
    source: PageSource, code: str, number: int, to: int, after: int = 0
) -> list[bytes | None]:
    return await source.pages(code, [round_key(number, i + 1) for i in range(after, to)])


def size_of(pages: Sequence[bytes | None]) -> int:
    return sum(len(page) for page in pages if page)
