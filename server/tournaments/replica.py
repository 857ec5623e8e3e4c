"""What a replica does because its document is a tournament."""

from msgspec.structs import replace

from ..live.replica import Replica
from ..storage.attachments import Attachments
from ..storage.clock import now_ms
from . import formats
from .tournament import Tournament


class TournamentReplica(Replica[Tournament]):
    def _decode(self, data: bytes, *, at_rest: bool) -> Tournament:
        return formats.decode(self._code, data)

    def _encode(self, document: Tournament) -> bytes:
        return formats.encode(document)

    async def _to_store(
        self, before: Tournament, prepared: Tournament, after: Tournament, attachments: Attachments
    ) -> tuple[Tournament, Attachments]:
        return replace(after, version=before.version + 1, changed_at=now_ms()), attachments

    def _stepped_back(self, document: Tournament) -> Tournament:
        """It holds no dice, and counts again any table whose result was lost."""
        return replace(document, version=document.version + 1)
