"""The backups of its clubs and finished tournaments that a server makes by itself.

Every worker looks once a minute for one that today's file lacks, and whichever has the folder's
lock adds it. A day's file only ever grows, so nothing that befalls the store can spoil it.
"""

import asyncio
import logging
import threading
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, closing
from datetime import date
from itertools import chain
from pathlib import Path

from ..storage.admin import Admin, Snapshot
from ..storage.clock import now_ms
from ..storage.open_admin import open_admin
from ..storage.sqlite.file import try_lock
from ..storage.store import StoreDownError
from ..tournaments.tournament import Tournament
from .documents import document_or_refusal
from .file import BackupError, drafted, read_backup, save
from .folder import path_for, prune, report_losses
from .saving import Contents, listed

log = logging.getLogger("liars_dice")

_FIRST_LOOK_MS = 10_000
_LOOKS_APART_MS = 60_000
_AFTER_FAILURE_MS = 600_000


class DailyBackups:
    def __init__(self, redis_url: str | None, data_dir: Path, folder: Path) -> None:
        self._redis_url = redis_url
        self._data_dir = data_dir
        self._folder = folder
        self._stopping = threading.Event()
        self._seen: tuple[date | None, set[str]] = (None, set())
        """The codes that have been dealt with for that day."""
        self._finished: dict[str, list[str]] = {}
        """The tournaments that are known to be over, with the codes of their tables."""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        # As a daemon, a backup under way cannot hold up a shutdown.
        thread = threading.Thread(target=self._run, args=(now_ms(),), name="backups", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stopping.set()
            await asyncio.to_thread(thread.join, 0.5)

    def look(self, today: date) -> bool:
        """Backs up whatever is due. A failure is logged, and gives False."""
        path = path_for(self._folder, today)
        try:
            with closing(open_admin(self._redis_url, self._data_dir)) as store:
                self._back_up(store, today, path)
        except StoreDownError as error:
            log.warning("The backup must wait for the store. %s", error)
        except BackupError as error:
            log.error("The clubs are not backed up: %s %s.", path, error)
        except OSError as error:
            log.error("Backing up the clubs in %s failed: %s", self._folder, error)
        except Exception:
            log.exception("The backup failed")
        else:
            return True
        return False

    def _run(self, looked_at: int) -> None:
        wait_ms = _FIRST_LOOK_MS
        # It goes by the wall clock, which also counts the time that a laptop sleeps.
        while not self._stopping.wait(0.5):
            if abs(now_ms() - looked_at) >= wait_ms:
                looked_at = now_ms()
                well = self.look(date.fromtimestamp(looked_at / 1000))
                wait_ms = _LOOKS_APART_MS if well else _AFTER_FAILURE_MS

    def _back_up(self, store: Admin, today: date, path: Path) -> None:
        codes, (day, seen) = {*store.codes_of("club"), *self._tournaments(store)}, self._seen
        if not codes or (day == today and codes <= seen and path.exists()):
            return
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if (lock := try_lock(self._folder / ".lock")) is None:
            return
        with closing(lock):
            saved = Contents.at(path)
            missing = sorted(codes.difference(saved.codes))
            if missing and _add_to_backup(store, missing, path, saved):
                log.info("Backed up the clubs and tournaments to %s.", path)
                if not saved.codes:
                    report_losses(self._folder, today)
                prune(self._folder, today)
        self._seen = today, codes

    def _tournaments(self, store: Admin) -> Iterator[str]:
        """Those that are over, with their tables. A day's file could not follow one that is not."""
        codes = store.codes_of("tournament")
        self._finished = {code: self._finished[code] for code in codes if code in self._finished}
        for found in store.read([c for c in codes if c not in self._finished], attachments=False):
            each = document_or_refusal(found) if isinstance(found, Snapshot) else None
            if isinstance(each, Tournament) and each.phase == "over":
                self._finished[each.code] = [table.code for table in each.tables]
        tables = set(store.codes_of("table")) if self._finished else set()
        for code, its_tables in self._finished.items():
            yield from (code, *tables.intersection(its_tables))


def _add_to_backup(store: Admin, codes: list[str], path: Path, saved: Contents) -> bool:
    """Writes nothing unless one of them is sound, so an empty file never pushes out a good one."""

    def kept() -> Iterator[Snapshot]:
        if saved.codes:
            with path.open("rb") as file:
                yield from read_backup(file)

    added = Contents()
    with drafted(
        path.parent, chain(kept(), added.noting(store.read(codes, attachments=True)))
    ) as draft:
        if sound := bool(added.sound_clubs or added.tournaments):
            save(draft, path)
    if damaged := sorted(added.damaged + added.left_out):
        log.error("These clubs are damaged, so restore an earlier backup: %s.", listed(damaged))
    return sound
