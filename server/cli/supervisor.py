"""uvicorn's supervisor of several workers. This leans on uvicorn's internals.

uvicorn's own has one timeout for a slow start and for a hang. A short one kills workers that are
starting on a busy machine, and during a long one no dead worker is replaced and no signal is heard.
"""

import time
from typing import ClassVar
from weakref import WeakKeyDictionary

from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from ..live.worker import log
from .errors import StartError

_TIME_TO_START_S = 120


class Supervisor(Multiprocess):
    """Logs when it replaces a worker, and gives a new one time to start on a busy machine."""

    _first_seen: ClassVar[WeakKeyDictionary[Process, float]] = WeakKeyDictionary()

    def run(self) -> None:
        super().run()
        if any(worker.exitcode == STARTUP_FAILURE for worker in self.processes):
            raise StartError("A worker could not start.")

    def keep_subprocess_alive(self) -> None:
        for index, worker in enumerate(self.processes):
            if self.should_exit.is_set() or self._is_healthy(worker):
                continue
            fate = "hung" if worker.exitcode is None else f"ended with status {worker.exitcode}"
            worker.kill()
            worker.join()
            if worker.exitcode == STARTUP_FAILURE:
                self.should_exit.set()
                return
            log.warning("Worker %s %s. Starting another.", worker.pid, fate)
            self.processes[index] = Process(self.config, self.sockets)
            self.processes[index].start()

    def _is_healthy(self, worker: Process) -> bool:
        age = time.monotonic() - self._first_seen.setdefault(worker, time.monotonic())
        # A worker cannot answer until it has imported everything.
        return worker.exitcode is None and (age < _TIME_TO_START_S or worker.ping())
