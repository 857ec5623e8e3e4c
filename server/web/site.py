"""What every handler of one worker needs."""

from starlette.requests import HTTPConnection

from ..live.codes import read_code
from ..live.hub import Hub
from ..live.worker import Worker
from ..refusals import Refusal
from ..rooms.schedule import Timing
from ..settings import Settings
from ..storage.store import DamagedRoomError, Store
from ..work.pool import Job
from .answers import Answers
from .assets import Assets
from .limits import Limits, address_of


def make_store(settings: Settings) -> Store:
    lives = settings.room_ttl_ms, settings.club_ttl_ms
    # Imported here, as the Redis client alone is a third of the start-up time.
    if settings.redis_url:
        from ..storage.redis.store import RedisStore

        return RedisStore(settings.redis_url, *lives, settings.fast_paths, settings.volatile_redis)
    from ..storage.sqlite.store import SqliteStore

    return SqliteStore(settings.data_dir, *lives, settings.backup_dir)


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        timing = Timing(settings.pace, round(settings.host_grace * 1000))
        self.worker = Worker(make_store(settings), timing, settings.max_clubs)
        self.hub = Hub(self.worker, settings.room_ttl_ms, settings.club_ttl_ms, settings.max_rooms)
        self.limits = Limits(settings, self.worker)
        self.assets = Assets(settings.root_path)
        self.answers = Answers()

    def job(self, code: str, address: str) -> Job:
        """For heavy work on that room, which that address pays for."""
        return Job(self.worker.pool, code, self.limits.work_budget(address))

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
