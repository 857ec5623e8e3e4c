"""Starting uvicorn, in this process or in several."""

import asyncio
import gc
import ipaddress
import logging.config
import multiprocessing
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

import uvicorn
from starlette.types import ASGIApp
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors.multiprocess import Multiprocess, Process

from .. import logs
from ..live.worker import log
from ..settings import Settings
from ..storage.store import StoreDownError
from ..web.app import create_app
from ..web.limits import MAX_FRAME
from ..web.site import Site
from ..web.transport.http import HttpWire
from ..web.transport.wire import Wire
from .banner import print_banner
from .errors import StartError
from .network import http_url, lan_address, listen

UVICORN: dict[str, Any] = {
    "http": HttpWire,
    "ws": Wire,
    "ws_max_size": MAX_FRAME,
    # Compression would nearly double the CPU of a move and treble the memory of a socket.
    "ws_per_message_deflate": False,
    "ws_ping_interval": 10,
    "ws_ping_timeout": 10,
    "timeout_graceful_shutdown": 1,
    "access_log": False,
    "server_header": False,
    "log_config": logs.CONFIG,
    "lifespan": "on",
}
_TIME_TO_START_S = 120


class _Supervisor(Multiprocess):
    """Says when it replaces a worker, and gives a new one time to start on a busy machine."""

    _first_seen: ClassVar[WeakKeyDictionary[Process, float]] = WeakKeyDictionary()

    def keep_subprocess_alive(self) -> None:
        for index, worker in enumerate(self.processes):
            if self.should_exit.is_set() or self._is_well(worker):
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

    def _is_well(self, worker: Process) -> bool:
        age = time.monotonic() - self._first_seen.setdefault(worker, time.monotonic())
        # A worker cannot answer until it has imported everything.
        return worker.exitcode is None and (age < _TIME_TO_START_S or worker.ping())


def launch(settings: Settings, host: str | None, port: int) -> None:
    logging.config.dictConfig(logs.CONFIG)
    sockets = listen(host, port)
    bound, port = sockets[0].getsockname()[:2]
    if lan := lan_address(bound):
        settings = replace(settings, lan_url=http_url(lan, port, settings.root_path))
    try:
        asyncio.run(_try_store(settings))
    except StoreDownError as error:
        for listener in sockets:
            listener.close()
        raise StartError(str(error)) from None
    local = "localhost" if ipaddress.ip_address(bound).is_unspecified else bound
    print_banner(settings, http_url(local, port, settings.root_path))
    _allow_many_sockets()
    config = uvicorn.Config(
        partial(_worker_app, settings),
        factory=True,
        workers=settings.workers,
        loop=event_loop(settings.workers),
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=list(settings.trusted_proxies),
        **UVICORN,
    )
    with suppress(KeyboardInterrupt):
        if settings.workers > 1:
            supervisor = _Supervisor(config, sockets)
            supervisor.run()
            if any(worker.exitcode == STARTUP_FAILURE for worker in supervisor.processes):
                raise StartError("A worker could not start.")
        else:
            uvicorn.Server(config).run(sockets)


def event_loop(workers: int) -> str:
    """Workers share their listening socket, which on Windows only uvicorn's choice can do."""
    alone_on_windows = sys.platform == "win32" and workers == 1
    return "liars_dice.cli.windows:new_loop" if alone_on_windows else "auto"


async def _try_store(settings: Settings) -> None:
    """Here a failure can be one line, which inside uvicorn it cannot."""
    site = Site(settings)
    await site.worker.store.open(site.hub)
    try:
        await site.worker.store.check()
    finally:
        await site.worker.store.close()


def _worker_app(settings: Settings) -> ASGIApp:
    if parent := multiprocessing.parent_process():
        # A worker that outlived a killed supervisor would hold on to the port.
        def stop_with_parent() -> None:
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=stop_with_parent, daemon=True).start()
    app = create_app(settings)
    # Moves make no cycles, and each of the collector's walks pauses every table.
    gc.freeze()
    gc.set_threshold(10_000)
    return app


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
