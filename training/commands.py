"""The commands behind `python -m training`. Their tables print as Markdown, for the docs."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from time import monotonic, process_time
from typing import TYPE_CHECKING, Annotated

import numpy as np
import typer

from liars_dice.bots import master as shipped
from liars_dice.bots.levels import LEVELS, Level
from liars_dice.bots.master.endgame import SHIPPED_TABLES
from liars_dice.bots.master.weights import SHIPPED_WEIGHTS, save_weights
from liars_dice.engine.rules import Rules

from .duel import Duel
from .endgame import DUELS, PUBLISHED, master_bounds, solve_endgame, solved_bounds

# The rest is imported by the command that needs it. Only two of them need JAX, and the bots
# cannot play until `master` has made weights for the features as they stand.
if TYPE_CHECKING:
    from .run import Recipe, Run

REPORT_SECONDS = 60

app = typer.Typer(add_completion=False, no_args_is_help=True, help="Make and measure the bots.")
Seed = Annotated[int, typer.Option(min=0, help="The same seed gives the same result.")]
Games = Annotated[int, typer.Option(min=1, help="Whole games in each match.")]
Millions = Annotated[float, typer.Option(min=0.001, help="Millions of moves in the whole run.")]
Tables = Annotated[int, typer.Option(min=4, help="Games played at once. A GPU wants more.")]
Minutes = Annotated[float, typer.Option(min=0, help="Stop at a checkpoint after this long.")]
Checkpoint = Annotated[Path, typer.Option(dir_okay=False, help="Resumed from, if it exists.")]
Out = Annotated[Path, typer.Option(dir_okay=False, help="The file to write.")]


@app.command()
def master(
    seed: Seed = 1,
    millions: Millions = 70,
    tables: Tables = 1024,
    minutes: Minutes = float("inf"),
    checkpoint: Checkpoint = Path("build/master.npz"),
    out: Out = SHIPPED_WEIGHTS,
) -> None:
    """Train Master's network, and write its weights once the run is complete."""
    from .league import LEAGUE

    out.parent.mkdir(parents=True, exist_ok=True)
    save_weights(_train(LEAGUE, seed, millions, tables, minutes, checkpoint).weights(), out)
    typer.echo(f"Wrote {out}.")


@app.command()
def exploit(
    seed: Seed = 1,
    millions: Millions = 50,
    tables: Tables = 1024,
    minutes: Minutes = float("inf"),
    checkpoint: Checkpoint = Path("build/exploiter.npz"),
    games: Games = 4000,
) -> None:
    """Train a fresh opponent against the shipped Master, then play the two."""
    from .exploiter import EXPLOITER, exploiting_bot
    from .measure import first_seat_score

    layers = _train(EXPLOITER, seed, millions, tables, minutes, checkpoint).weights().layers
    score = first_seat_score([exploiting_bot(layers), shipped.decide], "classic", games, seed)
    typer.echo(f"The exploiter wins {score} of {games:,} games.")


@app.command()
def endgame(out: Out = SHIPPED_TABLES) -> None:
    """Solve Master's endgame tables."""
    out.parent.mkdir(parents=True, exist_ok=True)
    solve_endgame(DUELS).save(out)
    typer.echo(f"Wrote {out}.")


@app.command()
def values() -> None:
    """Bound the value of four small rounds with the solver, beside the published values."""

    def row(duel: Duel) -> Sequence[str]:
        low, high = solved_bounds(duel)
        published = f"{float(PUBLISHED[duel]):.5f}"
        return _dice(duel), duel.rules.ones, published, f"{low:.5f} to {high:.5f}"

    _print_table(("Dice", "Ones", "Published", "The solver's bounds"), map(row, PUBLISHED))


@app.command()
def exploitability() -> None:
    """Work out what a best response gains in a round against the shipped Master."""

    def row(duel: Duel) -> Sequence[str]:
        low, high = master_bounds(duel)
        return _dice(duel), f"{low:.4f}", f"{high:.4f}", f"{(high - low) / 2:.4f}"

    rows = (row(duel) for duel in DUELS if duel.rules == Rules())
    _print_table(("Dice", "Master opens", "Best response opens", "Exploitability"), rows)


@app.command()
def ladder(
    seed: Seed = 1,
    games: Annotated[int, typer.Option(min=1, help="Games in a two-seat match.")] = 4000,
    level: Annotated[Level | None, typer.Option(help="Only this level's matches.")] = None,
) -> None:
    """Play each level against those below it."""
    from .measure import MATCHES, Match, play

    def row(match: Match) -> Sequence[str]:
        rules = match.preset.replace("_", " ").capitalize()
        return rules, match.level.title(), match.against, str(play(match, games, seed))

    rows = (row(match) for match in MATCHES if level in (None, match.level))
    _print_table(("Rules", "Level", "Against", "Wins"), rows)


@app.command()
def timing(
    seed: Seed = 1,
    games: Games = 1,
    level: Annotated[Level | None, typer.Option(help="Only this level.")] = None,
) -> None:
    """Time each level's decisions, at every size of table under each preset."""
    from .measure import decision_times

    def row(level: Level) -> Sequence[str]:
        times = 1000 * np.array(decision_times(level, games, seed))
        figures = times[0], *np.percentile(times, [50, 99])
        return level.title(), f"{len(times):,}", *(f"{ms:.2f}" for ms in figures)

    rows = map(row, [level] if level else LEVELS)
    _print_table(("Level", "Decisions", "First, ms", "Median, ms", "99%, ms"), rows)


def _train(
    recipe: "Recipe", seed: int, millions: float, tables: int, minutes: float, checkpoint: Path
) -> "Run":
    """Gives the finished run, or ends the command if the time is up first."""
    from .run import Run, WrongCheckpointError

    began = reported = monotonic()
    run, total = Run(recipe, seed, tables), round(millions * 1e6)
    checkpoint.parent.mkdir(parents=True, exist_ok=True)
    if checkpoint.exists():
        try:
            run.resume(checkpoint)
        except WrongCheckpointError as error:
            raise typer.BadParameter(str(error), param_hint="--checkpoint") from None
    while run.moves < total:
        loss = float(run.advance(total))
        time_is_up, finished = monotonic() - began > 60 * minutes, run.moves >= total
        if time_is_up or finished or monotonic() - reported > REPORT_SECONDS:
            run.save(checkpoint)
            reported = monotonic()
            typer.echo(f"{run.moves:,} moves, critic's loss {loss:.3f}, {process_time():.0f} CPU s")
        if time_is_up and not finished:
            typer.echo("Stopped at a checkpoint. Run the same command again to go on.")
            raise typer.Exit
    return run


def _dice(duel: Duel) -> str:
    return f"{duel.dice[0]} v {duel.dice[1]}"


def _print_table(titles: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    typer.echo(f"| {' | '.join(titles)} |\n|{' --- |' * len(titles)}")
    for row in rows:
        typer.echo(f"| {' | '.join(row)} |")
