"""One decision, tried on a table of its own. Early moves, puzzles and second tries are attempts."""

from collections.abc import Callable, Iterable

from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._errors import IllegalMove
from karczma._game import Game
from karczma._records import history
from karczma._table import actions
from karczma._table.protocol.commands import Action, Undo
from karczma._table.seating import Seating
from karczma._table.table import Table
from karczma._texts import Text


class Attempt(Table):
    """A table that stops at the end of one decision.

    The move that completes the decision is kept as `closing`, and not played: it could reveal a card,
    or pass to another seat.
    """

    def __init__(
        self, game: Game, seating: Seating, completes: Callable[[State, Act], bool]
    ) -> None:
        super().__init__(game, seating)
        self.closing: Act | None = None
        self._completes = completes

    def play(self, moves: Iterable[Act | str]) -> None:
        for text in moves:
            if self.closing is not None:
                raise IllegalMove(Text("after_the_end", move=str(text), last=str(self.closing)))
            move = history.legal_move(self.state, str(text))
            if self._completes(self.state, move):
                self.closing = move
            else:
                super().play([move])

    def act(self, member: int, action: Action) -> None:
        """Apply one tap, and the forced moves that follow it. An undo takes `closing` back first."""
        if self.closing is not None and isinstance(action, Undo):
            self.closing = None
            return
        actions.apply(self, member, action)
        while self.closing is None and (forced := actions.unasked_move(self)):
            if self._completes(self.state, forced):
                break
            actions.play_unasked(self, forced)
