"""One socket, from its hello to its close."""

import asyncio
from functools import partial

from msgspec.structs import asdict
from starlette.websockets import WebSocket

from ..clubs import actions as clubs
from ..clubs.admission import is_invitation
from ..live.codes import device_id, is_token, new_token
from ..live.frames import FrameFinisher, SharedFrame
from ..live.room import LiveRoom
from ..live.worker import STORE_ERRORS, as_refusal
from ..refusals import Refusal
from ..rooms import commands as c
from ..rooms.checks import require_turn
from ..rooms.reactions import reaction_from
from ..work.hints import hint, read
from ..work.pool import Job
from ..work.skipping import skip
from . import limits
from .protocol import (
    Error,
    Hello,
    HintFrame,
    Ok,
    OrganiserKey,
    Pong,
    ReadFrame,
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
# Most commands are these, so they take the shortest way.
_PLAY = (c.PlaceBid, c.Next, c.Liar)


async def serve_socket(websocket: WebSocket) -> None:
    site = site_of(websocket)
    try:
        limits.require_own_origin(websocket, site.settings)
    except Refusal as refusal:
        site.worker.metrics.refused(refusal.code)
        await websocket.close()
        return
    wire: Wire = websocket.scope["extensions"][EXTENSION]
    await websocket.accept()
    address = limits.address_of(websocket)
    connection = Connection(site, wire, address)
    site.worker.metrics.sockets += 1
    try:
        with site.limits.socket_from(address):
            if live := await connection.handshake(websocket):
                try:
                    # A task of its own spares each message a pass through Starlette's stack.
                    await asyncio.create_task(connection.listen(live))
                finally:
                    wire.on_caught_up = None
                    live.disconnect(connection)
    except _REFUSALS as error:
        connection.close_with(as_refusal(error))
    finally:
        site.worker.metrics.sockets -= 1


class Connection:
    __slots__ = (
        "_address",
        "_frames",
        "_held",
        "_holding",
        "_peek_turn",
        "_peeked",
        "_site",
        "_skipped_state",
        "_wire",
        "device",
        "tv",
    )

    def __init__(self, site: Site, wire: Wire, address: str) -> None:
        self._site = site
        self._wire = wire
        self._address = address
        self._peeked: int | None = None
        """The seat that this socket has peeked at in `_peek_turn`."""
        self._peek_turn = 0
        self._skipped_state = False
        self._holding = False
        """Whether a command is running, whose answer will carry the newest state with it."""
        self._held: SharedFrame | None = None

    def identify(self, device: str, hello: Hello) -> None:
        self.device, self.tv = device, hello.tv
        self._frames = FrameFinisher(device, hello.tv, hello.invite, hello.changes_only)

    async def handshake(self, websocket: WebSocket) -> LiveRoom | None:
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                message = await self._wire.receive()
        except TimeoutError:
            raise Refusal("no_hello", seconds=limits.HELLO_SECONDS) from None
        if message["type"] != "websocket.receive":
            return None
        hello = decode_hello(message.get("text"))
        if hello.short_timeout:
            self._wire.ping_sooner(limits.SHORT_PING_SECONDS, limits.SHORT_PONG_SECONDS)
        token = hello.token if hello.token and is_token(hello.token) else new_token()
        code, guessing = await self._site.look_up(websocket)
        self.identify(device_id(code, token), hello)
        live = self._site.hub.live_room(code)
        welcome = encode(Welcome(token, self._site.assets.build))
        await live.admit(self, welcome, partial(self._check_in, live, hello, guessing), hello.claim)
        return live

    async def _check_in(self, live: LiveRoom, hello: Hello, guessing: Refusal | None) -> None:
        """An address that has been guessing codes needs a place in the room, or its invitation."""
        if guessing and not (
            live.room.belongs(self.device) or is_invitation(live.room, hello.invite)
        ):
            raise guessing
        knocking = hello.claim is not None
        await clubs.arrive(live, self.device, hello.invite, hello.organiser_key, knocking)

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
                    wire.close(POLICY_VIOLATION)
            if wire.close_sent:
                break
            if wire.behind:  # Answers cannot be skipped, so they must not pile up.
                await wire.caught_up()

    def show(self, shared: SharedFrame) -> None:
        if self._peeked is not None and self._peek_turn != shared.turn:
            self._peeked = None  # A restore or a failover can bring that turn round again.
        if self._holding:
            self._held, self._skipped_state = shared, False
        elif self._wire.behind:
            self._skipped_state = True  # It is shown the newest state when it catches up.
        else:
            self._skipped_state = False
            self._wire.write(self._frames.finish(shared, self._peeked))

    def send(self, frame: bytes) -> None:
        if not self._wire.behind:
            self._wire.write(frame)

    def close_with(self, why: Refusal) -> None:
        self._refuse(None, why)
        temporary = why.code in ("unavailable", "rate_limited")
        self._wire.close(TRY_AGAIN_LATER if temporary else POLICY_VIOLATION)

    async def _answer(self, live: LiveRoom, text: str | None) -> None:
        try:
            command = decode_command(text)
            # The new state is held back, so that it and the `ok` go in one write.
            self._holding = True
            if isinstance(command, _PLAY) and self not in live.audience.outside:
                version = await live.run(self.device, command)
            else:
                version = await self._execute(live, command)
        except _REFUSALS as error:
            self._refuse(id_in(text), as_refusal(error))
        else:
            if self._skipped_state:
                live.show_to(self)
            self._reply(None if command.id is None else encode(Ok(command.id, version)))

    async def _execute(self, live: LiveRoom, command: c.Command) -> int:
        version = live.room.version
        if self in live.audience.outside and not isinstance(command, c.Ping | c.Leave):
            raise Refusal("room_locked")
        match command:
            case c.Ping():
                self._wire.write(_PONG)
            case c.Peek() | c.Hint() | c.Read() if self.tv:
                require_turn(live.room, command.turn)
                raise Refusal("tv_shows_no_dice")
            case c.Hint():
                version, advice = await hint(live, self.device, command.turn, self._job(live))
                self._wire.write(encode(HintFrame(**asdict(advice), turn=command.turn)))
            case c.Read(turn=turn, seat=seat):
                version, chances = await read(live, self.device, turn, seat, self._job(live))
                self._wire.write(encode(ReadFrame(**asdict(chances), turn=turn, seat=seat)))
            case c.Peek():
                version = await live.run(self.device, command)
                self._peek_turn, self._peeked = command.turn, command.seat
                live.show_to(self)
            case c.MakeGuess():
                version = await live.run(self.device, command)
                if self._peeked is not None:  # The turn has not moved, but the device will.
                    self._peeked = None
                    live.show_to(self)
            case c.Cover():
                self._peeked = None
                live.show_to(self)
            case c.Skip():
                version = await skip(live, self.device, self._job(live))
            case c.RenamePerson() | c.StrikeGame() | c.StrikeNight():
                version = await clubs.correct_results(live, self.device, command, self._job(live))
            case c.React():
                reaction = reaction_from(live.room, self.device, command)
                if reaction.phrase:
                    self._site.limits.count_phrase(live.code, self.device)
                await live.broadcast(encode(reaction))
            case c.KeepRoom() if live.room.club is None:
                async with self._site.limits.starting_club(self._address):
                    version = await clubs.run(live, self.device, command)
            case c.KeepRoom() | c.NewInvite() | c.NewSeason():
                version = await clubs.run(live, self.device, command)
            case c.NewOrganiserKey():
                version, key = await clubs.new_organiser_key(live, self.device)
                self._wire.write(encode(OrganiserKey(key)))
            case c.DeleteClub():
                await clubs.delete_club(live, self.device)
            case _:
                version = await live.run(self.device, command)
        return version

    def _job(self, live: LiveRoom) -> Job:
        return self._site.job(live.code, self._address)

    def _refuse(self, command_id: c.CommandId, why: Refusal) -> None:
        self._site.worker.metrics.refused(why.code)
        self._reply(encode(Error(command_id, why.code, why.message, why.reason, why.params)))

    def _reply(self, frame: bytes | None) -> None:
        held, self._held, self._holding = self._held, None, False
        if held:
            self._wire.write(self._frames.finish(held, self._peeked))
        if frame:
            self._wire.write(frame)
