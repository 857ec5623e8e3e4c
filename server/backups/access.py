"""A room that comes back from a backup. Its games step back, but not who may come in."""

from msgspec.structs import replace

from ..rooms.context import Context
from ..rooms.playing import after_step_back
from ..rooms.room import Room
from ..rooms.seating import vacate_device
from ..tournaments.tournament import Tournament


def restored(saved: Room, present: Room | None, context: Context) -> Room:
    """`present` is the room that the saved one replaces."""
    if present is not None and _is_same_room(saved, present):
        saved = _with_access_of(present, saved)
    return after_step_back(saved, "restored", context)


def restored_tournament(saved: Tournament, present: Tournament | None) -> Tournament:
    if present is None or present.secret != saved.secret:
        return saved
    phones = {entrant.id: entrant.device for entrant in present.entrants}
    entrants = (replace(each, device=phones.get(each.id, each.device)) for each in saved.entrants)
    return replace(
        saved,
        organisers=present.organisers,
        key_hash=present.key_hash,
        barred=present.barred,
        claims=(),
        # An id that was given out again would hand its entry in a later backup to the wrong phone.
        next_entrant=max(saved.next_entrant, present.next_entrant),
        entrants=tuple(each for each in entrants if each.device not in present.barred),
    )


def _is_same_room(saved: Room, present: Room) -> bool:
    """Strangers may have been given the code since, and must not get the room with it."""
    if saved.club and present.club and saved.club.name == present.club.name:
        return True
    return not _known_devices(saved).isdisjoint(_known_devices(present))


def _known_devices(room: Room) -> set[str]:
    members = room.club.members if room.club else ()
    return {room.host, *room.player_devices, *room.barred, *room.organisers, *members}


def _with_access_of(present: Room, room: Room) -> Room:
    room = replace(room, admitted=present.admitted, barred=present.barred)
    gone = set(present.barred)
    if room.club and (now := present.club):
        club = replace(
            room.club,
            invite=now.invite,
            key_hash=now.key_hash,
            organisers=now.organisers,
            members=now.members,
            guests=now.guests,
            organisers_lock=now.organisers_lock,
        )
        room = replace(room, club=club)
        # A seat or the host's role would let a former member in again.
        placed = (room.host, room.away_host, *room.player_devices, *(x.owner for x in room.loans))
        gone.update(device for device in placed if device and not present.belongs(device))
    for device in sorted(gone):
        room = vacate_device(room, device, "left")
    if room.host in gone:
        room = replace(room, host=present.host, host_left=present.host_left)
    return replace(
        room,
        away_host=None if room.away_host in (*gone, room.host) else room.away_host,
        loans=tuple(loan for loan in room.loans if loan.owner not in gone),
    )
