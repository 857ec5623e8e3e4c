"""uvicorn's WebSocket protocol, with a way to send that never waits.

So a client that has stopped reading holds up nobody else. It also guards against floods that ASGI
never shows to an application. It leans on uvicorn's internals, so uvicorn's minor version is
pinned.
"""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from struct import pack
from typing import Any, ClassVar

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import State

EXTENSION = "liars_dice.wire"
"""The ASGI extension under which the application finds its socket's `Wire`."""
MAX_UNSENT = 256 * 1024
_MAX_GATHERED = 16 * 1024
_MAX_FRAGMENTS = 1024


@lru_cache(maxsize=4096)
def _text_header(size: int) -> bytes:
    """For a whole, unmasked text frame. The library's general framing takes eight times as long."""
    if size < 126:
        return pack("!BB", 0x81, size)
    return pack("!BBH", 0x81, 126, size) if size < 2**16 else pack("!BBQ", 0x81, 127, size)


class Wire(WebSocketsSansIOProtocol):
    # uvicorn sets too many attributes for Python to keep them inline, so those that every move
    # reads get slots.
    __slots__ = (
        "_received",
        "behind",
        "close_sent",
        "conn",
        "curr_msg_data_type",
        "frames",
        "loop",
        "on_caught_up",
        "queue",
        "read_paused",
        "transport",
    )
    behind: bool
    """Whether the client reads more slowly than it is written to. Send only answers then."""
    on_caught_up: Callable[[], None] | None
    _gathered: ClassVar[dict["Wire", bytes]] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.behind = self._received = False
        self.on_caught_up = None

    def write(self, text: bytes) -> None:
        """Sends a text frame, once the loop has run all else that is ready.

        A system call empties the processor's caches, so moves cost less if none comes between them.
        """
        gathered = self._gathered
        if not gathered:
            self.loop.call_soon(self._flush_all)
        gathered[self] = data = gathered.get(self, b"") + _text_header(len(text)) + text
        if len(data) > _MAX_GATHERED:  # Only a write shows that the client is behind.
            self._flush()

    def _flush(self) -> None:
        data = self._gathered.pop(self, b"")
        if not (self.close_sent or self.transport.is_closing()):
            self.transport.write(data)

    @classmethod
    def _flush_all(cls) -> None:
        try:
            for wire in list(cls._gathered):
                wire._flush()
        finally:
            if cls._gathered:  # One socket's failure must not strand the frames of the rest.
                asyncio.get_running_loop().call_soon(cls._flush_all)

    def close(self, code: int) -> None:
        """Closes the socket after the frames already written, and ends a waiting `receive`."""
        self._flush()
        if self.conn.state is not State.OPEN or self.transport.is_closing():
            return
        if self.behind:
            self.transport.abort()
            return
        self.conn.send_close(code)
        self.transport.write(b"".join(self.conn.data_to_send()))
        self.close_sent = True
        self.queue.put_nowait({"type": "websocket.disconnect", "code": code})
        # Reading on until the client answers keeps a reset from swallowing the last frames.
        self.read_paused = False
        self.transport.resume_reading()
        self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if hasattr(self, "scope"):
            extension: Any = self
            self.scope["extensions"][EXTENSION] = extension

    def data_received(self, data: bytes) -> None:
        # uvicorn pauses reading after every message, which costs two system calls. Setting
        # `read_paused` prevents that, and reading is paused below only if messages are waiting.
        self.read_paused = self._received = True
        super().data_received(data)
        if self.queue.qsize() > 1 and not self.close_sent and not self.transport.is_closing():
            self.transport.pause_reading()
        # Pongs to a client that never reads, and empty fragments, would pile up without end.
        if len(self.frames) > _MAX_FRAGMENTS or (
            self.behind and self.transport.get_write_buffer_size() > MAX_UNSENT
        ):
            self.transport.abort()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.behind = True

    def resume_writing(self) -> None:
        super().resume_writing()
        self.behind = False
        if self.on_caught_up is not None:
            self.loop.call_soon(self.on_caught_up)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # Breaks the reference cycles, so that the memory is freed at once.
        self.on_caught_up = None
        if hasattr(self, "scope"):
            self.scope["extensions"] = {}

    def ping_sooner(self, interval: float, timeout: float) -> None:
        self.ping_interval, self.ping_timeout = interval, timeout
        if self.ping_timer is not None:
            self.ping_timer.cancel()
            self.schedule_ping()

    def schedule_ping(self) -> None:
        # The time is rounded so that many sockets share one wake-up.
        due = round(self.loop.time() + (self.ping_interval or 0), 1)
        self.ping_timer = self.loop.call_at(due, self.send_keepalive_ping)

    def send_keepalive_ping(self) -> None:
        """Pings only a socket that was silent all interval, or pings would outnumber moves."""
        received, self._received = self._received, False
        if received and not self.behind:
            self.schedule_ping()
        else:
            super().send_keepalive_ping()

    def keepalive_timeout(self) -> None:
        super().keepalive_timeout()
        self.transport.abort()  # Closing would wait for a reader that has gone.

    def shutdown(self) -> None:
        self._flush()
        if self.behind:
            self.transport.abort()
        else:
            super().shutdown()

    async def caught_up(self) -> None:
        """Waits until the client has caught up or gone."""
        await self.writable.wait()
