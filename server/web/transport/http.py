"""uvicorn's HTTP protocol, with limits on the size of headers and on the time to send a request.

It also keeps the body of a request that offers HTTP/2, and lets a socket have headers as large as
a page's. It leans on uvicorn's internals.
"""

import asyncio

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from ..limits import HELLO_SECONDS, MAX_HEADERS

_SOCKET_HEADERS = (b"host", b"origin", b"connection", b"upgrade", b"sec-websocket", b"x-forwarded")


class HttpWire(HttpToolsProtocol):
    _deadline: asyncio.TimerHandle | None = None
    _head_size: int | None = 0
    """None while a body is being read."""
    _plain_head = b""
    """The head of a request that offered an upgrade other than a WebSocket, without the offer."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_deadline()

    def data_received(self, data: bytes) -> None:
        self._start_deadline()
        if self._head_size is not None:
            self._head_size += len(data)
        self._unset_keepalive_if_required()
        while data:
            data = self._parse(data)
        if (self._head_size or 0) > MAX_HEADERS and not self.transport.is_closing():
            self.send_400_response(f"Headers can have {MAX_HEADERS} bytes at most.")

    def on_headers_complete(self) -> None:
        self._head_size = None
        offered = self.parser.should_upgrade() and b"upgrade" in dict(self.headers)
        if offered and not self._should_upgrade():
            version = self.parser.get_http_version().encode()
            lines = [b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, version)]
            lines += (b"%b: %b" % header for header in self.headers if header[0] != b"upgrade")
            self._plain_head = b"\r\n".join([*lines, b"", b""])
        else:
            super().on_headers_complete()

    def on_message_complete(self) -> None:
        if self._plain_head:
            return
        self._head_size = 0
        self._stop_deadline()
        super().on_message_complete()

    def handle_websocket_upgrade(self) -> None:
        self._stop_deadline()
        # The WebSocket library refuses a long line, such as another app's cookies on this host.
        self.scope["headers"] = [h for h in self.headers if h[0].startswith(_SOCKET_HEADERS)]
        super().handle_websocket_upgrade()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_deadline()
        super().connection_lost(exc)

    def _parse(self, data: bytes) -> bytes:
        """Gives what has to be parsed again, since the parser skips the body of any upgrade."""
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserError:
            self.send_400_response("Invalid HTTP request received.")
        except httptools.HttpParserUpgrade as upgrade:
            if head := self._plain_head:
                self._plain_head = b""
                self.parser = httptools.HttpRequestParser(self)
                return head + data[upgrade.args[0] :]
            if self._should_upgrade():
                self.handle_websocket_upgrade()
        return b""

    def _start_deadline(self) -> None:
        self._deadline = self._deadline or self.loop.call_later(HELLO_SECONDS, self.transport.abort)

    def _stop_deadline(self) -> None:
        if self._deadline is not None:
            self._deadline.cancel()
            self._deadline = None
