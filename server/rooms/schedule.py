"""What happens next by itself, and when. It follows from the room, so a crash loses nothing."""

from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from . import claims, guessing, host_role, playing, stand_ins
from .context import Context, Presence
from .fixture import WALK_MS
from .pace import PAUSES, bot_pause, call_ms, needs_no_tap, showdown_ms
from .room import Room
from .view import Countdowns, TakeoverState

READY_WAIT_MS = 8000
# A stored time that is further ahead than this shows that the clock has been set back.
CLOCK_SLACK_MS = 2000

TimedEvent: TypeAlias = Literal[
    "lift_cups", "next_round", "time_out", "take_over", "lapse_claim", "reset_clock"
]


class Timing(NamedTuple):
    pace: float = 1.0
    host_grace_ms: int = 60_000


class Due(Struct, frozen=True, order=True, gc=False):
    at: int
    event: TimedEvent | Literal["bot_move"]
    shown_at: int = 0
    """The moment that players see a countdown to, if any."""
    heir: str = ""
    """The device that takes over."""


def _countdown(at: int, event: TimedEvent) -> Due:
    return Due(at, event, shown_at=at)


def all_due(room: Room, presence: Presence, timing: Timing, now: int) -> list[Due]:
    dues = []
    if in_play := _due_in_play(room, presence, timing, now):
        dues.append(in_play)
    if takeover := host_role.next_takeover(room, presence, timing.host_grace_ms):
        dues.append(Due(takeover.at, "take_over", takeover.at, takeover.device))
    if (room.claims or room.knocks) and (lapse := claims.next_lapse(room, presence)):
        dues.append(Due(lapse[0], "lapse_claim"))
    return dues


def next_due(room: Room, presence: Presence, timing: Timing, now: int) -> Due | None:
    return min(all_due(room, presence, timing, now), default=None)


def countdowns(dues: list[Due], now: int) -> Countdowns:
    waits = Countdowns()
    for due in dues:
        if due.shown_at and due.heir:
            waits.takeover = TakeoverState(due.heir, max(0, due.shown_at - now))
        elif due.shown_at:
            waits.play_ms = max(0, due.shown_at - now)
    return waits


def _due_in_play(room: Room, presence: Presence, timing: Timing, now: int) -> Due | None:
    game = room.game
    if game is None or game.winners or room.paused_at is not None:
        return None
    if max(room.since, room.stand_in_at or 0) > now + CLOCK_SLACK_MS:
        return Due(0, "reset_clock")
    # Time for which the room slept, or the server or store was down, counts against nobody.
    since = max(room.since, presence.awake_since)
    if game.caller is not None:
        return _due_in_guessing(room, presence, timing, since)
    seat = room.seat(game.to_move)
    if seat is None:
        return _due_at_reveal(room, presence, timing, since)
    if seat.played_by_bot:
        pause = bot_pause(room)
        return Due(max(since, room.stand_in_at or 0) + round(pause * timing.pace), "bot_move")
    if not room.turn_seconds:
        return None
    if room.fixture:  # The bound on `since` holds even if the clock has been set back.
        since = max(since, min(room.game_began, since) + round(WALK_MS * timing.pace))
    hand_over = playing.HAND_OVER_MS if playing.is_changing_hands(room) else 0
    return _countdown(since + hand_over + room.turn_seconds * 1000, "time_out")


def apply_event(room: Room, event: TimedEvent, context: Context) -> Room:
    match event:
        case "lift_cups":
            return guessing.lift_cups(room, context.now)
        case "next_round":
            return playing.roll_next_round(room, context)
        case "time_out":
            return stand_ins.time_out(room, context.now)
        case "take_over":
            return _take_over(room, context)
        case "lapse_claim":
            return claims.lapse_claim(room, context.presence)
        case "reset_clock":
            return replace(room, since=context.now, stand_in_at=None)


def _take_over(room: Room, context: Context) -> Room:
    takeover = host_role.next_takeover(room, context.presence, grace_ms=0)
    assert takeover is not None
    if takeover.seat is not None:
        room = claims.move_seat(room, takeover.seat, takeover.device, context, unattended=True)
    return host_role.lend_role(room, takeover.device)


def _due_in_guessing(room: Room, presence: Presence, timing: Timing, since: int) -> Due:
    awaited, ends = guessing.awaited(room, presence), since + guessing.time_to_guess(room)
    if any(seat.played_by_bot for seat in awaited):
        pause = round(call_ms(room) * timing.pace)
        return Due(min(since + pause, ends), "bot_move", shown_at=ends)
    return Due(ends if awaited else 0, "lift_cups", shown_at=ends)


def _due_at_reveal(room: Room, presence: Presence, timing: Timing, since: int) -> Due | None:
    if room.ready and playing.all_ready(room, presence):
        return Due(0, "next_round")
    if needs_no_tap(room):
        pause = showdown_ms(room) + PAUSES[room.speed].verdict
        return Due(since + round(pause * timing.pace), "next_round")
    wait = showdown_ms(room) + READY_WAIT_MS
    if room.fixture:  # Other tables are waiting, so the round follows with or without a tap.
        return _countdown(since + wait, "next_round")
    if room.ready:
        return _countdown(room.since + wait, "next_round")
    if room.turn_seconds:
        return _countdown(since + wait + room.turn_seconds * 1000, "next_round")
    return None
