"""`liars-dice arena`: bots against each other, with no server."""

import inspect
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from ..bots.levels import LEVELS
from ..engine.rules import (
    MAX_SEATS,
    MIN_SEATS,
    OPTIONS,
    PRESETS,
    BadOptionError,
    Rules,
    change_rules,
)


def _with_a_flag_for_each_option(command: Callable[..., None]) -> Callable[..., None]:
    """Typer reads flags from a signature, so the engine's options are written into it."""
    *fixed, _ = inspect.signature(command).parameters.values()
    for option, values in OPTIONS.items():
        about = typer.Option(help=f"Overrides the preset: {', '.join(map(str, values))}.")
        flag: object = Annotated[type(values[0]) | None, about]
        kind = inspect.Parameter.KEYWORD_ONLY
        fixed.append(inspect.Parameter(option, kind, default=None, annotation=flag))
        command.__annotations__[option] = flag
    command.__signature__ = inspect.Signature(fixed)  # type: ignore[attr-defined]
    return command


@_with_a_flag_for_each_option
def arena(
    seats: Annotated[
        str, typer.Option(help="A level or a Python file for each seat, with commas between.")
    ] = "expert,hard",
    games: Annotated[int, typer.Option(help="How many whole games to play.")] = 1000,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    preset: Annotated[str, typer.Option(help=f"One of {', '.join(PRESETS)}.")] = "classic",
    records: Annotated[
        Path | None, typer.Option(help="A folder in which to save each game as JSON.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, not a table.")] = False,
    **options: int | str | None,
) -> None:
    """Play bots against each other, rotating the opener."""
    # Imported here so that the other commands start without numpy.
    from rich.console import Console
    from rich.progress import track
    from rich.table import Column, Table
    from rich.text import Text

    from ..bots.arena import interval
    from .match import play_match
    from .own_bot import BotError

    levels = [_player(typed) for typed in seats.split(",")]
    if not MIN_SEATS <= len(levels) <= MAX_SEATS:
        _refuse(f"--seats needs {MIN_SEATS} to {MAX_SEATS} levels, such as expert,hard.")
    if games < 1:
        _refuse("--games must be 1 or more.")
    if seed < 0:
        _refuse("--seed must be 0 or more.")
    rules = _rules(preset, **options)

    stderr = Console(stderr=True)
    results = play_match(levels, rules, games, seed, records)
    quiet = not stderr.is_terminal
    shown = track(results, "Playing", games, console=stderr, transient=True, disable=quiet)
    try:
        wins = Counter(seat for first_place in shown for seat in first_place)
    except BotError as error:
        _refuse(str(error), status=1)
    except OSError as error:
        _refuse(f"Cannot save records in {records}: {error.strerror}.", status=1)

    if as_json:
        rows = [
            {"level": level, "wins": wins[seat], "interval": interval(wins[seat], games)}
            for seat, level in enumerate(levels)
        ]
        typer.echo(json.dumps({"games": games, "seats": rows}))
        return
    figures = (Column(title, justify="right") for title in ("Wins", "Share", "95% interval"))
    table = Table("Seat", "Player", *figures, title=f"{games:,} games, seed {seed}")
    for seat, level in enumerate(levels):
        low, high = interval(wins[seat], games)
        share = f"{wins[seat] / games:.1%}"
        table.add_row(
            str(seat + 1), Text(level), f"{wins[seat]:,}", share, f"{low:.1%} to {high:.1%}"
        )
    Console().print(table)


def _player(typed: str) -> str:
    name = typed.strip()
    if name.lower() in LEVELS:
        return name.lower()
    if not (path := Path(name).expanduser()).is_file():
        _refuse(f"{name!r} is neither a file nor a level. The levels are {', '.join(LEVELS)}.")
    return str(path)


def _rules(preset: str, **options: int | str | None) -> Rules:
    base = PRESETS.get(preset.lower().replace("-", "_").replace(" ", "_"))
    if base is None:
        _refuse(f"There is no preset {preset!r}. The presets are {', '.join(PRESETS)}.")
    try:
        return change_rules(base, {k: value for k, value in options.items() if value is not None})
    except BadOptionError as error:
        _refuse(f"--{error}")


def _refuse(message: str, status: int = 2) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(status)
