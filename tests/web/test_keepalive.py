"""Pings go only to silent sockets, and one that does not answer is dropped."""

import asyncio
from contextlib import asynccontextmanager

import uvicorn
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from liars_dice.web.transport.wire import Wire
from tests.support.devices import PATIENCE_S
from tests.support.processes import free_port


async def echo(scope, receive, send):
    await receive()
    await send({"type": "websocket.accept"})
    while (message := await receive())["type"] == "websocket.receive":
        await send({"type": "websocket.send", "text": message["text"]})


class Client:
    """Answers no ping unless told to."""

    def __init__(self, port, reader, writer):
        self.protocol = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}"))
        self.reader, self.writer = reader, writer
        self.events = []

    async def next(self):
        while not self.events:
            data = await self.reader.read(4096)
            assert data
            self.protocol.receive_data(data)
            self.protocol.data_to_send()
            self.events = self.protocol.events_received()
        return self.events.pop(0)

    async def next_after_saying_something(self):
        self.writer.write(Frame(Opcode.TEXT, b"hi").serialize(mask=True))
        return (await self.next()).opcode


@asynccontextmanager
async def connected(**pings):
    port = free_port()
    server = uvicorn.Server(
        uvicorn.Config(echo, "127.0.0.1", port, ws=Wire, lifespan="off", log_config=None, **pings)
    )
    serving = asyncio.create_task(server.serve())
    async with asyncio.timeout(PATIENCE_S):
        while not server.started:  # noqa: ASYNC110 - uvicorn has no event for this
            await asyncio.sleep(0.01)
        client = Client(port, *await asyncio.open_connection("127.0.0.1", port))
        try:
            client.protocol.send_request(client.protocol.connect())
            client.writer.writelines(client.protocol.data_to_send())
            assert (await client.next()).status_code == 101
            yield client, *server.server_state.connections
        finally:
            client.writer.close()
            server.should_exit = True
            await serving


async def test_a_socket_is_pinged_only_after_a_whole_interval_of_silence():
    async with connected(ws_ping_interval=3600) as (client, wire):
        for _ in range(3):
            wire.send_keepalive_ping()
            assert await client.next_after_saying_something() is Opcode.TEXT
        wire.send_keepalive_ping()
        wire.send_keepalive_ping()
        assert (await client.next()).opcode is Opcode.PING


async def test_a_socket_that_answers_is_pinged_again():
    async with connected(ws_ping_interval=0.1, ws_ping_timeout=3600) as (client, _):
        for _ in range(2):
            ping = await client.next()
            assert ping.opcode is Opcode.PING
            client.writer.write(Frame(Opcode.PONG, ping.data).serialize(mask=True))


async def test_a_socket_that_does_not_answer_is_dropped():
    async with connected(ws_ping_interval=0.1, ws_ping_timeout=0.1) as (client, _):
        assert (await client.next()).opcode is Opcode.PING
        assert (await client.next()).opcode is Opcode.CLOSE
        assert client.protocol.close_rcvd.code == 1011
