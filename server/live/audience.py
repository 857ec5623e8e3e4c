"""Who is connected to a room: this worker's sockets, and what other workers say of theirs."""

from collections.abc import Callable
from typing import Protocol

import msgspec

from ..refusals import Refusal
from ..rooms.claims import can_be_answered
from ..rooms.context import Presence
from ..rooms.room import Room
from ..storage.codec import UNDECODABLE
from .frames import SharedFrame

MAX_SOCKETS = 250
MAX_DEVICE_SOCKETS = 50
# A device with a place in the room always gets this many, so nobody can keep it out.
RESERVED_SOCKETS = 4


class Viewer(Protocol):
    """A socket, as a room sees it. None of these calls waits."""

    device: str
    tv: bool

    def show(self, shared: SharedFrame) -> None: ...

    def send(self, frame: bytes) -> None: ...

    def close_with(self, why: Refusal) -> None: ...


class AtTheDoor(msgspec.Struct, tag="at_the_door"):
    """Tells a socket outside a locked room whether anybody is there to answer it."""

    answerable: bool


class WorkerPresence(msgspec.Struct, frozen=True):
    """One worker's share of a room's audience."""

    devices: dict[str, bool]
    sockets: int
    awake_since: int


class Audience:
    __slots__ = (
        "_first_awake",
        "_others",
        "_unanswered",
        "keeper",
        "outside",
        "presence",
        "viewers",
    )

    def __init__(self, now: int) -> None:
        self.viewers: list[Viewer] = []
        self.keeper: Callable[[Room], None] | None = None
        """Keeps the room running with no socket in it, and is told of each change."""
        self.outside: dict[Viewer, bool] = {}
        """Viewers that wait to enter a locked room, and whether each one's claim is stored yet."""
        self.presence = Presence({}, now)
        self._others: dict[str, WorkerPresence] = {}
        self._first_awake = now
        self._unanswered: set[Viewer] = set()
        """The viewers outside that have been told that nobody can answer."""

    @property
    def empty(self) -> bool:
        return not self.viewers and self.keeper is None

    @property
    def inside(self) -> list[Viewer]:
        """The viewers that may be shown the room."""
        return [v for v in self.viewers if v not in self.outside] if self.outside else self.viewers

    def require_space(self, device: str, member: bool) -> None:
        own = sum(viewer.device == device for viewer in self.viewers) if member else 0
        if member and own < RESERVED_SOCKETS:
            return
        if own >= MAX_DEVICE_SOCKETS:
            raise Refusal("device_crowded")
        if len(self.viewers) + sum(o.sockets for o in self._others.values()) >= MAX_SOCKETS:
            raise Refusal("room_crowded")

    def check_admission(self, room: Room) -> None:
        """Closes the sockets that the room turns away, and lets in those that it has allowed."""
        for viewer in self.viewers if room.barred or self.outside else ():
            if viewer.device in room.barred:
                viewer.close_with(Refusal("removed"))
            elif room.admits(viewer.device):
                self.outside.pop(viewer, None)
            elif self.outside.get(viewer) and viewer.device not in room.askers:
                viewer.close_with(Refusal("claim_denied"))

    def tell_those_outside(self, room: Room) -> None:
        if not self.outside and not self._unanswered:
            return
        answerable = can_be_answered(room, self.presence)
        for viewer in self.outside:
            if answerable == (viewer in self._unanswered):
                viewer.send(msgspec.json.encode(AtTheDoor(answerable)))
        self._unanswered = set() if answerable else set(self.outside)

    def report(self) -> bytes:
        """This worker's share, for the others."""
        return msgspec.json.encode(self._own())

    def shares_with(self, workers: set[str]) -> bool:
        return not workers.isdisjoint(self._others)

    def earliest(self) -> Presence:
        """The presence as seen by the worker that woke first, whose timers fall due first."""
        if not self._others:
            return self.presence
        first = min(self.presence.awake_since, *(o.awake_since for o in self._others.values()))
        return msgspec.structs.replace(self.presence, awake_since=first)

    def wake(self, now: int) -> None:
        self.presence = msgspec.structs.replace(self.presence, awake_since=now, left_at={})

    def on_report(self, worker: str, report: bytes) -> None:
        """An empty report says that the worker has left."""
        try:
            self._others[worker] = msgspec.json.decode(report, type=WorkerPresence)
        except UNDECODABLE:
            self._others.pop(worker, None)

    def on_all_reports(self, reports: dict[str, bytes]) -> None:
        self._others.clear()
        for worker, report in reports.items():
            self.on_report(worker, report)

    def recount(self, room: Room, now: int) -> bool:
        """Bring `presence` up to date, and say whether the sockets have something new to see."""
        before, devices = self.presence, self._own().devices
        for other in self._others.values():
            for device, tv in other.devices.items():
                devices[device] = tv and devices.get(device, True)
        was_first, self._first_awake = self._first_awake, self.earliest().awake_since
        if devices == before.devices:
            counting_down = room.turn_seconds > 0 or room.host not in devices
            return counting_down and was_first != self._first_awake
        left_at = {**before.left_at, **dict.fromkeys(before.devices, now)}
        awaited = [d for d in left_at if room.belongs(d) or d in room.askers]
        away = {device: left_at[device] for device in awaited if device not in devices}
        self.presence = Presence(dict(sorted(devices.items())), before.awake_since, away)
        return True

    def _own(self) -> WorkerPresence:
        devices: dict[str, bool] = {}
        for viewer in self.viewers:
            devices[viewer.device] = viewer.tv and devices.get(viewer.device, True)
        return WorkerPresence(devices, len(self.viewers), self.presence.awake_since)
