"""This server and another installation's, by turns, so that both meet the same noise."""

from collections import defaultdict
from contextlib import AsyncExitStack
from dataclasses import replace
from statistics import median

from .load import Figures, Load
from .rig import Plan, Rows, running
from .scenarios import ROOMS


async def side_by_side(plan: Plan, other: str, turns: int) -> Rows:
    """`other` is that installation's Python. Each row holds the medians of its turns."""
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
        for drive in (Load.saturated, Load.paced) * turns:
            turn = {name: await drive(load, plan.seconds) for name, load in loads.items()}
            for name, figures in turn.items():
                share = figures["server us"] / turn["the other"]["server us"]
                results[f"{drive.__name__}, {name}"].append({"CPU ratio": share, **figures})
    return {
        name: {column: median(run[column] for run in runs) for column in runs[0]}
        for name, runs in results.items()
    }
