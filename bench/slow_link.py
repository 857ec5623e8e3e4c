"""A loopback proxy that is as slow as a poor phone link.

A browser's own throttling leaves out the round trip that opens each connection, and this does not.
"""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Self

from tests.support.processes import free_port

ROUND_TRIP_S = 0.15
BYTES_A_SECOND = 1_600_000 / 8
_PACKET = 1460


@dataclass
class Direction:
    """All connections share it. It notes when each packet was sent and when it arrived."""

    free_at: float = 0
    packets: list[tuple[float, float, bytes]] = field(default_factory=list)

    async def carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, opens_at: float
    ) -> None:
        queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while True:
                due, packet = await queue.get()
                await asyncio.sleep(due - time.time())
                if not packet or sink.is_closing():
                    return sink.close()
                sink.write(packet)

        delivery = asyncio.create_task(deliver())
        await asyncio.sleep(opens_at - time.time())
        with suppress(OSError):
            while packet := await source.read(_PACKET):
                now = time.time()
                self.free_at = max(self.free_at, now) + len(packet) / BYTES_A_SECOND
                due = self.free_at + ROUND_TRIP_S / 2
                self.packets.append((now, due, packet))
                queue.put_nowait((due, packet))
        queue.put_nowait((0, b""))
        await delivery


class SlowLink:
    def __init__(self, target: int) -> None:
        self.port = free_port()
        self._target = target
        self._up, self._down = Direction(), Direction()
        self._ends: list[asyncio.StreamWriter] = []

    def requests(self, start: float, end: float) -> int:
        """How many the browser sent between two times, sockets included."""
        sent = (packet for at, _, packet in self._up.packets if start <= at <= end)
        return sum(packet.startswith((b"GET /", b"POST /")) for packet in sent)

    def bytes_received(self, start: float, end: float) -> int:
        return sum(len(packet) for _, at, packet in self._down.packets if start <= at <= end)

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        await self.hang_up()

    async def hang_up(self) -> None:
        while self._ends:
            self._ends.pop().transport.abort()
        await asyncio.sleep(2 * ROUND_TRIP_S)  # Packets may still be on their way.

    async def _relay(
        self, from_browser: asyncio.StreamReader, browser: asyncio.StreamWriter
    ) -> None:
        opens_at = time.time() + ROUND_TRIP_S
        from_server, server = await asyncio.open_connection("127.0.0.1", self._target)
        self._ends += browser, server
        await asyncio.gather(
            self._up.carry(from_browser, server, opens_at),
            self._down.carry(from_server, browser, opens_at),
        )
