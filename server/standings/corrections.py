"""The organiser's changes to stored results: renaming or merging people, and striking games."""

from contextlib import suppress

from msgspec.structs import replace

from ..history.records import GameSummary
from ..refusals import Refusal
from ..rooms.commands import RenamePerson, ResultsCommand, StrikeGame, StrikeNight
from ..rooms.names import keys_at_one_table, name_key, usable_name
from ..rooms.room import Room
from ..storage.attachments import Attachments, read_summary, summary_key
from ..storage.codec import encode
from .ledger import Ledger, result_attachment
from .results import Result, has_played, with_person_renamed
from .tally import Period, Tally, games_of


async def correct(ledger: Ledger, command: ResultsCommand) -> tuple[Room, Attachments]:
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
    async for some, attachments in ledger.on_results(numbers, _struck, struck):
        found = found or some
        ledger.changes |= attachments
    if not found:
        raise Refusal("no_such_result")


def _struck(results: list[Result], struck: bool) -> tuple[bool, Attachments]:
    """Whether there are any results, and the attachments of those that change."""
    attachments: Attachments = {}
    for result in results:
        if result.struck != struck:
            attachments |= result_attachment(replace(result, struck=struck))
    return bool(results), attachments


async def _rename(ledger: Ledger, name: str, to: str) -> None:
    """The records are changed too, so that this can also take a name off the server."""
    room, known = ledger.room, False
    person = await ledger.on_tallies([Period("all")], _person_called, name)
    async for found, attachments in ledger.on_all_results(_renamed, person, to):
        known = known or found
        ledger.changes |= attachments
    for number in room.recorded_games:
        if number == room.games and room.game is not None:
            continue  # Its summary is still in the room.
        with suppress(Refusal):
            summary = await read_summary(ledger, room, number)
            if (renamed := _renamed_summary(summary, person, to)) != summary:
                ledger.changes[summary_key(number)] = encode(renamed)
                known = True
    if not known:
        raise Refusal("no_such_name")


def _person_called(tallies: list[Tally], name: str) -> str:
    """Only the exact name tells apart two people whom format 3 kept apart."""
    everyone = [
        totals for totals in tallies[0].players if totals.name == name and totals.bot is None
    ]
    return everyone[-1].person if everyone else name_key(name)


def _renamed(results: list[Result], person: str, to: str) -> tuple[bool, Attachments]:
    """Whether that person is in these results, and the attachments of those that change."""
    attachments: Attachments = {}
    for result in results:
        if (renamed := with_person_renamed(result, person, to)) != result:
            attachments |= result_attachment(renamed)
    return any(has_played(person, result) for result in results), attachments


def _renamed_summary(summary: GameSummary, person: str, to: str) -> GameSummary:
    """A game that has both people keeps both names."""
    keys = keys_at_one_table([seat.name for seat in summary.seats])
    people = [None if seat.bot else key for seat, key in zip(summary.seats, keys, strict=True)]
    if person != name_key(to) and name_key(to) in people:
        return summary
    seats = zip(summary.seats, people, strict=True)
    return replace(
        summary, seats=tuple(replace(s, name=to) if p == person else s for s, p in seats)
    )
