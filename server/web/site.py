"""What every handler of one worker needs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.requests import HTTPConnection

from ..backups.daily import DailyBackups
from ..backups.damage import RoomRepairer
from ..clubs.listener import ClubListener
from ..live.codes import read_code
from ..live.hub import Hub
from ..live.worker import Worker
from ..refusals import Refusal
from ..rooms.schedule import Timing
from ..settings import Settings
from ..standings.listener import StandingsListener
from ..storage.store import DamagedRoomError, Store
from ..work.pool import Job, Pool
from .answers import Answers
from .assets import Assets
from .limits import Limits, address_of


def make_store(settings: Settings) -> Store:
    # Imported here, as the Redis client alone is a third of the start-up time.
    if settings.redis_url:
        from ..storage.redis.store import RedisStore

        return RedisStore(settings.redis_url, settings.allowances, settings.volatile_redis)
    from ..storage.sqlite.store import SqliteStore

    return SqliteStore(settings.data_dir, settings.allowances, RoomRepairer(settings.backup_folder))


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        timing = Timing(settings.pace, round(settings.host_grace * 1000))
        store, self.pool = make_store(settings), Pool()
        # A club notes a game first, as the standings read its night and season.
        self.worker = Worker(
            store, timing, [ClubListener(store), StandingsListener(store, self.pool)]
        )
        self.hub = Hub(self.worker, settings.allowances)
        self.limits = Limits(settings, self.worker)
        self.assets = Assets(settings.root_path)
        self.answers = Answers()
        # Kept apart, so that reviews never push today's five out.
        self.dailies = Answers()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        settings = self.settings
        backups = DailyBackups(settings.redis_url, settings.data_dir, settings.backup_folder)
        try:
            async with self.hub.running(), backups.running():
                yield
        finally:
            await self.pool.close()

    def job(self, code: str, address: str) -> Job:
        """For heavy work on that room, which that address pays for."""
        return Job(self.pool, code, self.limits.work_budget(address))

    async def look_up(
        self, asker: HTTPConnection, typed: str | None = None
    ) -> tuple[str, Refusal | None]:
        """The code of a room that exists, and what to tell a stranger who has been guessing.

        The code is `typed`, or else the path's. A guesser gets the same answer for a right code
        as for a wrong one.
        """
        address = address_of(asker)
        code = read_code(asker.path_params["code"] if typed is None else typed)
        async with self.limits.turn_to_look_up(address):
            guessing = await self.limits.guessing(address)
            if code is not None and await self._exists(code):
                return code, guessing
            if not guessing:
                await self.limits.count_wrong_code(address, code)
        raise guessing or Refusal("room_not_found")

    async def _exists(self, code: str) -> bool:
        self.worker.require_store()
        try:
            return await self.worker.store.load(code) is not None
        except DamagedRoomError:
            return True


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
