"""One socket in a tournament."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket

from ..live.codes import device_id, new_token
from ..live.worker import as_refusal
from ..rooms import commands as shared
from ..tournaments import entries, organisers
from ..tournaments.apply import apply
from ..tournaments.commands import TournamentCommand
from ..tournaments.tournament import Tournament
from .conversation import PONG, REFUSALS, Conversation
from .protocol import Hello, Ok, OrganiserKey, decode_tournament_command, encode, id_in


class TournamentConnection(Conversation):
    __slots__ = ("_live",)

    def show(self, frame: bytes) -> None:
        if not self._wire.behind:
            self._wire.write(frame)

    async def _enter(
        self, websocket: WebSocket, hello: Hello, token: str, welcome: bytes
    ) -> Callable[[], None]:
        code, guessing = await self._site.look_up(websocket, wanted="tournament")
        self.device, self.tv = device_id(code, token), hello.tv

        def arrive(tournament: Tournament) -> Tournament:
            if guessing and not tournament.belongs(self.device):
                raise guessing
            if hello.organiser_key is not None:
                key_hash = device_id(code, hello.organiser_key)
                tournament = organisers.recover_role(tournament, self.device, key_hash)
            return tournament if hello.tv else entries.come_back(tournament, self.device)

        self._live = live = self._site.tournaments.live(code)
        await live.admit(self, arrive, partial(self._wire.write, welcome))
        return partial(live.disconnect, self)

    async def _answer(self, text: str | None) -> None:
        try:
            command = decode_tournament_command(text)
            version = await self._execute(command)
        except REFUSALS as error:
            self._refuse(id_in(text), as_refusal(error))
        else:
            self._reply(None if command.id is None else encode(Ok(command.id, version)))

    async def _execute(self, command: TournamentCommand) -> int:
        live, device = self._live, self.device
        if isinstance(command, shared.Ping):
            self._wire.write(PONG)
            return live.tournament.version
        if isinstance(command, shared.NewOrganiserKey):
            key_hash = device_id(live.code, key := new_token())
            version = await live.change(lambda t, _: organisers.replace_key(t, device, key_hash))
            self._wire.write(encode(OrganiserKey(key)))
            live.show_to(self)
            return version

        def step(before: Tournament, now: int) -> Tournament:
            after = apply(before, device, command, now, live.chance)
            self._site.tournaments.require_capacity(before, after)
            return after

        version = await live.change(step)
        # The command is stored, and the timer sees to a table that cannot follow it yet.
        with suppress(*REFUSALS):
            await live.follow()
        live.show_to(self)
        return version

    def _reply(self, frame: bytes | None) -> None:
        if frame:
            self._wire.write(frame)

    def _catch_up(self) -> None:
        self._live.show_to(self)
