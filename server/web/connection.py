"""One socket in a room."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import asdict
from starlette.websockets import WebSocket

from ..clubs import actions as clubs
from ..clubs.admission import is_invitation
from ..live.codes import device_id
from ..live.frames import FrameFinisher, SharedFrame
from ..live.room import LiveRoom
from ..live.worker import as_refusal
from ..refusals import Refusal
from ..rooms import commands as c
from ..rooms.checks import require_turn
from ..rooms.reactions import reaction_from
from ..work.hints import hint, read
from ..work.pool import Job
from ..work.skipping import skip
from .conversation import PONG, REFUSALS, Conversation
from .protocol import Hello, HintFrame, Ok, OrganiserKey, ReadFrame, decode_command, encode, id_in
from .site import Site
from .transport.wire import Wire

# Most commands are these, so they take the shortest way.
_PLAY = (c.PlaceBid, c.Next, c.Liar)


class Connection(Conversation):
    __slots__ = ("_frames", "_held", "_holding", "_live", "_peek_turn", "_peeked", "_skipped_state")

    def __init__(self, site: Site, wire: Wire, address: str) -> None:
        super().__init__(site, wire, address)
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

    async def _enter(
        self, websocket: WebSocket, hello: Hello, token: str, welcome: bytes
    ) -> Callable[[], None]:
        code, guessing = await self._site.look_up(websocket)
        self.identify(device_id(code, token), hello)
        self._live = live = self._site.hub.live_room(code)
        await live.admit(self, welcome, partial(self._check_in, live, hello, guessing), hello.claim)
        return partial(live.disconnect, self)

    async def _check_in(self, live: LiveRoom, hello: Hello, guessing: Refusal | None) -> None:
        """An address that has been guessing codes needs a place in the room, or its invitation."""
        if guessing and not (
            live.room.belongs(self.device) or is_invitation(live.room, hello.invite)
        ):
            raise guessing
        knocking = hello.claim is not None
        await clubs.arrive(live, self.device, hello.invite, hello.organiser_key, knocking)

    def _catch_up(self) -> None:
        self._live.show_to(self)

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

    async def _answer(self, text: str | None) -> None:
        live = self._live
        try:
            command = decode_command(text)
            # The new state is held back, so that it and the `ok` go in one write.
            self._holding = True
            if isinstance(command, _PLAY) and self not in live.audience.outside:
                version = await live.run(self.device, command)
            else:
                version = await self._execute(live, command)
        except REFUSALS as error:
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
                self._wire.write(PONG)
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

    def _reply(self, frame: bytes | None) -> None:
        held, self._held, self._holding = self._held, None, False
        if held:
            self._wire.write(self._frames.finish(held, self._peeked))
        if frame:
            self._wire.write(frame)
