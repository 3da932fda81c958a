"""`karczma simulate` and `karczma train`."""

import csv
import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Table
from rich.text import Text

from karczma._cli.common import Components, Module, console, show_progress, warn
from karczma._components import reading
from karczma._processes import cores
from karczma._texts import printable
from karczma.lab._entrants import Entrant
from karczma.lab._tournament import Run, Tournament
from karczma.lab._training import DEFAULT_GAMES, Training
from karczma.lab._workers import start_workers

Games = Annotated[int, typer.Option(min=1, max=10**9)]
Seed = Annotated[int, typer.Option(min=0, max=2**128, help="One seed gives one result.")]
Jobs = Annotated[int | None, typer.Option(min=1, max=256, help="Processes. [default: all cores]")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")]


def simulate(
    bots: Annotated[
        str, typer.Option(help="One for each seat: a level, module:Class or a Python file.")
    ] = "normal,easy",
    games: Games = 100,
    module: Module = 5,
    seed: Seed = 0,
    components: Components = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    records: Annotated[Path | None, typer.Option(metavar="FOLDER", help="Keep every game.")] = None,
    checkpoint: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep progress here, and go on from it.")
    ] = None,
    timeout: Annotated[
        float, typer.Option(min=0.01, max=86400, help="Seconds that your own bot has for a move.")
    ] = 10.0,
) -> None:
    """Play a tournament between bots, rotating the seats on each deal."""
    names = bots.split(",")
    if not 2 <= len(names) <= 4:
        raise typer.BadParameter("--bots names one bot for each of 2 to 4 seats, as normal,easy")
    if as_json and as_csv:
        raise typer.BadParameter("choose --json or --csv")
    entrants = [Entrant.named(name, place, timeout) for place, name in enumerate(names)]
    tournament = Tournament(entrants, games, module, seed, reading.load(components), bool(records))
    run = Run(tournament, records or Path("karczma-faults"), checkpoint)
    with start_workers(jobs or cores(), scheduler) as workers:
        show_progress("Games", run.play(workers, _name_fault), games)
    if as_json:
        print(json.dumps(run.report(), indent=2))
    elif as_csv:
        _print_csv(run.report())
    else:
        _print_table(run.report())


def _name_fault(fault: dict[str, Any]) -> None:
    warn("Game {game}: {bot} failed: {cause}. Saved as {file}".format_map(fault))


def _print_csv(report: dict[str, Any]) -> None:
    rows = csv.writer(sys.stdout, lineterminator="\n")
    figures = [
        f"{figure}{end}" for figure in ("win_share", "mean_score") for end in ("", "_low", "_high")
    ]
    rows.writerow(["bot", "games", *figures, "rating", "faults"])
    for bot in report["bots"]:
        name = printable(bot["name"])
        # A spreadsheet would run a cell that begins like a formula.
        name = f"'{name}" if name.startswith(("=", "+", "-", "@")) else name
        estimates = [*bot["win_share"].values(), *bot["mean_score"].values()]
        rows.writerow([name, report["games"], *estimates, bot["rating"], bot["faults"]])


def _print_table(report: dict[str, Any]) -> None:
    def interval(estimate: dict[str, float | None], style: str) -> str:
        value, low, high = (v if v is None else format(v, style) for v in estimate.values())
        return f"{value} ({low} to {high})" if low else f"{value}"

    table = Table("bot", "wins", "mean score", "rating", "faults")
    for bot in report["bots"]:
        wins, score = interval(bot["win_share"], ".1%"), interval(bot["mean_score"], ".1f")
        table.add_row(
            Text(printable(bot["name"])), wins, score, str(bot["rating"]), str(bot["faults"])
        )
    heading = '{games} games, Module {module}, seed {seed}, set "{components}"; 95% intervals'
    console().print(heading.format_map(report), table)


def train(
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="For the weights; a run in it is resumed.")
    ] = Path("karczma-training"),
    games: Games = DEFAULT_GAMES,
    seed: Seed = 1,
    components: Components = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Train weights for the expert by self-play."""

    def note(point: list[float]) -> None:
        warn("{:.0f} games: {} points in self-play, {:+} against normal".format(*point))

    training = Training(out, reading.load(components), seed, games)
    with start_workers(jobs or cores(), scheduler) as workers:
        show_progress("Self-play", training.run(workers, note), games)
    print(printable(f"Weights: {out / 'weights.npz'}; learning curve: {out / 'curve.csv'}"))
