"""The organiser's changes to stored results: renaming or merging people, and striking games."""

from contextlib import suppress

from msgspec.structs import replace

from ..history.records import Heading
from ..refusals import Refusal
from ..rooms.commands import RenamePerson, ResultsCommand, StrikeGame, StrikeNight
from ..rooms.names import keys_at_one_table, name_key, usable_name
from ..rooms.room import Room
from ..storage.codec import encode
from ..storage.pages import Pages, heading_key, read_heading
from .ledger import Ledger, result_page
from .results import Result, has_played, with_person_renamed
from .tally import Period, Tally, games_of


async def correct(ledger: Ledger, command: ResultsCommand) -> tuple[Room, Pages]:
    match command:
        case StrikeGame():
            await _strike(ledger, command.game, command.game, command.struck)
        case StrikeNight():
            first, last = await ledger.on_tallies([Period("night", command.night)], games_of)
            await _strike(ledger, first, last, command.struck)
        case RenamePerson():
            await _rename(ledger, command.name, usable_name(command.to))
    if ledger.changes:
        await ledger.recount()
    return await ledger.close()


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


async def _rename(ledger: Ledger, name: str, to: str) -> None:
    """The records are changed too, so that this can also take a name off the server."""
    room, known = ledger.room, False
    person = await ledger.on_tallies([Period("all")], _person_called, name)
    async for found, pages in ledger.on_all_results(_renamed, person, to):
        known = known or found
        ledger.changes |= pages
    for number in room.recorded_games:
        if number == room.games and room.game is not None:
            continue  # Its heading is still in the room.
        with suppress(Refusal):
            heading = await read_heading(ledger, room, number)
            if (renamed := _renamed_heading(heading, person, to)) != heading:
                ledger.changes[heading_key(number)] = encode(renamed)
                known = True
    if not known:
        raise Refusal("no_such_name")


def _person_called(tallies: list[Tally], name: str) -> str:
    """Only a line's exact name tells it from another that format 3 kept apart."""
    lines = [line for line in tallies[0].lines if line.name == name and line.bot is None]
    return lines[-1].person if lines else name_key(name)


def _renamed(results: list[Result], person: str, to: str) -> tuple[bool, Pages]:
    """Whether that person is in these results, and the pages of those that change."""
    pages: Pages = {}
    for result in results:
        if (renamed := with_person_renamed(result, person, to)) != result:
            pages |= result_page(renamed)
    return any(has_played(person, result) for result in results), pages


def _renamed_heading(heading: Heading, person: str, to: str) -> Heading:
    """A game that has both people keeps both names."""
    keys = keys_at_one_table([seat.name for seat in heading.seats])
    people = [None if seat.bot else key for seat, key in zip(heading.seats, keys, strict=True)]
    if person != name_key(to) and name_key(to) in people:
        return heading
    seats = zip(heading.seats, people, strict=True)
    return replace(
        heading, seats=tuple(replace(s, name=to) if p == person else s for s, p in seats)
    )
