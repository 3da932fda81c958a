"""Options and output that several commands share."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from platformdirs import user_data_path

from karczma._texts import printable

if TYPE_CHECKING:  # rich is imported late, to keep `karczma --help` quick
    from rich.console import Console

BOT_HELP = "A bot is named as level4, expert@1200, mine.py or mine.py:Class@key=value."
Components = Annotated[
    Path | None, typer.Option(metavar="FILE", help="A component set, in place of the shipped one.")
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="KARCZMA_DATABASE",
        help="sqlite:///FILE or postgres://USER@HOST/NAME. [default: SQLite in your data folder]",
    ),
]
Module = Annotated[
    int, typer.Option(metavar="N", min=1, max=5, help="Each module includes those below it.")
]


def console(stderr: bool = False) -> "Console":
    """Return a console with markup off, so that a user's text is printed as it is."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr)


def data_folder() -> Path:
    return user_data_path("karczma", appauthor=False, ensure_exists=True)


def default_database() -> str:
    from karczma._server.storage.database import url_of_file

    return url_of_file(data_folder() / "karczma.sqlite3")


def show_progress(title: str, done: Iterable[int], total: int) -> None:
    """Show a progress bar until `done` ends. Without a terminal, print a line every 10%."""
    from rich.progress import MofNCompleteColumn, Progress

    screen, shown = console(stderr=True), 0
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=screen, redirect_stdout=False) as progress:
        task = progress.add_task(title, total=total)
        for count in done:
            progress.update(task, completed=count)
            if not screen.is_terminal and shown < 10 * count // total < 10:
                shown = 10 * count // total
                warn(f"{title} {count}/{total}")
