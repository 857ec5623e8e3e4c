"""The changes to a club that need more than its room: a secret, an arrival, or the store."""

from ..live.audience import Entry
from ..live.codes import device_id, new_token
from ..live.replica import Replica
from ..rooms import admission
from ..rooms.context import Context
from ..rooms.room import Room
from ..storage.pages import Pages, new_pages
from ..storage.store import Store
from . import organising


async def arrive(replica: Replica, device: str, entry: Entry, context: Context) -> None:
    """Gives the organiser's role for the right key, and lets the device into a club."""

    async def step(room: Room) -> tuple[Room, Pages]:
        after = room
        if entry.organiser_key is not None:
            after = organising.recover_role(room, device, device_id(room.code, entry.organiser_key))
        entered = admission.enter_club(after, device, entry.invite, context)
        # A device that the lock turns away does not count as the club's use.
        if entered.admits(device) or entry.claim is not None:
            after = entered
        return after, new_pages(room, after)

    await replica.change(step)


async def new_organiser_key(replica: Replica, device: str) -> tuple[int, str]:
    """Gives the version and the key. As with a token, only the key's hash is stored."""
    key = new_token()

    async def step(room: Room) -> tuple[Room, Pages]:
        return organising.replace_key(room, device, device_id(room.code, key)), {}

    return await replica.change(step), key


async def delete_club(replica: Replica, store: Store, device: str) -> None:
    async with replica.lock:
        # The copy may still name an organiser whose link has just been replaced.
        await replica.read()
        organising.organised_club(replica.room, device)
        await store.delete(replica.room.code)
