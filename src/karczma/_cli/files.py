"""`karczma replay` and `karczma components`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from karczma._access import state_of
from karczma._cli import narration, screen
from karczma._cli.common import console
from karczma._components import house_rules, reading, trust, writing
from karczma._drawing import board
from karczma._game import Game
from karczma._table import review

components = typer.Typer(help="Export or check a component set.", no_args_is_help=True)


def replay(
    file: Annotated[Path, typer.Argument(help="A saved game.")],
    quiet: Annotated[bool, typer.Option("--quiet", help="Show only where it ended.")] = False,
) -> None:
    """Check a saved game, and show it move by move."""
    game, out = Game.load(file), console()
    names = screen.seat_names(game)
    out.print(board.title(state_of(game)))
    if not quiet:
        log, _ = review.events_of(game)
        events = [event for entry in log for event in entry]
        for line in narration.lines(events, names):
            out.print(line)
    if game.to_move is not None:
        out.print(f"Unfinished: round {game.round}, {names[game.to_move]} to move.")
    out.print(board.result(state_of(game), names))


@components.command()
def export(
    house_rule: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="Apply a house rule or a twist. Repeat it for several."),
    ] = None,
) -> None:
    """Print the shipped set, with its comments."""
    rules = [house_rules.named(name) for name in house_rule or []]
    edited = house_rules.apply(reading.shipped(), rules)
    sys.stdout.buffer.write(writing.to_toml(edited).encode())
    sys.stdout.flush()


@components.command()
def check(file: Annotated[Path, typer.Argument(help="A component set.")]) -> None:
    """Check an edited set."""
    checked = reading.load(file)
    guests = sum(guest.count for guest in checked.guests.values())
    console().print(
        f'The set "{checked.name}" can be played: {guests} guest cards of {len(checked.guests)} kinds, '
        f"and {len(trust.unconfirmed(checked))} unconfirmed values.",
        soft_wrap=True,
    )
