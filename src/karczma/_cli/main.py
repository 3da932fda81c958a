"""The commands, and the one place where bad input becomes a message and exit code 2."""

import atexit
import gc
import importlib
import io
import os
import sys
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from karczma._cli import launcher
from karczma._cli.common import warn
from karczma._errors import MissingExtra, Problem

# Each command's module, which defines it under the command's name, and its line in the help.
COMMANDS = {
    "play": ("play", "Play in the terminal."),
    "serve": ("serve", "Run the server alone."),
    "join": ("join", "Seat a bot at a table in the browser."),
    "replay": ("files", "Check a saved game, and show it move by move."),
    "analyse": ("coaching", "Show a game's story, its lesson and its mistakes."),
    "simulate": ("lab", "Play a tournament between bots."),
    "balance": ("lab", "Write a report on a component set or a house rule."),
    "train": ("lab", "Train weights for the expert by self-play."),
    "components": ("files", "Export or check a component set."),
    "challenge": ("challenges", "Check a challenge of your own."),
    "games": ("games", "List a server's games, back them up, or remove old ones."),
}


class _LazyGroup(TyperGroup):
    """Lists all commands, but imports only the one that is run."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        for name, (_, summary) in COMMANDS.items():
            self.add_command(TyperCommand(name, short_help=summary))

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, _, rest = super().resolve_command(ctx, args)
        assert name is not None
        defined = getattr(importlib.import_module(f"karczma._cli.{COMMANDS[name][0]}"), name)
        holder = typer.Typer(rich_markup_mode=None)
        if isinstance(defined, typer.Typer):
            holder.add_typer(defined, name=name)
        else:
            holder.command(name)(defined)
        return name, typer.main.get_group(holder).commands[name], rest


app = typer.Typer(
    cls=_LazyGroup,
    help="Karczma: an unofficial edition of the board game The Taverns of Tiefenthal.\n\n"
    "With no command, it opens the table in your browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    show_version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    from importlib.metadata import version

    from karczma._game import COMPILED

    if show_version:
        print(
            f"karczma {version('karczma')} ({'compiled' if COMPILED else 'slower, plain'} engine)"
        )
        raise typer.Exit
    if not COMPILED:
        warn("This is the slower engine: it was installed without being compiled (see the README).")
        warn("At a table, the expert and the coach therefore think less.")
    if context.invoked_subcommand is None:
        from karczma._cli.serve import open_in_browser

        open_in_browser()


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
