"""This server and another installation's, by turns, so that both meet the same noise."""

from collections import defaultdict, deque
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import product
from statistics import fmean

from .load import Figures, Load
from .rig import Plan, Rows, running
from .scenarios import ROOMS


async def side_by_side(plan: Plan, other: str, turns: int) -> Rows:
    """`other` is that installation's Python."""
    contenders = {
        "the other": (replace(plan, python=other), False),
        "this, whole states": (plan, False),
        "this, changes only": (plan, True),
    }
    results: defaultdict[str, list[Figures]] = defaultdict(list)
    async with AsyncExitStack() as stack:
        loads = {}
        for name, (its_plan, changes_only) in contenders.items():
            rig = await stack.enter_async_context(running(its_plan))
            loads[name] = await rig.load(await rig.seat(ROOMS, changes_only))
        order = deque(loads.items())
        for _ in range(turns):
            for drive, (name, load) in product((Load.saturated, Load.paced), order):
                results[f"{drive.__name__}, {name}"].append(await drive(load, plan.seconds))
            order.rotate()  # Each goes first in its turn, in case that is an advantage.
    # Means, because a process's CPU time is counted in ticks that are coarse beside one turn.
    rows = {
        name: {column: fmean(run[column] for run in runs) for column in runs[0]}
        for name, runs in results.items()
    }
    for name, row in rows.items():
        theirs = rows[f"{name.partition(',')[0]}, the other"]
        row["CPU ratio"] = row["server us"] / theirs["server us"]
    return rows
