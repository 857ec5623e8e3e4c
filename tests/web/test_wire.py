"""The wire's own work: pings to silent sockets, and guards against floods."""

import asyncio
import socket
from contextlib import asynccontextmanager

import uvicorn
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from liars_dice.web.transport.wire import MAX_UNSENT, Wire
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
            client.writer.transport.abort()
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


async def test_a_socket_can_be_given_less_time_than_the_rest():
    async with connected(ws_ping_interval=3600, ws_ping_timeout=3600) as (client, wire):
        wire.ping_sooner(0.1, 0.1)
        assert (await client.next()).opcode is Opcode.PING
        assert (await client.next()).opcode is Opcode.CLOSE


async def send_and_wait(client, wire, *frames):
    """Returns when the server has read the frames, or has dropped the socket."""
    wire._received = False
    client.writer.write(b"".join(frame.serialize(mask=True) for frame in frames))
    while not (wire._received or wire.transport.is_closing()):  # noqa: ASYNC110 - no event
        await asyncio.sleep(0)


def stop_reading(client, wire):
    client.writer.transport.pause_reading()
    wire.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)


async def test_a_message_may_come_in_fragments_but_not_in_endless_empty_ones():
    start, empty = Frame(Opcode.TEXT, b"h", fin=False), Frame(Opcode.CONT, b"", fin=False)
    async with connected() as (client, wire):
        await send_and_wait(client, wire, start, *[empty] * 1000, Frame(Opcode.CONT, b"i"))
        assert (await client.next()).data == b"hi"
        await send_and_wait(client, wire, start)
        for _ in range(20):
            if not wire.transport.is_closing():
                await send_and_wait(client, wire, *[empty] * 100)
        assert wire.transport.is_closing()


async def test_a_client_that_pings_and_never_reads_is_dropped():
    pings = [Frame(Opcode.PING, b"x" * 125)] * 100
    async with connected() as (client, wire):
        stop_reading(client, wire)
        while not wire.transport.is_closing():
            assert wire.transport.get_write_buffer_size() <= MAX_UNSENT
            await send_and_wait(client, wire, *pings)


async def test_a_client_that_is_behind_is_dropped_only_past_the_unsent_limit():
    ping = Frame(Opcode.PING, b"")
    async with connected() as (client, wire):
        stop_reading(client, wire)
        for unsent, dropped in ((MAX_UNSENT // 2, False), (MAX_UNSENT * 2, True)):
            while wire.transport.get_write_buffer_size() < unsent:
                wire.write(b"x" * 1000)
            assert wire.behind
            await send_and_wait(client, wire, ping)
            assert wire.transport.is_closing() == dropped
