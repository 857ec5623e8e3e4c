"""uvicorn's HTTP protocol, which by itself waits for ever for headers of any size."""

import asyncio

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from .limits import HELLO_SECONDS, MAX_HEADERS


class HttpWire(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _head_size: int | None = 0
    """None while a body is being read."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def data_received(self, data: bytes) -> None:
        self._start_deadline()
        if self._head_size is not None:
            self._head_size += len(data)
        super().data_received(data)
        if (self._head_size or 0) > MAX_HEADERS and not self.transport.is_closing():
            self.send_400_response(f"Headers can have {MAX_HEADERS} bytes at most.")

    def on_headers_complete(self) -> None:
        self._head_size = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_size = 0
        self._stop_deadline()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_deadline()
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_deadline()
        super().connection_lost(exc)

    def _start_deadline(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HELLO_SECONDS, self.transport.abort)

    def _stop_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None
