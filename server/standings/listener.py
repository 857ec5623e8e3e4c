"""Scores each game as it finishes, and keeps the seats' wins up to date."""

from ..live.listeners import Change, Listener
from ..storage.store import Store
from ..work.pool import Job, Pool
from .ledger import Ledger


class StandingsListener(Listener):
    def __init__(self, store: Store, pool: Pool) -> None:
        self._store = store
        self._pool = pool

    async def on_game_finished(self, change: Change) -> None:
        ledger = await self._open(change)
        await ledger.score(change.room.games)
        change.room, change.attachments = await ledger.close()

    async def on_table_changed(self, change: Change) -> None:
        before, room = change.before, change.room
        changed = room.seats is not before.seats or room.club is not before.club
        if room.games and (changed or room.unscored or room.recount):
            change.room, change.attachments = await (await self._open(change)).close()

    async def _open(self, change: Change) -> Ledger:
        job = Job(self._pool, change.room.code)
        return await Ledger.open(self._store, job, change.room, change.attachments)
