"""The cards, spaces, areas, sides and bonuses of a box, each with the moves that name it."""

from typing import Final, final

from mypy_extensions import i64

from karczma._engine.moves import Act

# Kinds of card. The first six are the tavern cards, in the order of `words.TAVERN_CARDS`.
BARD: Final = 0
BARBACK: Final = 1
DISHWASHER: Final = 2
SERVER: Final = 3
TABLE: Final = 4
BREWER: Final = 5
NOBLE: Final = 6
REGULAR: Final = 7
GUEST: Final = 8

# Areas, in the order of `words.AREAS`.
SAFE: Final = 0
STORAGE: Final = 1
BARREL: Final = 2
CASHBOX: Final = 3
MONK: Final = 4
DISHWASHER_AREA: Final = 5
SERVER_AREA: Final = 6
TABLE_AREA: Final = 7
BREWER_AREA: Final = 8
NO_AREA: Final = -1

# Kinds of bonus. Those from CHOICE on are questions.
THALERS: Final = 0
BEER: Final = 1
SCHNAPPS: Final = 2
MONASTERY: Final = 3
REPUTATION: Final = 4
CARD: Final = 5
COUNTER_GUEST: Final = 6
DIE: Final = 7
SIDE: Final = 8
UPGRADE_AREA: Final = 9
GUEST_SIGNS: Final = 10  # not printed: a recruited guest's tile, waiting for the guest's bonus
PLAN_CHANGED: Final = 11  # not printed: reputation owed, waiting for the die to be served
CHOICE: Final = 12
UPGRADE_ANY: Final = 13
REMOVE: Final = 14
EJECT: Final = 15
DISMISS: Final = 16
SIGNATURE: Final = 17

# More raises than any tavern can have.
NEVER: Final = 255


@final
class Bonus:
    def __init__(self, index: i64, kind: i64, value: i64, text: str, cause: str) -> None:
        self.index: Final = index  # its place among all the box's bonuses
        self.kind: Final = kind
        self.value: Final = value  # an amount, or the number of a card, area, side or column
        self.text: Final = text
        self.cause: Final = cause  # where it is printed, for the log
        self.options: Final[list[Bonus]] = []
        self.answers: Final[list[Act]] = []  # one for each option


@final
class Card:
    def __init__(self, number: i64, name: str, kind: i64, cost: i64, die: i64, vp: i64) -> None:
        self.number: Final = number
        self.name: Final = name
        self.kind: Final = kind
        self.cost: Final = cost
        self.die: Final = die
        self.vp: Final = vp
        self.bonuses: Final[list[Bonus]] = []
        self.column: i64 = 0  # of the guest book


@final
class Space:
    """Where a die can go. A patron's space has the number of the patron's card."""

    def __init__(self, number: i64, name: str, area: i64, needs: list[int]) -> None:
        self.number: Final = number
        self.name: Final = name
        self.area: Final = area
        self.takes_many: Final = area in (MONK, BREWER_AREA)
        self.thalers: Final[i64] = needs[0] if area == NO_AREA else 0
        # By face, like the lists of moves: the raises that it takes to lie here.
        self.raises: Final = bytes(
            [min([n - face for n in needs if n >= face], default=NEVER) for face in range(7)]
        )
        # By the raises at hand: the set of faces that can lie here.
        self.reach: Final = bytes(
            [sum([1 << i for i in range(6) if self.raises[i + 1] <= have]) for have in range(6)]
        )
        self.place: Final[list[Act]] = []
        self.place_any: Final[list[list[Act]]] = []  # by a set of faces
        self.serve: Final[list[Act]] = []
        self.move: Final[list[list[Act]]] = []  # by face, then by the space moved to


@final
class Area:
    def __init__(self, number: i64, name: str, gives: list[int], cost: i64, discount: i64) -> None:
        self.number: Final = number
        self.name: Final = name
        self.plain: Final[i64] = gives[0]
        self.upgraded: Final[i64] = gives[1]
        self.cost: Final = cost
        self.discount: Final = discount
        self.most_returned: Final[i64] = (cost + discount - 1) // discount if discount else 0
        self.card_kind: i64 = 0  # of the cards that can be returned
        self.upgrade: Final[list[Act]] = []  # by the number of cards returned


@final
class Side:
    def __init__(self, number: i64, name: str, cost: i64) -> None:
        self.number: Final = number
        self.name: Final = name
        self.cost: Final = cost
        self.bonuses: Final[list[Bonus]] = []


@final
class Track:
    """A loop of spaces. Index 0 is the last space, where a marker with no steps also stands."""

    def __init__(self, bonuses: list[Bonus | None], numbers: list[int | None]) -> None:
        self.length: Final[i64] = len(bonuses)
        self.bonuses: Final = bonuses[-1:] + bonuses[:-1]
        self.points: Final[list[int]] = [0]
        self.past_bonus: Final[list[int]] = [0]  # steps since the last bonus space
        for space in range(len(bonuses) - 1):
            number = numbers[space]
            self.points.append(self.points[-1] if number is None else number)
            self.past_bonus.append(0 if bonuses[space] is not None else self.past_bonus[-1] + 1)
