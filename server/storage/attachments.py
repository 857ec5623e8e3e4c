"""Finished rounds are attachments beside the room, so that the room stays small.

`G.R` is round R of game G. `G` is the game's summary, written on going back to the lobby.
"""

from collections.abc import Sequence
from typing import Protocol, TypeAlias

from ..engine.game import finished_round
from ..history.records import MAX_ROUNDS_RECORDED, GameSummary, summary_of
from ..refusals import Refusal
from ..rooms.club import GAMES_RECORDED
from ..rooms.room import Room
from .codec import decode_summary, encode

Attachments: TypeAlias = dict[str, bytes | None]
"""What a commit writes beside the room. None deletes an attachment."""


class AttachmentSource(Protocol):
    async def attachments(self, code: str, keys: Sequence[str]) -> list[bytes | None]: ...


def new_attachments(before: Room, after: Room) -> Attachments:
    """What one step adds to the record."""
    was, now = before.game, after.game
    if was is None:
        return {}
    if now is None:
        return {summary_key(before.games): encode(summary_of(before, was))}
    if was.reveal is None and now.reveal is not None and now.round <= MAX_ROUNDS_RECORDED:
        return {round_key(after.games, now.round): encode(finished_round(now))}
    return {}


def summary_key(number: int) -> str:
    return str(number)


def round_key(number: int, index: int) -> str:
    return f"{number}.{index}"


async def read_summary(source: AttachmentSource, room: Room, number: int) -> GameSummary:
    if not 1 <= number <= room.games:
        raise Refusal("game_not_found")
    if number not in room.recorded_games:
        raise Refusal("record_not_kept", most=GAMES_RECORDED)
    if number == room.games and room.game is not None:
        return summary_of(room, room.game)
    [attachment] = await source.attachments(room.code, [summary_key(number)])
    return decode_summary(attachment)


async def round_attachments(
    source: AttachmentSource, code: str, number: int, to: int, after: int = 0
) -> list[bytes | None]:
    return await source.attachments(code, [round_key(number, i + 1) for i in range(after, to)])


def size_of(attachments: Sequence[bytes | None]) -> int:
    return sum(len(attachment) for attachment in attachments if attachment)
