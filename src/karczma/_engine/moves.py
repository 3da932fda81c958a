"""Moves are values with a text. The engine's own also carry that text as numbers."""

from typing import Final, Literal, final

from mypy_extensions import i64

from karczma._engine.move_fields import Fields, fields_of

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
    """A move. `str(move)` is its notation, and it equals any move or string with the same.

    A field that the move does not name is None.
    """

    def __init__(self, text: str) -> None:
        self._text: Final = text
        self._fields: Fields | None = None  # read from the text when first asked for

    @property
    def verb(self) -> str:
        """Its first word."""
        return self._named().verb

    @property
    def face(self) -> int | None:
        """Of the die that it drafts, places, serves, moves or juggles."""
        return self._named().face

    @property
    def space(self) -> str | None:
        """Where the die goes, or is served."""
        return self._named().space

    @property
    def origin(self) -> str | None:
        """The space that a moved die leaves."""
        return self._named().origin

    @property
    def to(self) -> int | None:
        """The face that a juggled die is turned to."""
        return self._named().to

    @property
    def card(self) -> str | None:
        """The card that it gains, removes or puts back."""
        return self._named().card

    @property
    def area(self) -> str | None:
        """The area that it upgrades."""
        return self._named().area

    @property
    def side(self) -> str | None:
        """The entertainer's side that it uses or gains."""
        return self._named().side

    @property
    def count(self) -> int | None:
        """The nobles invited, the cards returned for an upgrade, or the amount chosen."""
        return self._named().amount

    @property
    def number(self) -> int | None:
        """Of the start card, or of the guest book's column, from 1."""
        return self._named().number

    @property
    def option(self) -> str | None:
        """The bonus that it chooses."""
        return self._named().option

    def _named(self) -> Fields:
        if self._fields is None:
            self._fields = fields_of(self._text)
        return self._fields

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

    def __init__(self, text: str, index: i64, kind: Verb, item: i64, pips: i64, extra: i64) -> None:
        super().__init__(text)
        self.index: Final = index  # its place among all the box's moves
        self.code: Final = int(max(index, 0)).to_bytes(CODE_SIZE, "big")  # as it stands in a log
        self.kind: Final = kind
        self.item: Final = item  # the card, space, area, side, column or number that it names
        self.pips: Final = pips  # the face of its die, or 0
        self.extra: Final = extra  # the second space or face, or the number of cards returned


def by_faces(moves: list[Act]) -> list[list[Act]]:
    """From a move for each face, the list of moves for each set of faces (see `tally.present`)."""
    return [
        [moves[face] for face in range(1, 7) if faces >> (face - 1) & 1] for faces in range(1 << 6)
    ]
