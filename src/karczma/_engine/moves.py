"""Moves are values with a text. The engine's own also carry that text as numbers."""

from typing import Final, Literal, final

from mypy_extensions import i64

Verb = Literal[
    # The moves of a turn. `juggle` is spelled `treat juggle`.
    "place", "juggle", "ready", "serve", "move", "sing", "pray",
    "buy", "upgrade", "recruit", "nobles", "treat", "end",
    # The moves between turns. `encore` is spelled `treat encore`.
    "start", "keep", "redraw", "draft", "encore",
    # The answers to a bonus. `skip` also declines an encore.
    "choose", "remove", "dismiss", "sign", "skip",
]  # fmt: skip

CODE_SIZE: Final = 3  # bytes: the largest set has more moves than two can number


class Move:
    """A move. `str(move)` is its notation, and it equals any move or string with the same."""

    def __init__(self, text: str) -> None:
        self._text: Final = text

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Move({self._text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (Move, str)) and self._text == str(other)

    def __hash__(self) -> int:
        return hash(self._text)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return Move, (self._text,)


@final
class Act(Move):
    """A move of one box, ready to be carried out without parsing."""

    def __init__(self, text: str, index: i64, verb: Verb, item: i64, face: i64, extra: i64) -> None:
        super().__init__(text)
        self.index: Final = index  # its place among all the box's moves
        self.code: Final = int(max(index, 0)).to_bytes(CODE_SIZE, "big")  # as it stands in a log
        self.verb: Final = verb
        self.item: Final = item  # the card, space, area, side, column or number that it names
        self.face: Final = face
        self.extra: Final = extra  # the second space or face, or the number of cards returned


def by_faces(moves: list[Act]) -> list[list[Act]]:
    """From a move for each face, the list of moves for each set of faces (see `tally.present`)."""
    return [
        [moves[face] for face in range(1, 7) if faces >> (face - 1) & 1] for faces in range(1 << 6)
    ]


@final
class Catalogue:
    """Makes each move once, and finds it again by its text or index."""

    def __init__(self) -> None:
        self.all: Final[list[Act]] = []
        self.by_text: Final[dict[str, Act]] = {}

    def make(self, text: str, verb: Verb, item: i64 = 0, face: i64 = 0, extra: i64 = 0) -> Act:
        if text not in self.by_text:
            self.by_text[text] = Act(text, len(self.all), verb, item, face, extra)
            self.all.append(self.by_text[text])
        return self.by_text[text]
