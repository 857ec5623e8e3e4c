"""What is done to a club in a live room: the steps that need a secret, a limit or the store."""

from ..live.codes import device_id, new_token
from ..live.room import LiveRoom
from ..refusals import Refusal
from ..rooms import commands as c
from ..rooms.context import Context
from ..rooms.room import Room
from ..standings.corrections import correct
from ..standings.ledger import Ledger
from ..storage.attachments import Attachments
from ..storage.store import StoreFullError
from ..work.pool import Job
from .admission import enter_club
from .organising import apply_to_club, organised_club, recover_role, replace_key


async def arrive(
    live: LiveRoom, device: str, invite: str | None, organiser_key: str | None, knocking: bool
) -> None:
    """Gives the organiser's role for the right key, and lets the device into a club."""

    def step(room: Room, context: Context) -> Room:
        if organiser_key is not None:
            room = recover_role(room, device, device_id(room.code, organiser_key))
        entered = enter_club(room, device, invite, context)
        # A device that the lock turns away does not count as the club's use.
        return entered if knocking or entered.admits(device) else room

    if live.room.club or organiser_key is not None:
        await live.change(step)


async def run(live: LiveRoom, device: str, command: c.ClubCommand) -> int:
    try:
        return await live.change(
            lambda room, context: apply_to_club(room, device, command, context)
        )
    except StoreFullError as full:
        raise (
            Refusal("clubs_full", most=full.most) if full.most else Refusal("clubs_off")
        ) from None


async def correct_results(live: LiveRoom, device: str, command: c.ResultsCommand, job: Job) -> int:
    async def step(room: Room) -> tuple[Room, Attachments]:
        after = apply_to_club(room, device, command, live.context(room))
        corrected = await correct(await Ledger.open(live.worker.store, job, after), command)
        return (room, {}) if isinstance(command, c.RenamePerson) and command.check else corrected

    return await live.replica.change(step)


async def new_organiser_key(live: LiveRoom, device: str) -> tuple[int, str]:
    """Gives the version and the key. As with a token, only the key's hash is stored."""
    key = new_token()
    key_hash = device_id(live.code, key)
    return await live.change(lambda room, _: replace_key(room, device, key_hash)), key


async def delete_club(live: LiveRoom, device: str) -> None:
    async with live.replica.lock:
        # The copy may still name an organiser whose link has just been replaced.
        await live.replica.read()
        organised_club(live.room, device)
        await live.worker.store.delete(live.code)
