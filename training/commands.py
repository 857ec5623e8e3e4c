"""The commands behind `python -m training`. Their tables print as Markdown, for the docs."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from time import process_time
from typing import Annotated, TypeVar

import numpy as np
import typer
from rich.console import Console
from rich.progress import track

from liars_dice.bots import master as shipped
from liars_dice.engine.rules import Rules

from .build import DUELS, save_endgame, save_network, solve_endgame
from .duel import Duel
from .league import League

# The modules that import Master are imported where they are used, as Master cannot load until
# the `master` command has made its data.

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Make and measure the bots.")
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
Rounds = Annotated[int, typer.Option(min=1, help="Rounds to train for, at every table.")]
Games = Annotated[int, typer.Option(min=1, help="Whole games in each match.")]
T = TypeVar("T")


@app.command()
def master(
    seed: Seed = 1,
    rounds: Rounds = 2200,
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for the data.")] = Path(
        shipped.__file__
    ).parent,
) -> None:
    """Train Master's network and solve its endgame tables."""
    out.mkdir(parents=True, exist_ok=True)
    league = League(np.random.default_rng(seed))
    list(_progress(league.train(rounds), "Training", rounds))
    save_network(league.learner.player(), out / "network.npz")
    typer.echo(f"Network: {league.learner.decisions:,} decisions in {process_time():.0f} CPU s.")
    save_endgame(solve_endgame(_progress(DUELS, "Solving", len(DUELS))), out / "endgame.npz")
    typer.echo(f"With the tables: {process_time():.0f} CPU s.")


@app.command()
def values() -> None:
    """Bound the value of four small rounds with the solver, beside the published values."""
    from .soundness import PUBLISHED, solved_bounds

    rows = []
    for duel, value in _progress(PUBLISHED.items(), "Solving", len(PUBLISHED)):
        low, high = solved_bounds(duel)
        rows.append(
            (_dice(duel), duel.rules.ones, f"{float(value):.5f}", f"{low:.5f} to {high:.5f}")
        )
    _print_table(("Dice", "Ones", "Published", "The solver's bounds"), rows)


@app.command()
def exploitability() -> None:
    """Work out what a best response gains in a round against the shipped Master."""
    from .soundness import master_bounds

    duels = [duel for duel in DUELS if duel.rules == Rules()]
    rows = []
    for duel in _progress(duels, "Responding", len(duels)):
        low, high = master_bounds(duel)
        rows.append((_dice(duel), f"{low:.4f}", f"{high:.4f}", f"{(high - low) / 2:.4f}"))
    _print_table(("Dice", "Master opens", "Best response opens", "Exploitability"), rows)


@app.command()
def exploit(seed: Seed = 1, rounds: Rounds = 4100, games: Games = 4000) -> None:
    """Train a fresh opponent against the shipped Master, then play it and some turncoats."""
    from liars_dice.bots.players import BOTS

    from .exploiter import Siege, liar, network_bot, turncoat
    from .ladder import first_seat_score

    siege = Siege(np.random.default_rng(seed))
    list(_progress(siege.train(rounds), "Training", rounds))
    typer.echo(f"Exploiter: {siege.learner.decisions:,} decisions in {process_time():.0f} CPU s.")
    exploiter = network_bot(siege.learner.player(knowing=True))
    rivals = {
        "The exploiter": exploiter,
        "Honest for 2 rounds, then the exploiter": turncoat(2, exploiter),
        "Honest for 3 rounds, then always lying": turncoat(3, liar),
    }
    rows = [
        (name, str(first_seat_score([rival, BOTS["master"]], "classic", games, seed)))
        for name, rival in _progress(rivals.items(), "Playing", len(rivals))
    ]
    _print_table(("Against Master", "Wins"), rows)


@app.command()
def ladder(
    seed: Seed = 1,
    games: Annotated[int, typer.Option(min=1, help="Games in a two-seat match.")] = 4000,
    chart: Annotated[Path | None, typer.Option(dir_okay=False, help="Draw an SVG here.")] = None,
) -> None:
    """Play the levels against each other."""
    from .chart import ladder_chart
    from .ladder import MATCHES, PRESET_NAMES, play

    with ProcessPoolExecutor() as pool:
        played = pool.map(partial(play, games=games, seed=seed), MATCHES)
        scores = dict(zip(MATCHES, _progress(played, "Playing", len(MATCHES)), strict=True))
    rows = [
        (PRESET_NAMES[match.preset], match.level.title(), match.against, str(score))
        for match, score in scores.items()
    ]
    _print_table(("Rules", "Level", "Against", "Wins"), rows)
    if chart:
        chart.parent.mkdir(parents=True, exist_ok=True)
        chart.write_text(ladder_chart(scores))


@app.command()
def timing(seed: Seed = 1, games: Games = 2) -> None:
    """Time each level's decisions, at 2 to 8 seats under each preset."""
    from liars_dice.bots.levels import LEVELS

    from .timing import decision_times

    rows = []
    for level in _progress(LEVELS, "Timing", len(LEVELS)):
        times = 1000 * np.array(decision_times(level, games, seed))
        figures = times[0], *np.percentile(times, [50, 99])
        rows.append((level.title(), f"{len(times):,}", *(f"{ms:.2f}" for ms in figures)))
    _print_table(("Level", "Decisions", "First, ms", "Median, ms", "99%, ms"), rows)


def _progress(items: Iterable[T], label: str, total: int) -> Iterable[T]:
    return track(items, label, total, console=Console(stderr=True), update_period=1)


def _dice(duel: Duel) -> str:
    return f"{duel.dice[0]} v {duel.dice[1]}"


def _print_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in (titles, ["---"] * len(titles), *rows):
        typer.echo(f"| {' | '.join(row)} |")
