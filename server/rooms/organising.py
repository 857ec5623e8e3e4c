"""Keeping a room as a club, and what only its organiser may do."""

from hmac import compare_digest

from msgspec.structs import replace

from ..refusals import Refusal
from .club import ORGANISERS_KEPT, Club, latest, next_night, with_members
from .names import is_free, name_key, require_free, usable_name
from .room import Room


def organised_club(room: Room, device: str) -> Club:
    if room.club is None:
        raise Refusal("not_a_club")
    if device not in room.club.organisers:
        raise Refusal("organiser_only")
    return room.club


def keep_room(room: Room, device: str, typed: str, now: int) -> Room:
    """In a room that is already a club, it changes the name."""
    name = usable_name(typed)
    if room.club is not None:
        return replace(room, club=replace(organised_club(room, device), name=name))
    if device != room.host:
        raise Refusal("host_only")
    played = room.games > 0
    club = Club(
        name=name, organisers=(device,), season_played=played, night_played=played, night_began=now
    )
    return replace(room, club=with_members(club, room.player_devices))


def new_season(room: Room, device: str, now: int) -> Room:
    """It also starts a night, so that each night belongs to one season."""
    club = organised_club(room, device)
    if not club.season_played:
        return room
    club = replace(next_night(club, now), season=club.season + 1, season_played=False)
    return replace(room, club=club)


def mend_name(room: Room, device: str, name: str, typed: str) -> Room:
    """Takes the old name out of the room. The results are mended in the same commit."""
    organised_club(room, device)
    to = usable_name(typed)
    people = [seat for seat in room.seats if seat.bot is None] + list(room.waiting)
    mended = {person.id for person in people if name_key(person.name) == name_key(name)}
    if mended and name_key(to) != name_key(name):
        require_free(to, room.names)
    return replace(
        room,
        notices=tuple(n for n in room.notices if is_free(name, (n.name or "", *n.to))),
        seats=tuple(replace(s, name=to) if s.id in mended else s for s in room.seats),
        waiting=tuple(replace(p, name=to) if p.id in mended else p for p in room.waiting),
    )


def replace_key(room: Room, device: str, key_hash: str) -> Room:
    """Whoever used the old link loses the role too, or replacing a leaked link would do nothing."""
    club = organised_club(room, device)
    return replace(room, club=replace(club, key_hash=key_hash, organisers=(device,)))


def recover_role(room: Room, device: str, key_hash: str) -> Room:
    club = room.club
    if club is None or not compare_digest(club.key_hash or "", key_hash):
        raise Refusal("bad_organiser_key")
    club = replace(club, organisers=latest(club.organisers, [device], ORGANISERS_KEPT))
    return replace(room, club=club, barred=tuple(d for d in room.barred if d != device))
