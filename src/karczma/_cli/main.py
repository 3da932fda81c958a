"""The commands, and the one place where bad input becomes a message and exit code 2."""

import atexit
import gc
import importlib
import io
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from karczma._cli import challenges, coaching, files, games, join, lab, launcher, play, serve
from karczma._cli.common import warn
from karczma._errors import MissingExtra, Problem
from karczma._game import COMPILED

app = typer.Typer(
    help="Karczma: an unofficial edition of the board game The Taverns of Tiefenthal.\n\n"
    "With no command, it opens the table in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    play.play,
    serve.serve,
    join.join,
    files.replay,
    coaching.analyse,
    lab.simulate,
    lab.balance,
    lab.train,
):
    app.command()(command)
app.add_typer(files.components, name="components")
app.add_typer(challenges.challenge, name="challenge")
app.add_typer(games.games, name="games")


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    if show_version:
        print(
            f"karczma {version('karczma')} ({'compiled' if COMPILED else 'slower, plain'} engine)"
        )
        raise typer.Exit
    if not COMPILED:
        warn("This is the slower engine: it was installed without being compiled (see the README).")
        warn("At a table, the expert and the coach therefore think less.")
    if context.invoked_subcommand is None:
        serve.open_in_browser()


def _run_with_extras(installed: tuple[str, ...] = ()) -> None:
    """Run the command, and again after installing a missing extra.

    This is safe because a command checks for its extras before it does anything.
    """
    try:
        app(prog_name="karczma")
    except MissingExtra as missing:
        if missing.extra in installed or not launcher.install(missing.extra):
            raise
        importlib.invalidate_caches()
        _run_with_extras((*installed, missing.extra))


def run() -> None:
    atexit.register(gc.freeze)  # otherwise Python exits slowly, collecting all that was imported
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        _run_with_extras()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except Problem as error:
        warn(f"karczma: {error}")
        sys.exit(2)
    except OSError as error:
        warn(
            f"karczma: {error.filename}: {error.strerror}"
            if error.filename
            else f"karczma: {error}"
        )
        sys.exit(2)
