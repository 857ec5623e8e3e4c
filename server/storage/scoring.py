"""What a commit does to the results: it adds one, mends some, or drops a club's old rounds."""

from contextlib import suppress

from msgspec.structs import replace

from ..history.records import MAX_ROUNDS_RECORDED
from ..history.results import Result, is_person, with_name_mended
from ..history.tally import Tally, present_period, with_wins
from ..refusals import Refusal
from ..rooms.commands import MendName, StrikeGame
from ..rooms.names import usable_name
from ..rooms.room import Room
from .codec import encode
from .ledger import Ledger, result_page
from .pages import Pages, first_recorded, heading_key, read_heading, round_key


def affects_score(before: Room, after: Room) -> bool:
    """An ordinary move does not, and so reads no page."""
    changed = after.seats is not before.seats or after.club is not before.club
    return after.games > 0 and (changed or after.unscored > 0 or _ends_game(before, after))


async def keep_score(ledger: Ledger, before: Room) -> tuple[Room, Pages]:
    """Completes a commit, so that a result is stored together with the call that made it."""
    after = ledger.room
    if _ends_game(before, after):
        await ledger.score(after.games)
    for number in range(first_recorded(before), first_recorded(after)):
        await _drop_record(ledger, before, number)
    return await _finish(ledger)


async def mend(ledger: Ledger, command: MendName | StrikeGame) -> tuple[Room, Pages]:
    if isinstance(command, StrikeGame):
        await _strike(ledger, command.game, command.struck)
    else:
        await _mend_name(ledger, command.name, usable_name(command.to))
    if ledger.changes:
        await ledger.recount()
    return await _finish(ledger)


def _ends_game(before: Room, after: Room) -> bool:
    return before.in_play and after.phase == "over"


async def _finish(ledger: Ledger) -> tuple[Room, Pages]:
    room = replace(ledger.room, unscored=0)
    room = await ledger.on_tallies([present_period(room, "night")], _with_wins, room)
    return room, ledger.changes


def _with_wins(tonight: list[Tally], room: Room) -> Room:
    return with_wins(room, tonight[0])


async def _drop_record(ledger: Ledger, room: Room, number: int) -> None:
    rounds = MAX_ROUNDS_RECORDED
    with suppress(Refusal):
        rounds = (await read_heading(ledger, room, number)).rounds
    keys = [heading_key(number), *(round_key(number, index + 1) for index in range(rounds))]
    ledger.changes |= dict.fromkeys(keys)


async def _strike(ledger: Ledger, number: int, struck: bool) -> None:
    found = await ledger.results([number]) if 1 <= number <= ledger.room.games else []
    if not found:
        raise Refusal("no_such_result")
    if found[0].struck != struck:
        ledger.changes |= result_page(replace(found[0], struck=struck))


async def _mend_name(ledger: Ledger, name: str, to: str) -> None:
    """The records are mended too, so that this can also take a name off the server."""
    room, known = ledger.room, False
    async for found, pages in ledger.on_all_results(_mended, name, to):
        known = known or found
        ledger.changes |= pages
    # The present game's heading is still in the room.
    for number in range(first_recorded(room), room.games + (room.game is None)):
        with suppress(Refusal):
            heading = await read_heading(ledger, room, number)
            seats = tuple(replace(s, name=to) if is_person(s, name) else s for s in heading.seats)
            if seats != heading.seats:
                ledger.changes[heading_key(number)] = encode(replace(heading, seats=seats))
    if not known and not ledger.changes:
        raise Refusal("no_such_name")


def _mended(results: list[Result], name: str, to: str) -> tuple[bool, Pages]:
    """Whether these results have that name, and the pages of those that change."""
    pages: Pages = {}
    for result in results:
        if (mended := with_name_mended(result, name, to)) != result:
            pages |= result_page(mended)
    return any(is_person(p, name) for result in results for p in result.players), pages
