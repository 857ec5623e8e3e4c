"""One socket, from its hello to its close."""

import asyncio

from starlette.websockets import WebSocket

from ..live.codes import device_id, is_token, new_token
from ..live.frames import Memo, SharedFrame
from ..live.room import LiveRoom
from ..live.worker import STORE_ERRORS, as_refusal
from ..refusals import Refusal
from ..rooms import commands as c
from ..rooms.checks import own_seat, require_turn
from ..rooms.room import Room
from ..rooms.view import private_view
from . import limits
from .protocol import (
    Error,
    Ok,
    Pong,
    Reaction,
    Welcome,
    decode_command,
    decode_hello,
    encode,
    id_in,
)
from .site import Site, site_of
from .transport.wire import EXTENSION, Wire

POLICY_VIOLATION, TRY_AGAIN_LATER = 1008, 1013
_REFUSALS = (Refusal, *STORE_ERRORS)
_PONG = encode(Pong())


async def serve_socket(websocket: WebSocket) -> None:
    site = site_of(websocket)
    wire: Wire | None = websocket.scope["extensions"].get(EXTENSION)
    if wire is None:
        return  # It has already gone.
    try:
        limits.require_own_origin(websocket, site.settings)
    except Refusal as refusal:
        site.worker.metrics.refused(refusal.code)
        await websocket.close()
        return
    await websocket.accept()
    connection = Connection(site, wire)
    site.worker.metrics.sockets += 1
    try:
        with site.limits.socket_from(limits.address_of(websocket)):
            if live := await connection.greet(websocket):
                try:
                    # In a task of its own, or each wake-up would climb through all of Starlette.
                    await asyncio.create_task(connection.listen(live))
                finally:
                    wire.on_caught_up = None
                    live.disconnect(connection)
    except _REFUSALS as error:
        connection.close_with(as_refusal(error))
    finally:
        site.worker.metrics.sockets -= 1


class Connection:
    __slots__ = ("_held", "_holding", "_missed", "_peek", "_site", "_wire", "_you", "device", "tv")

    def __init__(self, site: Site, wire: Wire) -> None:
        self.device = ""
        self.tv = False
        self._site = site
        self._wire = wire
        self._peek: tuple[int, int] | None = None
        self._you = Memo(private_view)
        self._missed = False
        self._holding = False
        self._held: bytes | None = None

    async def greet(self, websocket: WebSocket) -> LiveRoom | None:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                message = await websocket.receive()
        except TimeoutError:
            raise Refusal("no_hello", seconds=limits.HELLO_SECONDS) from None
        if message["type"] != "websocket.receive":
            return None
        hello = decode_hello(message.get("text"))
        token = hello.token if hello.token and is_token(hello.token) else new_token()
        async with self._site.looking_up(websocket) as (code, guessing):
            self.device, self.tv = device_id(code, token), hello.tv
            live = self._site.hub.live_room(code)
            welcome = encode(Welcome(token, self._site.assets.build))
            await live.admit(self, welcome, guessing, hello.claim)
        return live

    async def listen(self, live: LiveRoom) -> None:
        wire, bucket = self._wire, self._site.limits.message_bucket()
        wire.on_caught_up = lambda: live.show_to(self)
        while (message := await wire.receive())["type"] == "websocket.receive":
            text = message.get("text")
            if bucket is None or bucket.take():
                await self._answer(live, text)
            else:
                self._refuse(id_in(text), Refusal("too_many_messages"))
                if bucket.refused >= limits.MESSAGE_BURST:
                    wire.hang_up(POLICY_VIOLATION)
            if wire.close_sent:
                break
            if wire.behind:  # Answers cannot be skipped, so they must not pile up.
                await wire.caught_up()

    def show(self, shared: SharedFrame) -> None:
        self._missed = self._wire.behind and not self._holding
        if self._missed:
            return  # It is shown the newest state when it catches up.
        peeked = self._peek[1] if self._peek and self._peek[0] == shared.turn else None
        you = self._you.of(shared.private, self.device, self.tv, peeked)
        frame = b"".join((shared.start, you, b"}"))
        if self._holding:
            self._held = frame
        else:
            self._wire.write(frame)

    def send(self, frame: bytes) -> None:
        if not self._wire.behind:
            self._wire.write(frame)

    def close_with(self, why: Refusal) -> None:
        self._refuse(None, why)
        passing = why.code in ("unavailable", "rate_limited")
        self._wire.hang_up(TRY_AGAIN_LATER if passing else POLICY_VIOLATION)

    async def _answer(self, live: LiveRoom, text: str | None) -> None:
        try:
            command = decode_command(text)
            # The state that a command brings waits for its `ok`, and they go in one write.
            self._holding = True
            version = await self._obey(live, command)
        except _REFUSALS as error:
            self._refuse(id_in(text), as_refusal(error))
        else:
            if self._missed:
                live.show_to(self)
            self._reply(None if command.id is None else encode(Ok(command.id, version)))

    async def _obey(self, live: LiveRoom, command: c.Command) -> int:
        version = live.room.version
        if self in live.audience.outside and not isinstance(command, c.Ping | c.Leave):
            raise Refusal("room_locked")
        match command:
            case c.Ping():
                self._wire.write(_PONG)
            case c.Peek():
                if self.tv:
                    require_turn(live.room, command.turn)
                    raise Refusal("tv_shows_no_dice")
                version = await live.run(self.device, command)
                self._peek = (command.turn, command.seat)
                live.show_to(self)
            case c.Cover():
                self._peek = None
                live.show_to(self)
            case c.Skip():
                version = await live.skip(self.device)
            case c.React():
                await live.broadcast(
                    encode(Reaction(command.emoji, self._speaker(live.room, command)))
                )
            case _:
                version = await live.run(self.device, command)
        return version

    def _speaker(self, room: Room, command: c.React) -> int | None:
        if command.seat is not None:
            return own_seat(room, self.device, command.seat).id
        seats = room.seats_of(self.device)
        return seats[0].id if len(seats) == 1 else None

    def _refuse(self, command_id: c.CommandId, why: Refusal) -> None:
        self._site.worker.metrics.refused(why.code)
        self._reply(encode(Error(command_id, why.code, why.message, why.reason, why.params)))

    def _reply(self, frame: bytes | None) -> None:
        held, self._held, self._holding = self._held, None, False
        if held and frame:
            self._wire.write(held, frame)
        elif only := held or frame:
            self._wire.write(only)
