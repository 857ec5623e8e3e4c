"""Reading a stored document of any kind, from outside a server."""

from ..refusals import Refusal
from ..rooms.room import Room
from ..storage.admin import Snapshot
from ..storage.codec import decode_stored_room, is_tournament
from ..tournaments import formats
from ..tournaments.tournament import Tournament


def document_or_refusal(snapshot: Snapshot) -> Room | Tournament | Refusal:
    """The room or tournament, or why a server would refuse to open it."""
    decode = formats.decode if is_tournament(snapshot.data) else decode_stored_room
    try:
        return decode(snapshot.code, snapshot.data)
    except Refusal as refusal:
        return refusal
