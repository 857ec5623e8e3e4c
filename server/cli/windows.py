"""An event loop for Windows that goes on listening after a connection fails as it arrives.

Python's own closes the listening socket then, and its selector loop stops at 512 sockets.
"""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

T = TypeVar("T")


def new_loop() -> asyncio.AbstractEventLoop:
    loop: Any = asyncio.new_event_loop()
    accept = loop._proactor.accept
    loop._proactor.accept = lambda listener: loop.create_task(_keep_accepting(accept, listener))
    return loop  # type: ignore[no-any-return]


async def _keep_accepting(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
            await asyncio.sleep(0.01)
