"""What a commit does to the results: it adds one, mends some, or drops a club's old rounds."""

from contextlib import suppress

from msgspec.structs import replace

from ..history.records import MAX_ROUNDS_RECORDED, Heading
from ..refusals import Refusal
from ..rooms.commands import MendName, ResultsCommand, StrikeGame, StrikeNight
from ..rooms.names import keys_at_one_table, name_key, usable_name
from ..rooms.room import Room
from ..storage.codec import encode
from ..storage.pages import Pages, heading_key, read_heading, round_key
from .ledger import Ledger, result_page
from .results import Result, has_played, with_person_renamed
from .tally import Period, Tally, games_of, present_period, with_wins


def affects_score(before: Room, after: Room) -> bool:
    """An ordinary move does not, and so reads no page."""
    changed = after.seats is not before.seats or after.club is not before.club
    overdue = after.unscored > 0 or after.recount
    return after.games > 0 and (changed or overdue or _ends_game(before, after))


async def keep_score(ledger: Ledger, before: Room) -> tuple[Room, Pages]:
    """Completes a commit, so that a result is stored together with the call that made it."""
    after = ledger.room
    if _ends_game(before, after):
        await ledger.score(after.games)
    if after.club:
        for number in set(before.recorded_games).difference(after.recorded_games):
            await _drop_record(ledger, before, number)
    return await _finish(ledger)


async def mend(ledger: Ledger, command: ResultsCommand) -> tuple[Room, Pages]:
    match command:
        case StrikeGame():
            await _strike(ledger, command.game, command.game, command.struck)
        case StrikeNight():
            first, last = await ledger.on_tallies([Period("night", command.night)], games_of)
            await _strike(ledger, first, last, command.struck)
        case MendName():
            await _mend_name(ledger, command.name, usable_name(command.to))
    if ledger.changes:
        await ledger.recount()
    return await _finish(ledger)


def _ends_game(before: Room, after: Room) -> bool:
    return before.in_play and after.phase == "over"


async def _finish(ledger: Ledger) -> tuple[Room, Pages]:
    room = replace(ledger.room, unscored=0, recount=False)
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


async def _strike(ledger: Ledger, first: int, last: int, struck: bool) -> None:
    numbers, found = range(max(first, 1), min(last, ledger.room.games) + 1), False
    async for some, pages in ledger.on_results(numbers, _struck, struck):
        found = found or some
        ledger.changes |= pages
    if not found:
        raise Refusal("no_such_result")


def _struck(results: list[Result], struck: bool) -> tuple[bool, Pages]:
    """Whether there are any results, and the pages of those that change."""
    pages: Pages = {}
    for result in results:
        if result.struck != struck:
            pages |= result_page(replace(result, struck=struck))
    return bool(results), pages


async def _mend_name(ledger: Ledger, name: str, to: str) -> None:
    """The records are mended too, so that this can also take a name off the server."""
    room, known = ledger.room, False
    person = await ledger.on_tallies([Period("all")], _person_called, name)
    async for found, pages in ledger.on_all_results(_mended, person, to):
        known = known or found
        ledger.changes |= pages
    for number in room.recorded_games:
        if number == room.games and room.game is not None:
            continue  # Its heading is still in the room.
        with suppress(Refusal):
            heading = await read_heading(ledger, room, number)
            if (mended := _mended_heading(heading, person, to)) != heading:
                ledger.changes[heading_key(number)] = encode(mended)
                known = True
    if not known:
        raise Refusal("no_such_name")


def _person_called(tallies: list[Tally], name: str) -> str:
    """Only a line's exact name tells it from another that format 3 kept apart."""
    lines = [line for line in tallies[0].lines if line.name == name and line.bot is None]
    return lines[-1].person if lines else name_key(name)


def _mended(results: list[Result], person: str, to: str) -> tuple[bool, Pages]:
    """Whether that person is in these results, and the pages of those that change."""
    pages: Pages = {}
    for result in results:
        if (mended := with_person_renamed(result, person, to)) != result:
            pages |= result_page(mended)
    return any(has_played(person, result) for result in results), pages


def _mended_heading(heading: Heading, person: str, to: str) -> Heading:
    """A game that has both people keeps both names."""
    keys = keys_at_one_table([seat.name for seat in heading.seats])
    people = [None if seat.bot else key for seat, key in zip(heading.seats, keys, strict=True)]
    if person != name_key(to) and name_key(to) in people:
        return heading
    seats = zip(heading.seats, people, strict=True)
    return replace(
        heading, seats=tuple(replace(s, name=to) if p == person else s for s, p in seats)
    )
