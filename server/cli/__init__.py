"""The `liars-dice` command."""

import os
import sys
from typing import Annotated

import typer

from .arena import arena
from .backup import backup, restore
from .environment import tidy
from .link import link
from .rooms import close, rooms
from .serve import serve

# A traceback's local variables would include the Redis password.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (serve, rooms, link, close, backup, restore, arena):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version  # It is slow to import.

        typer.echo(f"liars-dice {version('liars-dice')}")
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version)
    ] = False,
) -> None:
    """Liar's Dice for phones, a shared tablet, bots and a TV. With no command, runs `serve`."""


def main() -> None:
    # Bots multiply small matrices, which a pool of threads only slows down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    tidy(os.environ)
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
        args = ["serve", *args]
    app(args, prog_name="liars-dice")
