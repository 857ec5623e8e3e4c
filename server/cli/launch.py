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
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from .. import logs
from ..settings import Settings
from ..storage.store import StoreDownError
from ..web.app import create_app
from ..web.limits import MAX_FRAME
from ..web.proxies import behind_proxies
from ..web.site import Site
from ..web.transport.http import HttpWire
from ..web.transport.wire import Wire
from .banner import print_banner
from .errors import StartError
from .network import http_url, lan_address, listen
from .supervisor import Supervisor

UVICORN: dict[str, Any] = {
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
        http=HttpWire,
        ws=Wire,
        proxy_headers=False,
        **UVICORN,
    )
    with suppress(KeyboardInterrupt):
        if settings.workers == 1:
            uvicorn.Server(config).run(sockets)
        else:
            Supervisor(config, sockets).run()


def event_loop(workers: int) -> str:
    """Workers share their listening socket, which on Windows only uvicorn's choice can do."""
    alone_on_windows = sys.platform == "win32" and workers == 1
    return "liars_dice.cli.windows:new_loop" if alone_on_windows else "auto"


async def _try_store(settings: Settings) -> None:
    """Checks the store before uvicorn starts, so that a failure is one line and no traceback."""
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
    app = behind_proxies(create_app(settings), settings.trusted_proxies)
    # Garbage is collected rarely, since it pauses every table and moves make no reference cycles.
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
