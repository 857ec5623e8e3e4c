"""`liars-dice backup` and `liars-dice restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from ..backups.file import BackupError
from ..backups.restoring import check_backup, restore_rooms
from ..backups.saving import Contents, back_up, listed
from ..storage.admin import Outcome
from ..storage.store import StoreDownError
from .admin import fail, opened_store, require_code, rooms_and_clubs, say, warn
from .flags import DataDir, RedisUrl


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write.", readable=False)],
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Copy every room, club and tournament into one file, which restores into either store."""
    with opened_store(redis_url, data_dir) as (store, place), _explaining(file, "write"):
        file = file.expanduser()
        made = back_up(store, file)
    contents = made.contents
    if made.path is None:
        fail(f"No room could be read in {place}, so the backup in {file} was left as it is.")
    say(f"Backed up {_counted(contents.codes, contents)} from {place} to {made.path}.")
    if made.earlier:
        warn(f"The last backup held more of {listed(made.lost)}, so it is kept as {made.earlier}.")
    if contents.damaged:
        warn(f"Damaged, and copied as they are: {listed(contents.damaged)}.")
    if contents.too_new:
        warn(f"Only a newer liars-dice can restore this, as it holds {listed(contents.too_new)}.")
    if contents.left_out:
        warn(f"Too damaged to copy, and left out: {listed(contents.left_out)}.")
    if made.path != file:
        fail(
            f"{file} was left as it is, since the store has lost {listed(made.lost)}."
            " Restore it, or move it away to let backups have its name again."
        )
    if contents.left_out:
        raise typer.Exit(1)


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by `backup`.", readable=False)],
    overwrite: Annotated[
        bool, typer.Option("--overwrite", help="Replace rooms that exist, losing later games.")
    ] = False,
    only: Annotated[
        list[str] | None, typer.Option(metavar="CODE", help="Just this room. Can be repeated.")
    ] = None,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
) -> None:
    """Add the rooms, clubs and tournaments of a backup. Those that exist are left as they are."""
    chosen = {require_code(typed) for typed in only or ()}
    done: dict[Outcome, list[str]] = {outcome: [] for outcome in Outcome}
    with _explaining(file, "read"), file.expanduser().open("rb") as source:
        try:
            contents = check_backup(source)
            if missing := chosen.difference(contents.codes):
                raise BackupError(f"does not hold {listed(sorted(missing))}")
        except BackupError as error:
            fail(f"{file} {error}. Nothing was restored.")
        tables = contents.tables.intersection(
            table for code in chosen for table in contents.tournaments.get(code, ())
        )
        codes = chosen | tables or set(contents.codes)
        with opened_store(redis_url, data_dir, for_restore=True) as (store, place):
            try:
                for code, outcome in restore_rooms(store, source, codes, overwrite=overwrite):
                    done[outcome].append(code)
            except StoreDownError as error:
                reached = f"{sum(map(len, done.values())):,} of {len(codes):,}"
                fail(f"The restore stopped after {reached} rooms, and can be run again. {error}")
    _report(done, contents, place, overwrite)


def _report(
    done: dict[Outcome, list[str]], contents: Contents, place: str, overwrite: bool
) -> None:
    replaced, skipped = done[Outcome.REPLACED], done[Outcome.SKIPPED]
    written = done[Outcome.ADDED] + replaced
    say(f"Restored {_counted(written, contents)} into {place}.")
    if replaced:
        say(f"Replaced {_counted(replaced, contents)} already there: {listed(replaced)}.")
    if skipped:
        say(f"Skipped {_counted(skipped, contents)} already there: {listed(skipped)}.")
        if overwrite:
            say("The backup's copies are damaged, or from before they were clubs.")
        else:
            say("To replace those with the backup's copies, add --overwrite.")
    if damaged := sorted(set(contents.damaged).intersection(written)):
        warn(f"Already damaged when the backup was made: {listed(damaged)}.")


@contextmanager
def _explaining(file: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except BackupError as error:
        fail(f"{file} {error}.")
    except OSError as error:
        fail(f"Cannot {verb} {file}: {(error.strerror or str(error)).rstrip('.')}.")


def _counted(codes: list[str], contents: Contents) -> str:
    whole = set(codes) - contents.tables
    return rooms_and_clubs(
        len(whole), len(whole & contents.clubs), len(whole.intersection(contents.tournaments))
    )
