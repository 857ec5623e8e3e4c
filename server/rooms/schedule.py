"""What happens next by itself, and when. It follows from the room, so a crash loses nothing."""

from typing import Literal, NamedTuple, TypeAlias

from . import hosting, playing, stand_ins
from .checks import game_in_play
from .room import Room, Seat
from .scene import Company, Scene

READY_WAIT_MS = 8000

Chore: TypeAlias = Literal["next_round", "time_out", "lend_host", "return_host"]


class Timing(NamedTuple):
    pace: float = 1.0
    host_grace_ms: int = 60_000


class Due(NamedTuple):
    at: int
    event: Chore | Literal["bot_move"]
    shown: bool = False
    """Players see this one as a countdown."""


def next_due(room: Room, company: Company, timing: Timing) -> Due | None:
    play, host = due_in_play(room, company, timing), _due_for_host(room, company, timing)
    return min(play, host) if play and host else play or host


def countdown(room: Room, company: Company, timing: Timing) -> int | None:
    """When the wait ends, if it is one that the players are shown."""
    due = due_in_play(room, company, timing) if room.ready or room.turn_seconds else None
    return due.at if due and due.shown else None


def due_in_play(room: Room, company: Company, timing: Timing) -> Due | None:
    game = room.game
    if game is None or game.winner is not None or room.paused_at is not None:
        return None
    # Time for which the room slept, or the server or store was down, counts against nobody.
    since = max(room.since, company.awake_since)
    seat = room.seat(game.to_move)
    if seat is None:
        return _due_at_reveal(room, company, timing, since)
    if seat.played_by_bot:
        # Varied by the turn alone, so that a pause says nothing of a hand.
        pause = 1200 + room.turn * 389 % 900 + (0 if game.bids else 1200)
        return Due(since + round(pause * timing.pace), "bot_move")
    return _due_for_timer(room, company, seat, since) if room.turn_seconds else None


def do_chore(room: Room, chore: Chore, scene: Scene) -> Room:
    match chore:
        case "next_round":
            return playing.roll_next_round(room, scene)
        case "time_out":
            seat = game_in_play(room).to_move
            assert seat is not None
            return stand_ins.seat_stand_in(room, seat, "timed_out", scene.now)
        case "lend_host":
            return hosting.lend_host(room, hosting.deputy(room, scene.company) or room.host)
        case "return_host":
            return hosting.make_host(room, room.away_host or room.host)


def _due_at_reveal(room: Room, company: Company, timing: Timing, since: int) -> Due | None:
    if room.ready:
        if playing.all_ready(room, company):
            return Due(0, "next_round")
        return Due(room.since + READY_WAIT_MS, "next_round", shown=True)
    seats = room.seats_with_dice()
    if all(seat.played_by_bot for seat in seats):
        return Due(since + round((4000 + 500 * len(seats)) * timing.pace), "next_round")
    if room.turn_seconds:
        return Due(since + READY_WAIT_MS + room.turn_seconds * 1000, "next_round", shown=True)
    return None


def _due_for_timer(room: Room, company: Company, seat: Seat, since: int) -> Due | None:
    if seat.device and not room.peeked and len(room.seats_of(seat.device)) > 1:
        if seat.device in company.devices:
            return None  # The device is on its way to this player.
        since = max(since, company.away_since(seat.device))
    return Due(since + room.turn_seconds * 1000, "time_out", shown=True)


def _due_for_host(room: Room, company: Company, timing: Timing) -> Due | None:
    if room.away_host in company.devices:
        return Due(0, "return_host")
    if room.host in company.devices or hosting.deputy(room, company) is None:
        return None
    return Due(company.away_since(room.host) + timing.host_grace_ms, "lend_host")
