"""What every socket does, whether it is a room's or a tournament's."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable

from starlette.websockets import WebSocket

from ..live.codes import is_token, new_token
from ..live.worker import STORE_ERRORS, as_refusal
from ..refusals import Refusal
from ..rooms.commands import CommandId
from . import limits
from .protocol import Error, Hello, Pong, Welcome, decode_hello, encode, id_in
from .site import Site, site_of
from .transport.wire import EXTENSION, Wire

POLICY_VIOLATION, TRY_AGAIN_LATER = 1008, 1013
REFUSALS = (Refusal, *STORE_ERRORS)
PONG = encode(Pong())


class Conversation(ABC):
    __slots__ = ("_address", "_site", "_wire", "device", "tv")
    device: str
    tv: bool

    def __init__(self, site: Site, wire: Wire, address: str) -> None:
        self._site = site
        self._wire = wire
        self._address = address

    @classmethod
    async def serve(cls, websocket: WebSocket) -> None:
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
        conversation = cls(site, wire, address)
        site.worker.metrics.sockets += 1
        try:
            with site.limits.socket_from(address):
                if leave := await conversation._handshake(websocket):
                    try:
                        # A task of its own spares each message a pass through Starlette's stack.
                        await asyncio.create_task(conversation._listen())
                    finally:
                        wire.on_caught_up = None
                        leave()
        except REFUSALS as error:
            conversation.close_with(as_refusal(error))
        finally:
            site.worker.metrics.sockets -= 1

    def close_with(self, why: Refusal) -> None:
        self._refuse(None, why)
        temporary = why.code in ("unavailable", "rate_limited")
        self._wire.close(TRY_AGAIN_LATER if temporary else POLICY_VIOLATION)

    @abstractmethod
    async def _enter(
        self, websocket: WebSocket, hello: Hello, token: str, welcome: bytes
    ) -> Callable[[], None]:
        """Gives what to call when the socket closes."""

    @abstractmethod
    async def _answer(self, text: str | None) -> None: ...

    @abstractmethod
    def _reply(self, frame: bytes | None) -> None: ...

    @abstractmethod
    def _catch_up(self) -> None:
        """Shows the newest state to a socket that was behind."""

    async def _handshake(self, websocket: WebSocket) -> Callable[[], None] | None:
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
        welcome = encode(Welcome(token, self._site.assets.build))
        return await self._enter(websocket, hello, token, welcome)

    async def _listen(self) -> None:
        wire, bucket = self._wire, self._site.limits.message_bucket()
        wire.on_caught_up = self._catch_up
        while (message := await wire.receive())["type"] == "websocket.receive":
            text = message.get("text")
            if bucket is None or bucket.take():
                await self._answer(text)
            else:
                self._refuse(id_in(text), Refusal("too_many_messages"))
                if bucket.refused >= limits.MESSAGE_BURST:
                    wire.close(POLICY_VIOLATION)
            if wire.close_sent:
                break
            if wire.behind:  # Answers cannot be skipped, so they must not pile up.
                await wire.caught_up()

    def _refuse(self, command_id: CommandId, why: Refusal) -> None:
        self._site.worker.metrics.refused(why.code)
        self._reply(encode(Error(command_id, why.code, why.message, why.reason, why.params)))
