"""The `liars-dice` command."""

import os
import sys

import typer

from .arena import arena
from .environment import tidy
from .serve import serve

# A traceback's local variables would include the Redis password.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command()(arena)


@app.callback()
def _about() -> None:
    """Liar's Dice for phones, a shared tablet, bots and a TV. With no command, runs `serve`."""


def main() -> None:
    # Bots multiply small matrices, which a pool of threads only slows down.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    tidy(os.environ)
    args = sys.argv[1:]
    if not args or (args[0].startswith("-") and args[0] != "--help"):
        args = ["serve", *args]
    app(args, prog_name="liars-dice")
