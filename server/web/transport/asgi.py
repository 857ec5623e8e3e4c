"""An outbox that needs only ASGI, so that any server can serve a game.

ASGI's `send` waits for a client that has stopped reading, so each socket has a queue and a task.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from ..limits import MAX_FRAME
from .outbox import EXTENSION, Outbox

MESSAGE_TOO_BIG = 1009
_BEHIND_AT_BYTES = 64 * 1024
_SEND_TIMEOUT_S = 30
_DISCONNECT = {"type": "websocket.disconnect"}


@asynccontextmanager
async def open_outbox(websocket: WebSocket) -> AsyncIterator[Outbox]:
    """Accepts the socket, and gives the server's own outbox if it offers one."""
    offered = (websocket.scope.get("extensions") or {}).get(EXTENSION)
    await websocket.accept()
    if offered is not None:
        yield offered
        return
    outbox = AsgiOutbox(websocket)
    try:
        yield outbox
        if outbox.close_sent:
            await outbox.sender
    finally:
        outbox.sender.cancel()


class AsgiOutbox:
    def __init__(self, websocket: WebSocket) -> None:
        self.behind = False
        self.close_sent = False
        self.on_caught_up: Callable[[], None] | None = None
        self._websocket = websocket
        self._queue: asyncio.Queue[bytes | int] = asyncio.Queue()
        """Frames, and at the end a close code."""
        self._unsent = 0
        self._writable = asyncio.Event()
        self._writable.set()
        self._closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self.sender = asyncio.create_task(self._send_queued())

    def write(self, *frames: bytes) -> None:
        if self.close_sent:
            return
        for frame in frames:
            self._queue.put_nowait(frame)
            self._unsent += len(frame)
        if self._unsent > _BEHIND_AT_BYTES:
            self.behind = True
            self._writable.clear()

    def close(self, code: int) -> None:
        if not self.close_sent:
            self._queue.put_nowait(code)
            self._stop()

    async def caught_up(self) -> None:
        await self._writable.wait()

    async def receive(self) -> Mapping[str, Any]:
        if self.close_sent:
            return _DISCONNECT
        receiving = asyncio.create_task(self._websocket.receive())
        either: list[asyncio.Future[Any]] = [receiving, self._closed]
        try:
            await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
        finally:
            receiving.cancel()
        if self.close_sent:
            return _DISCONNECT
        message = receiving.result()
        if len(message.get("bytes") or (message.get("text") or "").encode()) > MAX_FRAME:
            self.close(MESSAGE_TOO_BIG)
            return _DISCONNECT
        return message

    async def _send_queued(self) -> None:
        try:
            # Servers differ in which of these they raise for a socket that has closed.
            with suppress(WebSocketDisconnect, OSError, RuntimeError):
                while isinstance(item := await self._queue.get(), bytes):
                    async with asyncio.timeout(_SEND_TIMEOUT_S):
                        await self._websocket.send_text(item.decode())
                    self._on_sent(len(item))
                async with asyncio.timeout(_SEND_TIMEOUT_S):
                    await self._websocket.close(item)
        finally:
            self._stop()

    def _on_sent(self, size: int) -> None:
        self._unsent -= size
        if self.behind and not self._unsent:
            self.behind = False
            self._writable.set()
            if self.on_caught_up is not None:
                self.on_caught_up()

    def _stop(self) -> None:
        if not self.close_sent:
            self.close_sent = True
            self._closed.set_result(None)
            self._writable.set()
