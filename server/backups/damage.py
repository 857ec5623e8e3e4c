"""What the game does about a store that has had to be rebuilt."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from ..refusals import Refusal
from ..storage.codec import decode_stored_room, encode
from .folder import days_in, path_for


class AfterDamage:
    def __init__(self, backups: Path) -> None:
        self._backups = backups

    def repaired(self, code: str, data: bytes) -> bytes:
        """The room's tallies may count results that are gone, or be gone themselves."""
        with suppress(Refusal):
            return encode(replace(decode_stored_room(code, data), recount=True))
        return data

    def advice(self) -> str:
        with suppress(OSError):
            if days := days_in(self._backups):
                return f"The latest backup is {path_for(self._backups, days[-1])}."
        return f"There is no backup in {self._backups}."
