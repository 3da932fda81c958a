"""`karczma simulate`, `karczma balance` and `karczma train`."""

import csv
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from pathlib import Path
from typing import Annotated, Any

import typer
from rich.table import Column
from rich.table import Table as Grid
from rich.text import Text

from karczma import _files
from karczma._cli.common import BOT_HELP, Components, Module, console, show_progress, warn
from karczma._components import reading
from karczma._components.words import MODULES
from karczma._errors import Problem
from karczma._processes import cores
from karczma._texts import Text as Message
from karczma._texts import printable
from karczma.bots._players import weight_files
from karczma.lab import _bot_names, _conclusions
from karczma.lab._balance import Study
from karczma.lab._entrants import MOVE_SECONDS, PATIENT_SECONDS, Entrant
from karczma.lab._exploits import FEWEST_DEALS, Search
from karczma.lab._extras import extra
from karczma.lab._survey import Survey
from karczma.lab._tournament import FAULTS_FOLDER, Run, Tournament
from karczma.lab._training import DEFAULT_GAMES, DEFAULT_VARIETY, Training
from karczma.lab._workers import SchedulerLost, WithSpare, Workers, start_workers

_SHIPPED = "shipped"
_MAX_GAMES = 10**9
_REPORT = Path("balance.html")

Games = Annotated[int, typer.Option(metavar="N", min=1, max=_MAX_GAMES)]
Seed = Annotated[
    int, typer.Option(metavar="N", min=0, max=2**128, help="One seed gives one result.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=256, help="Processes. [default: all cores]")
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Run on a Dask cluster.")]


def simulate(
    bots: Annotated[
        str, typer.Option(metavar="BOTS", help=f"With commas between them. {BOT_HELP}")
    ] = "normal,easy",
    players: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=2, max=4, help="Seats; fewer than the bots makes a round robin."
        ),
    ] = None,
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
        float,
        typer.Option(
            metavar="SECONDS",
            min=0.01,
            max=PATIENT_SECONDS,
            help="Seconds that your own bot has for a move.",
        ),
    ] = MOVE_SECONDS,
) -> None:
    """Play a tournament between bots, rotating the seats on each deal."""
    if as_json and as_csv:
        raise typer.BadParameter("choose --json or --csv")
    names = _bot_names.split(bots)
    entrants = [Entrant.named(name, place, timeout) for place, name in enumerate(names)]
    component_set = reading.load(components)
    tournament = Tournament(
        entrants, games, module, seed, component_set, bool(records), players=players
    )
    if tournament.is_round_robin and games % tournament.cycle:
        warn(
            f"For every bot to meet the others equally, play a multiple of {tournament.cycle} games."
        )
    run = Run(tournament, records or FAULTS_FOLDER, checkpoint)
    with start_workers(jobs or cores(), scheduler) as workers:
        show_progress("Games", run.play(workers, _warn_of_fault), games)
    if as_json:
        print(json.dumps(run.report(), indent=2))
    elif as_csv:
        _print_csv(run.report())
    else:
        _print_table(run.report())


def _warn_of_fault(fault: dict[str, Any]) -> None:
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
        games = bot.get("games", report["games"])
        rows.writerow([name, games, *estimates, bot["rating"], bot["faults"]])


def _print_table(report: dict[str, Any]) -> None:
    def interval(estimate: dict[str, float | None], style: str) -> str:
        value, low, high = (v if v is None else format(v, style) for v in estimate.values())
        return f"{value} ({low} to {high})" if low else f"{value}"

    table = Grid(Column("bot", overflow="fold"), "wins", "mean score", "rating", "faults")
    for bot in report["bots"]:
        wins, score = interval(bot["win_share"], ".1%"), interval(bot["mean_score"], ".1f")
        table.add_row(
            Text(printable(bot["name"])), wins, score, str(bot["rating"]), str(bot["faults"])
        )
    heading = '{games} games, Module {module}, seed {seed}, set "{components}"; 95% intervals'
    if "players" in report:
        heading = "Round robin with {players} seats: " + heading
    console().print(heading.format_map(report), table)


def balance(
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=f"The report. [default: {_REPORT}, or none with --json]"),
    ] = None,
    bot: Annotated[
        str, typer.Option(metavar="BOT", help=f"Plays every seat. {BOT_HELP}")
    ] = "normal",
    players: Annotated[int, typer.Option(metavar="N", min=2, max=4)] = 2,
    module: Annotated[
        list[int] | None,
        typer.Option(metavar="N", min=1, max=5, help="Repeat it for several. [default: all]"),
    ] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=2, max=100_000, help="Deals in each module.")
    ] = 300,
    seed: Seed = 0,
    components: Components = None,
    compare: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A changed set, played on the same deals.")
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    exploits: Annotated[
        bool, typer.Option(help="Take each card, side and bonus away, in the highest module.")
    ] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print it all as JSON.")] = False,
) -> None:
    """Write an HTML report on a component set, or on what a change to it does."""
    out = out or (None if as_json else _REPORT)
    write_report = _report_writer(out) if out else None
    studies = [Study(reading.load(path)) for path in [components, *([compare] if compare else [])]]
    survey, modules = Survey(Entrant.named(bot), players, seed), sorted(set(module or MODULES))
    with _workers_with_fallback(jobs or cores(), scheduler) as workers:
        deals = (study.run(survey, modules, games, workers) for study in studies)
        show_progress("Deals", _running_count(deals), len(studies) * len(modules) * games)
        if exploits and games >= FEWEST_DEALS:
            searches = [Search(study, survey, modules[-1], games) for study in studies]
            played = (search.run(workers) for search in searches)
            show_progress(
                "Removals", _running_count(played), sum(search.games for search in searches)
            )
        elif exploits:
            warn(f"The search for exploits needs --games {FEWEST_DEALS} or more.")
    if write_report:
        write_report(studies, survey, games)
    if as_json:
        print(json.dumps(_conclusions.as_data(studies, survey, games), indent=2))
        if out:
            warn(f"The report: {out}")
        return
    for title, lines in _conclusions.conclusions(studies).items():
        print(printable(title), *lines, sep="\n  ")
    print(printable(f"The report: {out}"))


def _report_writer(out: Path) -> Callable[[list[Study], Survey, int], None]:
    """Return a function that writes the HTML report. Raise now if that would fail after the games."""
    with extra("plots"):
        from karczma.lab import _report
    if not out.resolve().parent.is_dir() or out.is_dir():
        raise typer.BadParameter(f"{out} cannot be written: name a file in a folder that exists")
    return lambda studies, survey, deals: _files.write(
        out, _report.html(studies, survey, deals).encode()
    )


def _running_count(runs: Iterable[Iterator[None]]) -> Iterator[int]:
    return (number for number, _ in enumerate(chain.from_iterable(runs), 1))


@contextmanager
def _workers_with_fallback(jobs: int, scheduler: str | None) -> Iterator[Workers]:
    """Start workers, and fall back to local ones if the cluster is lost.

    A balance report has no checkpoint, so it could not be resumed.
    """
    with ExitStack() as started:

        def start_local_workers(lost: SchedulerLost) -> Workers:
            warn(f"karczma: {lost}. Nothing is lost: the rest is played on this computer.")
            return started.enter_context(start_workers(jobs))

        yield WithSpare(started.enter_context(start_workers(jobs, scheduler)), start_local_workers)


def train(
    out: Annotated[
        Path, typer.Option(metavar="FOLDER", help="For the weights; a run in it is resumed.")
    ] = Path("karczma-training"),
    games: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            min=1,
            max=_MAX_GAMES,
            help=f"Of self-play. [default: {DEFAULT_GAMES}, or the resumed run's]",
        ),
    ] = None,
    variety: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=100,
            metavar="PERCENT",
            help=f"Of games on random other sets. [default: {DEFAULT_VARIETY}, or the resumed run's]",
        ),
    ] = None,
    start: Annotated[
        str | None,
        typer.Option(metavar="FILE", help=f"Weights to improve, or '{_SHIPPED}' for the expert's."),
    ] = None,
    seed: Seed = 1,
    components: Components = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> None:
    """Train weights for the expert by self-play."""

    def print_progress(point: list[float]) -> None:
        warn("{:.0f} games: {} points in self-play, {:+} against normal".format(*point))

    first = None
    if start is not None:
        first = weight_files.shipped() if start == _SHIPPED else weight_files.load(start)
    training = Training(out, reading.load(components), seed, games, variety, first)
    with start_workers(jobs or cores(), scheduler) as workers:
        try:
            show_progress("Self-play", training.run(workers, print_progress), training.games)
        except SchedulerLost as lost:
            raise Problem(Message("training_kept", problem=lost.text, folder=out)) from None
    print(printable(f"Weights: {out / 'weights.npz'}; learning curve: {out / 'curve.csv'}"))
