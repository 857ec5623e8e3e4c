"""What a club notes as its games begin and end."""

from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from ..history.records import MAX_ROUNDS_RECORDED
from ..live.listeners import Change, Listener
from ..refusals import Refusal
from ..rooms.club import GAMES_RECORDED, UNCOUNTED_GAMES_RECORDED, Club
from ..rooms.room import Room
from ..storage.attachments import read_summary, round_key, summary_key
from ..storage.store import Store
from .members import latest, with_members
from .nights import in_present_night, next_season


class ClubListener(Listener):
    def __init__(self, store: Store) -> None:
        self._store = store

    def prepare(self, room: Room, now: int, connected: Collection[str]) -> Room:
        return in_present_night(room, now, connected) if room.club else room

    async def on_game_finished(self, change: Change) -> None:
        change.room = follow_game(change.before, change.room)

    async def on_table_changed(self, change: Change) -> None:
        if change.room.club:
            change.room = follow_game(change.before, change.room)
            for game in set(change.before.recorded_games).difference(change.room.recorded_games):
                change.attachments |= dict.fromkeys(await self._keys_of_record(change.before, game))

    async def _keys_of_record(self, room: Room, game: int) -> list[str]:
        rounds = MAX_ROUNDS_RECORDED
        with suppress(Refusal):
            rounds = (await read_summary(self._store, room, game)).rounds
        return [summary_key(game), *(round_key(game, index + 1) for index in range(rounds))]


def follow_game(before: Room, after: Room) -> Room:
    """Brings the club up to date with a game that has started, finished or been cleared away."""
    if (club := after.club) is None:
        return after
    if before.game is None and after.game is not None:
        club = with_members(club, after.player_devices)
    elif before.in_play and after.phase == "over":
        club = replace(club, season_played=True, night_played=True)
    elif before.game is not None and after.game is None:
        club = _with_record(club, before.games, bool(before.game.winners) and before.game_counts)
        club = next_season(club) if club.new_season_asked else club
    return replace(after, club=club)


def _with_record(club: Club, game: int, counts: bool) -> Club:
    if counts:
        return replace(club, recorded=latest(club.recorded, [game], GAMES_RECORDED))
    kept = latest(club.recorded_uncounted, [game], UNCOUNTED_GAMES_RECORDED)
    return replace(club, recorded_uncounted=kept)
