"""A loopback TCP proxy that can fail in the ways that networks do."""

import asyncio
from contextlib import suppress
from itertools import cycle
from typing import Self

from .processes import free_port

Sent = tuple[asyncio.Task[None], ...]


class FaultyLink:
    """`async with FaultyLink(port) as link`, then use `link.port`. Several ports take turns."""

    def __init__(self, *targets: int) -> None:
        self.port = free_port()
        self.replies_dropped = 0
        self.delay_s = 0.0
        """Added in each direction."""
        self._targets = cycle(targets)
        self._mode = "open"
        self._drop_after: bytes | None = None
        self._writers: set[asyncio.StreamWriter] = set()
        self._silenced: set[asyncio.StreamWriter] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    def cut(self) -> None:
        """Reset every connection, and each new one."""
        self._mode = "cut"
        for writer in self._writers:
            writer.transport.abort()

    def silence(self) -> None:
        """Swallow everything. Connections that are open now never speak, nor close, again."""
        self._mode = "silent"
        self._silenced |= self._writers

    def restore(self) -> None:
        self._mode = "open"

    def lead_to(self, target: int) -> None:
        """Reset every connection, and send new ones to another port."""
        self.cut()
        self._targets = cycle([target])
        self.restore()

    def drop_reply_to(self, marker: bytes) -> None:
        """Pass on the next request that holds `marker`, then reset instead of answering it."""
        self._drop_after = marker

    async def __aenter__(self) -> Self:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_: object) -> None:
        self._server.close()
        self.cut()
        await asyncio.sleep(0.01)
        await asyncio.gather(*self._tasks)

    def _accept(self, reader: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        self._writers.add(client)
        if self._mode == "silent":
            self._silenced.add(client)
        task = asyncio.create_task(self._relay(reader, client))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _relay(self, from_client: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        ends, doomed = [client], False

        async def deliver(writer: asyncio.StreamWriter, data: bytes, after: Sent) -> None:
            """Later than it came, and never before what came earlier."""
            await asyncio.gather(asyncio.sleep(self.delay_s), *after)
            if not writer.is_closing() and client not in self._silenced:
                writer.write(data)

        async def pump(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            nonlocal doomed
            delayed: Sent = ()
            with suppress(OSError):
                while data := await reader.read(65536):
                    if writer is client and doomed:
                        self.replies_dropped += 1
                        break
                    if client in self._silenced or writer.is_closing():
                        continue
                    if writer is not client and self._drop_after and self._drop_after in data:
                        doomed, self._drop_after = True, None
                    if self.delay_s:
                        delayed = (asyncio.create_task(deliver(writer, data, delayed)),)
                        continue
                    writer.write(data)
                    await writer.drain()
            await asyncio.gather(*delayed)
            if client not in self._silenced:
                writer.close()

        with suppress(OSError):
            if self._mode != "cut":
                from_server, server = await asyncio.open_connection(
                    "127.0.0.1", next(self._targets)
                )
                ends.append(server)
                self._writers.add(server)
                if not client.is_closing():
                    await asyncio.gather(pump(from_client, server), pump(from_server, client))
        for end in ends:
            end.transport.abort()
            self._writers.discard(end)
            self._silenced.discard(end)
