"""The host's commands on Redis. They do not count as a worker, and join no room."""

import asyncio
import secrets
from collections.abc import Sequence
from functools import partial
from typing import Any

from ..admin import Outcome, Snapshot
from ..store import DamagedRoomError
from . import scripts
from .connection import RedisCommand
from .link import CommandLink
from .public import PublicConnection
from .store import keys_of, room_key

_OUTCOMES = (Outcome.SKIPPED, Outcome.ADDED, Outcome.REPLACED)
# For a room that was put into Redis by hand, with no expiry.
_LONG_LIFE_MS = 400 * 86_400_000


class RedisAdmin:
    def __init__(self, url: str) -> None:
        async def new_link() -> CommandLink:
            sources = [script.source for script in scripts.FOR_ADMIN]
            return CommandLink(partial(PublicConnection, url), sources)

        self._runner = asyncio.Runner()
        self._link = self._runner.run(new_link())

    def close(self) -> None:
        with self._runner:
            self._runner.run(self._link.close())

    def codes(self) -> list[str]:
        prefix, cursor = room_key(""), 0
        found: set[str] = set()
        while True:
            [(cursor, keys)] = self._send(("SCAN", cursor, "MATCH", f"{prefix}*", "COUNT", 1000))
            found.update(key.decode(errors="replace").removeprefix(prefix) for key in keys)
            if not int(cursor):
                return sorted(found)

    def read(self, code: str, *, pages: bool) -> Snapshot | None:
        key = room_key(code)
        # One command reads the room with its pages, so that no commit can fall between them.
        fields = ("HGETALL", key) if pages else ("HMGET", key, "club", "data")
        reply, life_ms = self._send(fields, scripts.LIFE.call((key,), _LONG_LIFE_MS))
        if life_ms <= 0:
            return None
        names, values = (reply[::2], reply[1::2]) if pages else ((b"club", b"data"), reply)
        found = dict(zip(names, values, strict=True))
        if not found:
            return None
        if found.get(b"data") is None:
            raise DamagedRoomError
        kept = {
            name.removeprefix(b"page:").decode(errors="replace"): value
            for name, value in found.items()
            if name.startswith(b"page:")
        }
        return Snapshot(code, bool(found.get(b"club")), life_ms, found[b"data"], kept)

    def delete(self, code: str) -> bool:
        [deleted] = self._send(scripts.DELETE.call(keys_of(code), code))
        return bool(deleted)

    def write(self, snapshots: Sequence[Snapshot], *, overwrite: bool) -> list[Outcome]:
        replies = self._send(*(_restoring(snapshot, overwrite) for snapshot in snapshots))
        return [_OUTCOMES[reply] for reply in replies]

    def _send(self, *commands: RedisCommand) -> list[Any]:
        async def send_all() -> list[Any]:
            answers = [self._link.send(command) for command in commands]
            return await asyncio.gather(*answers, return_exceptions=True)

        replies = self._runner.run(send_all())
        for reply in replies:
            if isinstance(reply, BaseException):
                raise reply
        return replies


def _restoring(snapshot: Snapshot, overwrite: bool) -> RedisCommand:
    fields: list[bytes | str] = ["stamp", secrets.token_hex(8), "data", snapshot.data]
    for key, data in snapshot.pages.items():
        fields += (f"page:{key}", data)
    named = (snapshot.code, snapshot.life_ms, int(snapshot.club), int(overwrite))
    return scripts.RESTORE.call(keys_of(snapshot.code), *named, *fields)
