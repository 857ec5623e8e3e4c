"""What the game does about a store that has had to be rebuilt."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from ..refusals import Refusal
from ..storage.codec import decode_stored_room, encode
from .folder import days_in, path_for
from .saving import Contents

_CODES_SHOWN = 10


class RoomRepairer:
    def __init__(self, backups: Path) -> None:
        self._backups = backups

    def repaired(self, code: str, data: bytes) -> bytes:
        """The room's tallies may count results that are gone, or be gone themselves."""
        with suppress(Refusal):
            return encode(replace(decode_stored_room(code, data), recount=True))
        return data

    def advice(self, codes: list[str]) -> str:
        """Today's backup may have met the damage first, and left these clubs out."""
        with suppress(OSError):
            paths = [path_for(self._backups, day) for day in reversed(days_in(self._backups))]
            for path in paths if codes else ():
                if held := sorted(Contents.at(path).sound_clubs.keys() & codes):
                    flags = " ".join(f"--only {code}" for code in held[:_CODES_SHOWN])
                    return f"To go back to a backup: liars-dice restore {path} --overwrite {flags}."
            if paths:
                return f"The latest backup is {paths[0]}."
        return f"There is no backup in {self._backups}."
