import asyncio
from typing import Literal

import typer
from rich.progress import Progress

from .run import run


def main(store: Literal["redis", "sentinel", "sqlite"] = "redis", faults: int = 200, seed: int = 1):
    """Play 50 rooms through this many faults, then check every move against the record."""
    with Progress() as progress:
        bar = progress.add_task("Faults", total=faults)
        result = asyncio.run(run(store, faults, seed, lambda: progress.advance(bar)))
    when = " while a replica was connected" if store == "sentinel" else ""
    print(f"Nothing was lost, repeated or changed{when}, and every game finished.", result)


typer.run(main)
