"""The cards, spaces, areas, sides and bonuses of a box, each with the moves that name it."""

from typing import Final, Literal, NamedTuple, NewType, final, get_args

from mypy_extensions import i64

from karczma._components.words import AREAS, TAVERN_CARDS, EffectKind, QuestionKind
from karczma._engine.catalogue import MovesOfADie
from karczma._engine.moves import Act

# The slot of each tavern card in a tally.
BARD: Final[i64] = TAVERN_CARDS.index("bard")
BARBACK: Final[i64] = TAVERN_CARDS.index("barback")
DISHWASHER: Final[i64] = TAVERN_CARDS.index("dishwasher")
SERVER: Final[i64] = TAVERN_CARDS.index("server")
TABLE: Final[i64] = TAVERN_CARDS.index("table")
BREWER: Final[i64] = TAVERN_CARDS.index("brewer")

# The number of each area.
SAFE: Final[i64] = AREAS.index("safe")
STORAGE: Final[i64] = AREAS.index("storage")
BARREL: Final[i64] = AREAS.index("barrel")
CASHBOX: Final[i64] = AREAS.index("cashbox")
MONK: Final[i64] = AREAS.index("monk")
DISHWASHER_AREA: Final[i64] = AREAS.index("dishwasher")
SERVER_AREA: Final[i64] = AREAS.index("server")
TABLE_AREA: Final[i64] = AREAS.index("table")
BREWER_AREA: Final[i64] = AREAS.index("brewer")
NO_AREA: Final = -1

FACES: Final = (1, 2, 3, 4, 5, 6)
MOST_RAISES: Final = 5  # from a 1 to a 6
NEVER: Final = 255  # more raises than any tavern can have

Payout = Literal["thalers", "beer", "monastery"]
# Cards and spaces share one numbering, so an area that takes dice has a placeholder card.
CardKind = Literal["tavern_card", "noble", "regular", "guest", "area"]

# Two bonuses are internal. `guest_signs` places a recruited guest's tile after the guest's bonus.
# `plan_changed` pays the reputation for a change of plan after the die is served.
Effect = Literal[EffectKind, "guest_signs", "plan_changed"]
Question = Literal[QuestionKind, "choice"]
BonusKind = Literal[Effect, Question]
_QUESTIONS: Final = get_args(Question)

PlainCause = Literal[
    # Where a bonus is printed.
    "start", "round", "monastery", "reputation", "book", "row",
    # What the seat did.
    "serve", "plan", "barback", "bard", "pray", "buy", "recruit", "upgrade", "excess",
]  # fmt: skip
NamedCause = NewType("NamedCause", str)  # `guest miller` or `side tips`
Cause = PlainCause | NamedCause | Literal[""]


class DiceRule(NamedTuple):
    """Which faces a space takes, what it pays, and whether it takes more than one die."""

    faces: tuple[int, ...]
    payout: Payout
    takes_many: bool


DICE_AREAS: Final = {
    "cashbox": DiceRule(FACES, "thalers", takes_many=False),
    "barrel": DiceRule(FACES, "beer", takes_many=False),
    "brewer": DiceRule((1, 6), "beer", takes_many=True),
    "monk": DiceRule((5,), "monastery", takes_many=True),
}


def patron_rule(die: int) -> DiceRule:
    return DiceRule((die,), "thalers", takes_many=False)


@final
class Bonus:
    def __init__(self, index: i64, kind: BonusKind, value: i64, text: str, cause: Cause) -> None:
        self.index: Final = index  # its place among all the box's bonuses
        self.kind: Final = kind
        self.is_question: Final = kind in _QUESTIONS
        self.value: Final = value  # an amount, or the number of a card, area, side or column
        self.text: Final = text
        self.cause: Final = cause  # where it is printed, for the log
        self.options: Final[list[Bonus]] = []
        self.answers: Final[list[Act]] = []  # one for each option


@final
class Card:
    def __init__(
        self, number: i64, name: str, kind: CardKind, cost: i64, die: i64, vp: i64
    ) -> None:
        self.number: Final = number
        self.name: Final = name
        self.kind: Final = kind
        self.is_tavern_card: Final = kind == "tavern_card"
        self.is_noble: Final = kind == "noble"
        self.is_regular_or_guest: Final = kind in ("regular", "guest")
        self.slot: Final[i64] = TAVERN_CARDS.index(name) if kind == "tavern_card" else 0
        self.cost: Final = cost
        self.die: Final = die
        self.vp: Final = vp
        self.bonuses: Final[list[Bonus]] = []
        self.column: i64 = 0  # where its signature goes in the guest book


@final
class Space:
    """A place for a die. A patron's space has the same number as the patron's card."""

    def __init__(self, number: i64, name: str, area: i64, rule: DiceRule) -> None:
        self.number: Final = number
        self.name: Final = name
        self.area: Final = area
        self.payout: Final = rule.payout
        self.takes_many: Final = rule.takes_many
        self.takes_any_face: Final = rule.faces == FACES
        self.thalers: Final[i64] = rule.faces[0] if area == NO_AREA else 0
        # Indexed by face, like the lists of moves: the raises that a die needs to go here.
        raises = bytes([_raises_needed(face, rule) for face in (0, *FACES)])
        self.raises: Final = raises
        # Indexed by the number of raises available: the set of faces that can go here.
        self.reach: Final = bytes([_reach(raises, have) for have in range(MOST_RAISES + 1)])
        self.place: Final[list[Act]] = []
        self.place_any: Final[list[list[Act]]] = []  # by a set of faces
        self.serve: Final[list[Act]] = []
        self.move: Final[list[MovesOfADie]] = []  # by face


def _raises_needed(face: int, rule: DiceRule) -> int:
    return min([needed - face for needed in rule.faces if needed >= face], default=NEVER)


def _reach(raises: bytes, have: int) -> int:
    """Return the faces that fit with `have` raises, as a bit set like that of `tally.present`."""
    return sum([1 << (face - 1) for face in FACES if raises[face] <= have])


@final
class Area:
    """A part of the tavern board that can be upgraded. It gives `plain` before, and `upgraded` after."""

    def __init__(self, number: i64, name: str, gives: list[int], cost: i64, discount: i64) -> None:
        self.number: Final = number
        self.name: Final = name
        self.plain: Final[i64] = gives[0]
        self.upgraded: Final[i64] = gives[1]
        self.cost: Final = cost
        self.discount: Final = discount
        self.most_returned: Final[i64] = (cost + discount - 1) // discount if discount else 0
        # The tally slot of the tavern card that can be returned for the discount.
        self.card_slot: Final[i64] = TAVERN_CARDS.index(name) if discount else 0
        self.upgrade: Final[list[Act]] = []  # by the number of cards returned


@final
class Side:
    """One side of an entertainer tile, which a seat can use by paying schnapps."""

    def __init__(self, number: i64, name: str, cost: i64) -> None:
        self.number: Final = number
        self.name: Final = name
        self.cost: Final = cost
        self.bonuses: Final[list[Bonus]] = []


@final
class Track:
    """A loop of spaces. Index 0 is the last printed space, which is also where the marker starts."""

    def __init__(self, bonuses: list[list[Bonus]], numbers: list[int | None]) -> None:
        self.length: Final[i64] = len(bonuses)
        self.bonuses: Final = bonuses[-1:] + bonuses[:-1]
        self.points: Final[list[int]] = [0]
        self.past_bonus: Final[list[int]] = [0]  # steps since the last bonus space
        for space in range(len(bonuses) - 1):
            number = numbers[space]
            self.points.append(self.points[-1] if number is None else number)
            self.past_bonus.append(0 if bonuses[space] else self.past_bonus[-1] + 1)
