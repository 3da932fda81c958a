"""What the terminal shows of the table, and when."""

from itertools import chain

from rich.console import Group, RenderableType
from rich.rule import Rule
from rich.text import Text

from karczma._access import players_of, state_of
from karczma._components.schema import ComponentSet
from karczma._drawing import board
from karczma._drawing.board import Row
from karczma._engine.parts import DICE_AREAS
from karczma._engine.view_data import SeatData, ViewData
from karczma._game import Game

_FACES = {area: " or ".join(map(str, rule.faces)) for area, rule in DICE_AREAS.items()}
_GAP = ("", "")

AREA_GIVES = {
    "safe": "thalers kept",
    "storage": "beer kept",
    "barrel": "beer for its die",
    "cashbox": "thalers for its die",
    "monk": f"steps for each {_FACES['monk']}",
    "dishwasher": "raises",
    "server": "extra dice",
    "table": "tables",
    "brewer": f"beer for each {_FACES['brewer']}",
}


def seat_names(game: Game) -> list[str]:
    return board.seat_names(state_of(game), players_of(game))


class Boards:
    """Draws a seat's whole board at first and when its turn begins, and otherwise only changes."""

    def __init__(self, components: ComponentSet, names: list[str]) -> None:
        self._components, self._names = components, names
        self._shown: dict[int, set[Row]] = {}
        self._turns: set[tuple[int, int]] = set()
        self._heading = ""

    def forget(self) -> None:
        self._shown.clear()

    def next(self, view: ViewData, seat: int) -> RenderableType:
        turn = (view["round"], seat)
        if view["turn"] and turn not in self._turns:
            self._turns.add(turn)
            self._shown.pop(seat, None)
        sections = self._sections(view, seat)
        before, self._shown[seat] = self._shown.get(seat), set(chain(*sections))
        if before is None:
            grid = board.grid(row for section in sections for row in (*section, _GAP))
        else:
            grid = board.grid(row for row in chain(*sections) if row not in before)
        heading = self._heading_for(view, seat)
        is_new, self._heading = before is None or heading != self._heading, heading
        return Group(Rule(Text(heading)), grid) if is_new else grid

    def _sections(self, view: ViewData, seat: int) -> list[list[Row]]:
        own, components = view["seats"][seat], self._components
        sections = (
            board.rivals(view, self._names),
            board.market(view, components),
            chain(board.next_round(view, components), board.tracks(view, own, components)),
            board.tavern(view, seat, components),
        )
        return [[(label, content) for label, content in rows if content] for rows in sections]

    def _heading_for(self, view: ViewData, seat: int) -> str:
        return f"{board.when(view)} | {self._names[seat]} | {view['seats'][seat]['score']} points"


def piles(seat: SeatData) -> dict[str, list[str]]:
    return {
        "laid out": seat["laid_out"],
        "deck top": seat["deck_top"],
        "deck unseen": seat["deck_unseen"],
        "discard": seat["discard"],
        "upgraded": seat["upgraded"],
        "sides": seat["sides"],
    }
