"""Asking the host for a seat or for a way in, and moving a seat to another device."""

from msgspec.structs import replace

from ..refusals import Refusal
from .checks import persons_seat
from .context import Context, Presence
from .host_role import follow_seat, make_host
from .names import name_key, require_free, usable_name
from .playing import deal_afresh
from .room import Claim, Knock, Loan, NoticeKind, Room, announce, with_seat, without_requests_from
from .seating import can_be_handed_over, require_space_for_a_person

MAX_CLAIMS = 8
# Long enough to outlast a reload of the page that asked.
LAPSE_MS = 3000


def ask_from_outside(room: Room, device: str, typed: str, context: Context) -> Room:
    """A device outside a locked room sees no seats, so it gives a name.

    A name at the table claims that seat, and all the seats of its device if that has gone. Any
    other name knocks.
    """
    for seat in room.seats:
        if seat.device is not None and name_key(seat.name) == name_key(typed):
            gone = seat.device not in context.presence.devices
            return claim_seat(room, device, seat.id, gone, context)
    room = _with_space_to_ask(room, device)
    return replace(room, knocks=(*room.knocks, Knock(usable_name(typed), device)))


def claim_seat(room: Room, device: str, seat_id: int, whole_device: bool, context: Context) -> Room:
    if any((loan.seat, loan.owner) == (seat_id, device) for loan in room.loans):
        return _recover_seats(room, device, context)
    holder = persons_seat(room, seat_id).device
    if holder == device:
        raise Refusal("seat_already_there")
    beside = room.seats_of(holder) if holder and whole_device else []
    claim = Claim(seat_id, device, tuple(seat.id for seat in beside if seat.id != seat_id))
    room = _with_space_to_ask(room, device)
    return replace(room, claims=(*room.claims, claim))


def let_in(room: Room, device: str) -> Room:
    if not any(knock.device == device for knock in room.knocks):
        raise Refusal("no_such_device")
    admitted = None if room.admitted is None else (*room.admitted, device)
    return replace(without_requests_from(room, device), admitted=admitted)


def deny_claim(room: Room, device: str) -> Room:
    for claim in room.claims:
        if claim.device == device:
            room = announce(room, "claim_denied", persons_seat(room, claim.seat).name, device)
    if room.club and device in room.askers and not room.admits(device):
        guests = tuple(guest for guest in room.club.guests if guest != device)
        room = replace(room, club=replace(room.club, guests=guests))
    return without_requests_from(room, device)


def can_be_answered(room: Room, presence: Presence) -> bool:
    """Whether the host is connected, or a player who will get the role."""
    able = {room.host, room.away_host, *room.player_devices}.difference(room.dormant)
    return not able.isdisjoint(presence.devices)


def next_lapse(room: Room, presence: Presence) -> tuple[int, str] | None:
    """When the next claim or knock lapses because its device has gone, and which device that is."""
    gone = [device for device in room.askers if device not in presence.devices]
    return min(((presence.away_since(device) + LAPSE_MS, device) for device in gone), default=None)


def lapse_claim(room: Room, presence: Presence) -> Room:
    lapse = next_lapse(room, presence)
    return without_requests_from(room, lapse[1]) if lapse else room


def move_seat(
    room: Room, seat_id: int, device: str, context: Context, *, unattended: bool = False
) -> Room:
    """`unattended` is for a claim that is granted only because everybody is away."""
    holder = persons_seat(room, seat_id).device
    if holder == device:
        raise Refusal("seat_already_there")
    if device not in context.presence.devices or device in room.barred:
        raise Refusal("device_not_connected")
    claim = next((c for c in room.claims if (c.seat, c.device) == (seat_id, device)), None)
    if context.presence.devices[device] and claim is None:
        raise Refusal("seat_to_tv")
    beside = room.seats_of(holder) if holder and claim else []
    moving = [seat_id, *(seat.id for seat in beside if claim and seat.id in claim.also)]
    # Whoever came in unattended may be the host now, so its moves are only loans too.
    if holder and (unattended or (room.loans and not room.is_trusted(room.host))):
        room = _lend(room, moving, holder)
    kind: NoticeKind = "seat_moved_to_host" if device == room.host else "seat_moved"
    already_there = room.names_on(device)
    for each in moving:
        room = announce(room, kind, persons_seat(room, each).name, device, already_there)
        room = _hand_over(room, each, device, context)
    return follow_seat(room, holder, device)


def _lend(room: Room, seats: list[int], owner: str) -> Room:
    """A seat that is lent on still belongs to its first owner."""
    lent = {loan.seat for loan in room.loans}
    role = owner in (room.host, room.away_host) and not any(o.with_host_role for o in room.loans)
    loans = (Loan(seat, owner, role, room.next_seat) for seat in seats if seat not in lent)
    return replace(room, loans=(*room.loans, *loans))


def _recover_seats(room: Room, owner: str, context: Context) -> Room:
    """The round is dealt afresh, as whoever had the seats has seen their dice."""
    own = [loan for loan in room.loans if loan.owner == owner]
    room = replace(room, loans=tuple(loan for loan in room.loans if loan not in own))
    seats = [seat for loan in own if (seat := room.seat(loan.seat))]
    for seat in seats:
        if not can_be_handed_over(room, seat.id):
            room = replace(room, waiting=())  # They queued for a seat that was not free.
        room = follow_seat(_hand_over(room, seat.id, owner, context), seat.device, owner)
        room = announce(room, "seat_recovered", seat.name, owner)
    if any(loan.with_host_role for loan in own):
        room = replace(room, away_host=None, barred=())
        room = room if room.host == owner else make_host(room, owner)
    return deal_afresh(room, context) if seats else room


def _hand_over(room: Room, seat_id: int, device: str, context: Context) -> Room:
    seat = persons_seat(room, seat_id)
    if not can_be_handed_over(room, seat_id):
        require_space_for_a_person(room)
        require_free(seat.name, room.names)
    # The mark outlasts the notice, which later ones could push out of sight.
    moved = replace(seat, device=device, stand_in=False, moved=room.game is not None)
    room = replace(
        with_seat(room, moved),
        claims=tuple(claim for claim in room.claims if claim.seat != seat_id),
        knocks=tuple(knock for knock in room.knocks if knock.device != device),
        loans=tuple(loan for loan in room.loans if (loan.seat, loan.owner) != (seat_id, device)),
    )
    if room.game is not None and seat_id in (room.game.to_move, *room.game.yet_to_guess):
        # The new device has not seen the dice yet, so it gets a whole turn.
        room = replace(room, since=room.paused_at or context.now, peeked=False, stand_in_at=None)
    return room


def _with_space_to_ask(room: Room, device: str) -> Room:
    """A device's new request takes the place of its last."""
    room = without_requests_from(room, device)
    if len(room.askers) >= MAX_CLAIMS:
        raise Refusal("too_many_claims", most=MAX_CLAIMS)
    return room
