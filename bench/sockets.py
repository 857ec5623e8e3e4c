"""A WebSocket client that does only what the benchmark needs.

A library's client costs more for each frame than the server does, so on two cores it could not
saturate the server, and its own delay would be measured as the server's.
"""

import asyncio
from collections.abc import Callable
from typing import Self, cast

_TEXT, _PING, _PONG = 0x81, 0x89, 0x8A


class Socket(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self) -> None:
        self.on_frame: Callable[[bytes], None] = lambda frame: None
        self.received = 0
        self._open = asyncio.get_running_loop().create_future()
        self._buffer = b""

    @classmethod
    async def open(cls, port: int, code: str) -> Self:
        _, socket = await asyncio.get_running_loop().create_connection(cls, "127.0.0.1", port)
        socket.transport.write(
            f"GET /ws/{code} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n".encode()
        )
        await socket._open
        return socket

    def send(self, payload: bytes, opcode: int = _TEXT) -> None:
        assert len(payload) < 126
        self.transport.write(bytes((opcode, 0x80 | len(payload), 0, 0, 0, 0)) + payload)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        data = self._buffer + data
        if not self._open.done() and b"\r\n\r\n" in data:
            data = data.partition(b"\r\n\r\n")[2]
            self._open.set_result(None)
        while self._open.done() and len(data) >= 2:
            start, size = (4, int.from_bytes(data[2:4])) if data[1] == 126 else (2, data[1])
            if len(data) < start + size:
                break
            opcode, payload, data = data[0], data[start : start + size], data[start + size :]
            if opcode == _TEXT:
                self.on_frame(payload)
            elif opcode == _PING:
                self.send(payload, _PONG)
        self._buffer = data
