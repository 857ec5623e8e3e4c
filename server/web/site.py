"""What every handler of one worker needs."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Literal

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
from ..storage.codec import is_tournament
from ..storage.open_admin import open_admin
from ..storage.store import DamagedRoomError, Store
from ..tournaments.running import Tournaments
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
        admin = partial(open_admin, settings.redis_url, settings.data_dir)
        self.tournaments = Tournaments(self.hub, admin)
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
            async with self.hub.running(), self.tournaments.running(), backups.running():
                yield
        finally:
            await self.pool.close()

    def job(self, code: str, address: str) -> Job:
        """For heavy work on that room, which that address pays for."""
        return Job(self.pool, code, self.limits.work_budget(address))

    async def look_up(
        self,
        asker: HTTPConnection,
        typed: str | None = None,
        wanted: Literal["room", "tournament"] = "room",
    ) -> tuple[str, Refusal | None]:
        """The code of one that exists, and what to tell a stranger who has been guessing.

        The code is `typed`, or else the path's. A guesser gets the same answer for a right code
        as for a wrong one.
        """
        address = address_of(asker)
        code = read_code(asker.path_params["code"] if typed is None else typed)
        async with self.limits.turn_to_look_up(address):
            guessing = await self.limits.guessing(address)
            found = code and await self._what_is(code)
            if code and found == wanted:
                return code, guessing
            if not guessing and found != "tournament":
                await self.limits.count_wrong_code(address, code)
        if wanted == "tournament":
            raise guessing or Refusal("tournament_not_found")
        raise guessing or Refusal("is_a_tournament" if found else "room_not_found")

    async def _what_is(self, code: str) -> Literal["room", "tournament"] | None:
        self.worker.require_store()
        try:
            stored = await self.worker.store.load(code)
        except DamagedRoomError:
            return "room"
        return stored and ("tournament" if is_tournament(stored.data) else "room")


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site
