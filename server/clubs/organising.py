"""Keeping a room as a club, and what only its organiser may do."""

from hmac import compare_digest

from msgspec.structs import replace

from ..refusals import Refusal
from ..rooms import commands as c
from ..rooms.checks import require_not_removed
from ..rooms.club import GAMES_RECORDED, GUESTS_KEPT, ORGANISERS_KEPT, Club
from ..rooms.context import Context
from ..rooms.host_role import wake
from ..rooms.names import is_free, name_key, usable_name
from ..rooms.room import Room, Seat
from .members import latest, with_members
from .nights import next_season


def apply_to_club(room: Room, device: str, command: c.ClubCommand, context: Context) -> Room:
    """The part of a command that changes the room. `standings` changes the results."""
    require_not_removed(room, device)
    room = wake(room, device)
    match command:
        case c.KeepRoom():
            return keep_room(room, device, command.name, context)
        case c.NewInvite():
            return new_invite(room, device, context)
        case c.NewSeason():
            return new_season(room, device)
        case c.RenamePerson():
            return rename_person(room, device, command.name, command.to)
        case c.StrikeGame() | c.StrikeNight():
            organised_club(room, device)
            return room


def organised_club(room: Room, device: str) -> Club:
    if room.club is None:
        raise Refusal("not_a_club")
    if device not in room.club.organisers:
        raise Refusal("organiser_only")
    return room.club


def keep_room(room: Room, device: str, typed: str, context: Context) -> Room:
    """In a room that is already a club, it changes the name."""
    name = usable_name(typed)
    if room.club is not None:
        return replace(room, club=replace(organised_club(room, device), name=name))
    if device != room.host:
        raise Refusal("host_only")
    played, earlier_games = room.games > 0, room.games - (room.game is not None)
    club = Club(
        name=name,
        invite=context.dealer.salt(),
        # The host may only have borrowed the table.
        organisers=latest((device,), (o.owner for o in room.loans if o.with_host_role), 2),
        guests=latest((), context.presence.devices, GUESTS_KEPT),
        organisers_lock=room.locked,
        season_played=played,
        night_played=played,
        night_began=room.game_began or context.now,
        recorded=latest((), range(1, earlier_games + 1), GAMES_RECORDED),
    )
    return replace(room, club=with_members(club, room.player_devices))


def new_invite(room: Room, device: str, context: Context) -> Room:
    """Members stay members. Of tonight's guests, those who have gone need the new link."""
    club = organised_club(room, device)
    guests = tuple(guest for guest in club.guests if guest in context.presence.devices)
    return replace(room, club=replace(club, invite=context.dealer.salt(), guests=guests))


def new_season(room: Room, device: str) -> Room:
    """A game in play still belongs to the old season."""
    club = organised_club(room, device)
    return replace(
        room, club=replace(club, new_season_asked=True) if room.in_play else next_season(club)
    )


def rename_person(room: Room, device: str, name: str, typed: str) -> Room:
    """Takes the old name out of the room. The results are changed in the same commit."""
    organised_club(room, device)
    to, old = usable_name(typed), name_key(name)

    # Format 3 could seat two forms of one name, and then only the very one is meant.
    twins = sum(name_key(each) == old for each in room.names) > 1

    def renamed(each: str) -> str:
        return to if (each == name if twins else name_key(each) == old) else each

    def renamed_seat(seat: Seat) -> Seat:
        began_as = seat.began_as and renamed(seat.began_as)
        return seat if seat.bot else replace(seat, name=renamed(seat.name), began_as=began_as)

    after = replace(
        room,
        notices=tuple(n for n in room.notices if is_free(name, (n.name or "", *n.to))),
        seats=tuple(map(renamed_seat, room.seats)),
        waiting=tuple(replace(person, name=renamed(person.name)) for person in room.waiting),
    )
    if room.game is not None and _scored_apart(after) < _scored_apart(room):
        if room.in_play:
            raise Refusal("playing_together")
        raise Refusal("played_together", game=room.games)
    if len(set(map(name_key, after.names))) < len(set(map(name_key, room.names))):
        raise Refusal("name_taken")
    return after


def _scored_apart(room: Room) -> int:
    """How many different people this game's result names, with those who have left it."""
    return len({name_key(seat.scored_as) for seat in room.seats if seat.bot is None})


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
