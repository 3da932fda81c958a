"""`Move` is the public move, a value with a text. `Act` is the engine's own subclass of it."""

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

CODE_SIZE: Final = 3  # bytes; the largest set has more than 65,536 moves


class _MoveHelp:
    """Holds the docstrings of a compiled `Move`: see `karczma._docstrings`."""


class Move(_MoveHelp):
    """A move. `str(move)` is its notation, and it equals any move or string with that notation.

    A field that the move does not name is None.
    """

    def __init__(self, text: str) -> None:
        self._text: Final = text
        self._fields: Fields | None = None  # read from the text when first asked for

    @property
    def verb(self) -> str:
        """The first word of the move."""
        return self._parsed().verb

    @property
    def face(self) -> int | None:
        """The face of the die that it drafts, places, serves, moves or juggles."""
        return self._parsed().face

    @property
    def space(self) -> str | None:
        """The space where the die is placed or served."""
        return self._parsed().space

    @property
    def origin(self) -> str | None:
        """The space that a moved die leaves."""
        return self._parsed().origin

    @property
    def to(self) -> int | None:
        """The face that a juggled die is turned to."""
        return self._parsed().to

    @property
    def card(self) -> str | None:
        """The card that it gains, removes or puts back."""
        return self._parsed().card

    @property
    def area(self) -> str | None:
        """The area that it upgrades."""
        return self._parsed().area

    @property
    def side(self) -> str | None:
        """The entertainer's side that it uses or gains."""
        return self._parsed().side

    @property
    def count(self) -> int | None:
        """The nobles invited, the cards returned for an upgrade, or the amount chosen."""
        return self._parsed().amount

    @property
    def number(self) -> int | None:
        """The number of the start card or of the guest book's column, counting from 1."""
        return self._parsed().number

    @property
    def option(self) -> str | None:
        """The bonus that it chooses."""
        return self._parsed().option

    def _parsed(self) -> Fields:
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
    """A move of one box, with its parts stored as numbers so that the engine need not parse it."""

    def __init__(self, text: str, index: i64, kind: Verb, item: i64, pips: i64, extra: i64) -> None:
        super().__init__(text)
        self.index: Final = index  # its place among all the box's moves
        self.code: Final = int(max(index, 0)).to_bytes(CODE_SIZE, "big")  # for the move log
        self.kind: Final = kind
        self.item: Final = item  # the card, space, area, side, column or number that it names
        self.pips: Final = pips  # the face of its die, or 0
        self.extra: Final = extra  # the second space or face, or the number of cards returned


def by_faces(moves: list[Act]) -> list[list[Act]]:
    """Given a move for each face, return the moves for every set of faces (see `tally.present`)."""
    return [
        [moves[face] for face in range(1, 7) if faces >> (face - 1) & 1] for faces in range(1 << 6)
    ]
