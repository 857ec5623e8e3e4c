"""From the start to the champion: heats, their clock, the breaks and the final."""

import random
from collections.abc import Mapping

from msgspec.structs import replace

from ..engine.rules import MIN_SEATS
from ..refusals import Refusal
from .scores import ranking
from .seating import seat
from .tournament import FEWEST_ENTRANTS, Finish, Table, Tournament

BREAK_MS = 45_000
# A running clock is stored this often, so a longer gap shows that no server was running it.
TICK_MS = 10_000
_LONGEST_GAP_MS = TICK_MS + 5000
_CLOCK_SLACK_MS = 2000


def start(tournament: Tournament, now: int, chance: random.Random) -> Tournament:
    if tournament.phase != "entry":
        raise Refusal("already_started")
    if len(tournament.entrants) < FEWEST_ENTRANTS:
        raise Refusal("too_few_entrants", least=FEWEST_ENTRANTS)
    return _seat_next_heat(tournament, now, chance)


def end_break(tournament: Tournament, now: int, chance: random.Random) -> Tournament:
    if tournament.phase != "break":
        raise Refusal("no_break")
    return _seat_next_heat(tournament, now, chance)


def pause(tournament: Tournament, now: int) -> Tournament:
    if not tournament.under_way:
        raise Refusal("not_under_way")
    if tournament.paused_at is not None:
        raise Refusal("paused")
    return replace(tournament, paused_at=now)


def resume(tournament: Tournament, now: int) -> Tournament:
    if tournament.paused_at is None:
        raise Refusal("not_paused")
    return replace(_delayed(tournament, now - tournament.paused_at), paused_at=None)


def time_left(tournament: Tournament, now: int) -> int | None:
    if tournament.ends_at is None:
        return None
    return max(0, tournament.ends_at - (tournament.paused_at or now))


def keep_time(tournament: Tournament, now: int) -> Tournament:
    """Time for which the server was down or asleep, or that its clock skipped, is given back."""
    gap = now - tournament.changed_at
    if tournament.paused_at is not None or -_CLOCK_SLACK_MS <= gap <= _LONGEST_GAP_MS:
        return tournament
    return replace(_delayed(tournament, gap), changed_at=now) if tournament.ends_at else tournament


def due_at(tournament: Tournament) -> int | None:
    """When `advance` next has something to do, unless a table finishes first."""
    if tournament.ends_at is None or tournament.paused_at is not None:
        return None
    return min(tournament.ends_at, tournament.changed_at + TICK_MS)


def advance(
    tournament: Tournament,
    finished: Mapping[str, tuple[Finish, ...]],
    now: int,
    chance: random.Random,
) -> Tournament:
    """Counts the tables that have `finished`, by their codes, and does whatever is due."""
    for table in tournament.playing:
        if table.code in finished:
            tournament = _counted(tournament, table, finished[table.code])
    if tournament.phase in ("heat", "final") and not tournament.playing:
        return _after_heat(tournament, now)
    due = due_at(tournament)
    if due is None or due > now:
        return tournament
    if time_left(tournament, now):
        return replace(tournament, changed_at=now)
    if tournament.phase == "break":
        return _seat_next_heat(tournament, now, chance)
    return replace(tournament, ends_at=None, time_is_up=True)


def _seat_next_heat(tournament: Tournament, now: int, chance: random.Random) -> Tournament:
    heat = tournament.heat + 1
    final = heat > tournament.heats
    here = [total.entrant.id for total in ranking(tournament) if total.entrant.status == "in"]
    seated = here[: tournament.table_size] if final else here
    tables: list[Table] = []
    if len(seated) >= MIN_SEATS:
        earlier = (table.entrants for table in tournament.tables)
        drawn = seat(seated, tournament.table_size, earlier, chance)
        tables = [Table(heat, number, tuple(ids)) for number, ids in enumerate(drawn, 1)]
    timed = tournament.minutes and not final
    tournament = replace(
        tournament,
        phase="final" if final else "heat",
        heat=heat,
        tables=(*tournament.tables, *tables),
        ends_at=now + tournament.minutes * 60_000 if timed else None,
        paused_at=None,
    )
    return tournament if tables else _after_heat(tournament, now)


def _counted(tournament: Tournament, table: Table, finishes: tuple[Finish, ...]) -> Tournament:
    counted = replace(table, finishes=finishes)
    absent = {each for each, finish in zip(table.entrants, finishes, strict=True) if finish.absent}
    return replace(
        tournament,
        tables=tuple(counted if other is table else other for other in tournament.tables),
        entrants=tuple(
            replace(each, status="away") if each.id in absent and each.status == "in" else each
            for each in tournament.entrants
        ),
    )


def _after_heat(tournament: Tournament, now: int) -> Tournament:
    tournament = replace(tournament, time_is_up=False)
    if tournament.phase == "final":
        return replace(tournament, phase="over", ends_at=None, paused_at=None)
    return replace(tournament, phase="break", ends_at=(tournament.paused_at or now) + BREAK_MS)


def _delayed(tournament: Tournament, by_ms: int) -> Tournament:
    ends_at = tournament.ends_at
    return replace(tournament, ends_at=None if ends_at is None else ends_at + by_ms)
