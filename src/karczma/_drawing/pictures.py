"""The whole table in one picture: as plain text, or as HTML for a notebook."""

from collections.abc import Iterable, Iterator, Sequence
from io import StringIO
from itertools import chain

from rich.console import Console, Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from karczma._drawing import board
from karczma._engine import describing, play
from karczma._engine.state import State
from karczma._engine.view_data import ViewData
from karczma._records.format import Player

_WIDTH = 96
# It sets no colours of its own, so it suits a light and a dark notebook.
_HTML = '<pre style="white-space: pre; overflow-x: auto; line-height: 1.3">{code}</pre>'


def text(state: State, players: Sequence[Player] = ()) -> str:
    """Draw what every player knows of the position, without colours."""
    lines = _printed(state, players).export_text().splitlines()
    return "\n".join(line.rstrip() for line in lines)


def html(state: State, players: Sequence[Player] = ()) -> str:
    """Draw what every player knows of the position, as HTML in which all text is escaped."""
    return _printed(state, players).export_html(code_format=_HTML, inline_styles=True)


def _printed(state: State, players: Sequence[Player]) -> Console:
    console = Console(
        file=StringIO(), record=True, width=_WIDTH, force_jupyter=False, legacy_windows=False
    )
    for part in _parts(state, board.seat_names(state, players)):
        console.print(part)
    return console


def _parts(state: State, names: list[str]) -> Iterator[RenderableType]:
    view, components = describing.describe(state, None), state.box.components
    yield Text(board.title(state))
    if view["to_move"] is None:
        yield board.result(state, names)
    else:
        phase = f", {view['phase']}" if view["round"] else ""
        yield _heading(f"{board.when(view)}{phase} | {names[view['to_move']]} to move")
        market = chain(board.market(view, components), board.next_round(view, components))
        yield _filled(chain(_decision(state, view), market))
    for number, seat in enumerate(view["seats"]):
        yield _heading(f"{names[number]} | {seat['score']} points")
        yield _filled(
            chain(board.tracks(view, seat, components), board.tavern(view, number, components))
        )


def _decision(state: State, view: ViewData) -> board.Rows:
    if question := view["question"]:
        yield "Question", f"{question['bonus']} (from {question['cause']})"
    yield "Legal moves", ", ".join(map(str, play.legal_moves(state)))


def _heading(words: str) -> RenderableType:
    return Group(Text(), Rule(Text(words, "bold"), align="left", style="cyan"))


def _filled(rows: Iterable[board.Row]) -> RenderableType:
    return board.grid((label, content) for label, content in rows if content)
