"""What a replica does because its document is a room."""

from msgspec.structs import replace

from ..rooms.context import Presence
from ..rooms.playing import after_step_back
from ..rooms.room import Room
from ..storage.attachments import Attachments
from ..storage.clock import now_ms
from ..storage.codec import decode_room, decode_stored_room, encode
from .audience import Audience
from .bot_turns import RoundCache
from .listeners import Change, is_only_play, tell_listeners
from .replica import Observer, Replica
from .worker import Worker


class RoomReplica(Replica[Room]):
    def __init__(self, code: str, worker: Worker, observer: Observer, audience: Audience) -> None:
        super().__init__(code, worker, observer)
        self.rounds = RoundCache()
        self._audience = audience

    async def read(self) -> None:
        await super().read()
        # Even the same room can have other rounds behind it than those that were cached.
        self.rounds = RoundCache()

    def _decode(self, data: bytes, *, at_rest: bool) -> Room:
        return decode_stored_room(self._code, data) if at_rest else decode_room(data)

    def _encode(self, document: Room) -> bytes:
        return encode(document)

    def _prepared(self, document: Room) -> Room:
        now, connected = now_ms(), self._audience.presence.devices
        for listener in self._worker.listeners:
            document = listener.prepare(document, now, connected)
        return document

    async def _to_store(
        self, before: Room, prepared: Room, after: Room, attachments: Attachments
    ) -> tuple[Room, Attachments]:
        only_play = prepared is before and is_only_play(before, after)
        after = replace(after, version=before.version + 1, changed_at=now_ms())
        if only_play:
            return after, attachments
        change = Change(before, after, attachments)
        await tell_listeners(change, self._worker.listeners)
        return change.room, change.attachments

    def _stepped_back(self, document: Room) -> Room:
        """It is dealt afresh. `changed_at` stays, as this is nobody's use of the room."""
        context = self._worker.context(document, Presence({}, now_ms()))
        after = after_step_back(document, "failed_over", context)
        return replace(after, version=document.version + 1)

    def _on_committed(self, before: Room, after: Room, seconds: float) -> None:
        self._worker.metrics.committed(seconds, _moves_between(before, after))


def _moves_between(before: Room, after: Room) -> int:
    """`turn` goes up with each move, with each round, and when guessing ends."""
    if after.game is None or before.phase == "guessing":
        return 0
    return after.turn - before.turn - after.game.round + (before.game.round if before.game else 0)
