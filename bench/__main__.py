import asyncio
import gc
import resource
from collections import defaultdict
from functools import partial
from pathlib import Path
from statistics import median
from typing import Annotated

import typer
import uvloop
from rich.console import Console
from rich.progress import track

from .load import Figures
from .rig import Plan
from .scenarios import SCENARIOS, floor
from .side_by_side import side_by_side
from .visits import visits

SCENARIO_LIMIT_S = 600
RUN_ONCE = ("churn", "old_club")


def main(
    runs: Annotated[int, typer.Option(min=1, max=60)] = 5,
    seconds: Annotated[float, typer.Option(min=0.1, max=60, help="For each measurement.")] = 3,
    only: Annotated[str, typer.Option(help="Some of the scenarios.")] = ",".join(SCENARIOS),
    stores: str = "Redis,SQLite",
    appendfsync: Annotated[str, typer.Option(help="Redis's setting.")] = "always",
    against: Annotated[
        Path | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="Compare moves, or only visits, with this Python's server.",
        ),
    ] = None,
) -> None:
    """Measure the floor and the server in turn, and print the medians as Markdown."""
    if set(only.split(",")) - set(SCENARIOS) or set(stores.split(",")) - {"Redis", "SQLite"}:
        raise typer.BadParameter("see --help for the scenarios and the stores")
    hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 65_536) if hard > 0 else 65_536, hard))
    gc.disable()  # Its pauses in this process would be measured as the server's.
    steps = [
        step
        for run in range(runs)
        for step in (
            ("Floor", floor),
            *(
                (store, SCENARIOS[name])
                for store in stores.split(",")
                for name in only.split(",")
                if name not in RUN_ONCE or run == 0
            ),
        )
    ]
    limit_s = SCENARIO_LIMIT_S * (runs if against else 1)
    if against:
        by_turns = visits if only == "visits" else side_by_side
        compare = partial(by_turns, other=str(against.absolute()), turns=runs)
        steps = [(store, compare) for store in stores.split(",")]
    results: defaultdict[str, list[Figures]] = defaultdict(list)
    for store, scenario in track(
        steps, "Measuring", console=Console(stderr=True), auto_refresh=False
    ):
        work = scenario(Plan(store, seconds, appendfsync))
        for name, figures in uvloop.run(asyncio.wait_for(work, limit_s)).items():
            results[f"{store}: {name}"].append(figures)
        gc.collect()
    _print_tables(results)


def _print_tables(results: dict[str, list[Figures]]) -> None:
    for columns in dict.fromkeys(tuple(runs[0]) for runs in results.values()):
        print(f"\n| | {' | '.join(columns)} |\n| --- |{' ---: |' * len(columns)}")
        for name, runs in results.items():
            if tuple(runs[0]) == columns:
                medians = [median(run[column] for run in runs) for column in columns]
                cells = [f"{m:,.0f}" if m >= 100 else f"{m:.3g}" for m in medians]
                print(f"| {name} | {' | '.join(cells)} |")


typer.run(main)
