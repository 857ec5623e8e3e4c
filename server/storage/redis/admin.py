"""The host's commands on Redis. They do not count as a worker, and join no room."""

import asyncio
import secrets
from collections.abc import Iterator, Sequence
from typing import Any

from ..admin import Outcome, Snapshot, Unreadable
from ..formats import KINDS
from ..store import DamagedRoomError, Stored, StoreDownError
from . import scripts
from .connection import RedisCommand
from .link import CommandLink
from .sentinel import connector_for
from .store import room_key

_OUTCOMES = (Outcome.SKIPPED, Outcome.ADDED, Outcome.REPLACED)
_WRONG_TYPE = f"Redis holds a key of the wrong type under {scripts.PREFIX}"
_HEAD = (b"data", *map(str.encode, KINDS))
# For a room that was put into Redis by hand, with no expiry.
_LONG_LIFE_MS = 400 * 86_400_000


class RedisAdmin:
    def __init__(self, url: str) -> None:
        async def new_link() -> CommandLink:
            sources = [script.source for script in scripts.FOR_ADMIN]
            return CommandLink(self._connect, sources)

        self._connect = connector_for(url)
        self._runner = asyncio.Runner()
        self._link = self._runner.run(new_link())

    def close(self) -> None:
        with self._runner:
            self._runner.run(self._link.close())
            self._runner.run(self._connect.close())

    def codes(self) -> list[str]:
        prefix, cursor = room_key(""), 0
        found: set[str] = set()
        while True:
            [(cursor, keys)] = self._send(("SCAN", cursor, "MATCH", f"{prefix}*", "COUNT", 1000))
            found.update(key.decode(errors="replace").removeprefix(prefix) for key in keys)
            if not int(cursor):
                return sorted(found)

    def codes_of(self, kind: str) -> list[str]:
        [codes] = self._send(("ZRANGE", f"{scripts.PREFIX}{kind}s", 0, -1))
        if isinstance(codes, DamagedRoomError):
            raise StoreDownError(_WRONG_TYPE)
        return sorted(code.decode(errors="replace") for code in codes)

    def load(self, code: str) -> Stored | None:
        [fields] = self._send(("HMGET", room_key(code), "stamp", "data"))
        return None if isinstance(fields, DamagedRoomError) or None in fields else Stored(*fields)

    def commit(self, code: str, expected: bytes, data: bytes) -> bool:
        args = (code, expected, secrets.token_hex(8), data)
        [swapped] = self._change(scripts.ADMIN_COMMIT.call((room_key(code),), *args))
        return bool(swapped == 1)

    def read(self, codes: Sequence[str], *, attachments: bool) -> Iterator[Snapshot | Unreadable]:
        at_once = 10 if attachments else 200
        for start in range(0, len(codes), at_once):
            batch = codes[start : start + at_once]
            replies = self._send(*(part for code in batch for part in _reading(code, attachments)))
            for code, fields, life_ms in zip(batch, replies[::2], replies[1::2], strict=True):
                if isinstance(fields, DamagedRoomError) or isinstance(life_ms, DamagedRoomError):
                    yield Unreadable(code)
                elif fields and life_ms > 0:
                    names, values = (fields[::2], fields[1::2]) if attachments else (_HEAD, fields)
                    yield _snapshot(code, life_ms, dict(zip(names, values, strict=True)))

    def delete(self, code: str) -> bool:
        [deleted] = self._change(scripts.DELETE.call((room_key(code),), code))
        return bool(deleted == 1)

    def write(self, snapshots: Sequence[Snapshot], *, overwrite: bool) -> list[Outcome]:
        replies = self._change(*(_restoring(snapshot, overwrite) for snapshot in snapshots))
        if any(isinstance(reply, DamagedRoomError) for reply in replies):
            raise StoreDownError(_WRONG_TYPE)
        return [_OUTCOMES[reply] for reply in replies]

    def _change(self, *commands: RedisCommand) -> list[Any]:
        """Like a worker's writes, these are stored only once the replicas have them."""
        [replicas] = self._send(("HGET", scripts.SURVEY_KEYS[0], "replicas"))
        if isinstance(replicas, bytes) and int(replicas):
            # With no server running, the stored number may be of replicas that have gone.
            [self._link.replicas] = self._send(("WAIT", int(replicas), 250))
        return self._send(*commands)

    def _send(self, *commands: RedisCommand) -> list[Any]:
        """The reply about a key that is not a room is a DamagedRoomError."""

        async def send_all() -> list[Any]:
            answers = [self._link.send(command) for command in commands]
            return await asyncio.gather(*answers, return_exceptions=True)

        replies = self._runner.run(send_all())
        for reply in replies:
            if isinstance(reply, BaseException) and not isinstance(reply, DamagedRoomError):
                raise reply
        return replies


def _reading(code: str, attachments: bool) -> tuple[RedisCommand, RedisCommand]:
    key = room_key(code)
    # One command reads the room with its attachments, so that no commit can fall between them.
    fields: RedisCommand = ("HGETALL", key) if attachments else ("HMGET", key, *_HEAD)
    return fields, scripts.LIFE.call((key,), _LONG_LIFE_MS)


def _snapshot(code: str, life_ms: int, fields: dict[bytes, Any]) -> Snapshot | Unreadable:
    if fields.get(b"data") is None:
        return Unreadable(code)
    attachments = {
        name.removeprefix(b"page:").decode(errors="replace"): value
        for name, value in fields.items()
        if name.startswith(b"page:")
    }
    kind = next((kind for kind in KINDS if fields.get(kind.encode())), KINDS[0])
    return Snapshot(code, kind, life_ms, fields[b"data"], attachments)


def _restoring(snapshot: Snapshot, overwrite: bool) -> RedisCommand:
    fields: list[bytes | str] = ["stamp", secrets.token_hex(8), "data", snapshot.data]
    for key, data in snapshot.attachments.items():
        fields += (f"page:{key}", data)
    named = (snapshot.code, snapshot.life_ms, snapshot.kind, int(overwrite))
    return scripts.RESTORE.call((room_key(snapshot.code),), *named, *fields)
