"""`karczma challenge`."""

from pathlib import Path
from typing import Annotated

import typer

from karczma import _files
from karczma._table.challenges import conditions
from karczma._table.challenges import format as challenge_format
from karczma._texts import DEFAULT_LANGUAGE, printable

challenge = typer.Typer(help="Check a challenge of your own.", no_args_is_help=True)


@challenge.command()
def check(file: Annotated[Path, typer.Argument(help="A challenge.")]) -> None:
    """Check a challenge's file, and show where it begins and what its stars need."""
    with _files.naming(file):
        checked, game = challenge_format.parse(_files.read(file, challenge_format.MAX_KB))
    title = checked.title.get(DEFAULT_LANGUAGE) or next(iter(checked.title.values()))
    print(
        f'The challenge "{printable(title)}" can be played: Module {game.module} from round '
        f"{max(game.round, 1)}, in seat {checked.seat} against {', '.join(checked.rivals)}."
    )
    for number, star in enumerate(checked.stars, 1):
        needs = "; ".join(conditions.parse(text).in_words().say() for text in star)
        print(f"Star {number}: {needs}")
