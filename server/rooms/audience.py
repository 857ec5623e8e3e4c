"""Who is connected to a room: this worker's sockets, and what other workers say of theirs."""

from typing import Protocol

import msgspec

from .format import UNDECODABLE
from .frames import Draft
from .refusal import Refusal
from .room import Room
from .scene import Company


class Viewer(Protocol):
    """A socket, as a room sees it. None of these calls waits."""

    device: str
    tv: bool

    def show(self, draft: Draft) -> None: ...

    def pass_on(self, frame: bytes) -> None: ...

    def dismiss(self, why: Refusal) -> None: ...


class Presence(msgspec.Struct, frozen=True):
    """One worker's share of a room's audience."""

    devices: dict[str, bool]
    sockets: int
    awake_since: int


class Audience:
    __slots__ = ("_first_awake", "_others", "company", "outside", "viewers")

    def __init__(self, now: int) -> None:
        self.viewers: list[Viewer] = []
        self.outside: dict[Viewer, bool] = {}
        """Viewers at a locked room's door, who are shown nothing. True once they have asked."""
        self.company = Company({}, now)
        self._others: dict[str, Presence] = {}
        self._first_awake = now

    @property
    def sockets(self) -> int:
        return len(self.viewers) + sum(other.sockets for other in self._others.values())

    @property
    def inside(self) -> list[Viewer]:
        return [v for v in self.viewers if v not in self.outside] if self.outside else self.viewers

    def presence(self) -> bytes:
        return msgspec.json.encode(self._own())

    def shares_with(self, workers: set[str]) -> bool:
        return not workers.isdisjoint(self._others)

    def earliest(self) -> Company:
        """The company as seen by the worker that woke first, whose timers fall due first."""
        if not self._others:
            return self.company
        first = min(self.company.awake_since, *(o.awake_since for o in self._others.values()))
        return msgspec.structs.replace(self.company, awake_since=first)

    def wake(self, now: int) -> None:
        self.company = msgspec.structs.replace(self.company, awake_since=now, left_at={})

    def hear(self, worker: str, presence: bytes) -> None:
        try:
            self._others[worker] = msgspec.json.decode(presence, type=Presence)
        except UNDECODABLE:
            self._others.pop(worker, None)

    def hear_all(self, others: dict[str, bytes]) -> None:
        self._others.clear()
        for worker, presence in others.items():
            self.hear(worker, presence)

    def recount(self, room: Room, now: int) -> bool:
        """Bring `company` up to date, and say whether the sockets have something new to see."""
        before, devices = self.company, self._own().devices
        for other in self._others.values():
            for device, tv in other.devices.items():
                devices[device] = tv and devices.get(device, True)
        was_first, self._first_awake = self._first_awake, self.earliest().awake_since
        if devices == before.devices:
            return was_first != self._first_awake and (
                room.turn_seconds > 0 or room.host not in devices
            )
        left_at = {**before.left_at, **dict.fromkeys(before.devices, now)}
        awaited = [d for d in left_at if room.belongs(d) or room.has_claim(d)]
        away = {device: left_at[device] for device in awaited if device not in devices}
        self.company = Company(dict(sorted(devices.items())), before.awake_since, away)
        return True

    def _own(self) -> Presence:
        devices: dict[str, bool] = {}
        for viewer in self.viewers:
            devices[viewer.device] = viewer.tv and devices.get(viewer.device, True)
        return Presence(devices, len(self.viewers), self.company.awake_since)
