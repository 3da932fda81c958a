"""Bonuses, moves and events as data. The page treats a `text` as an id, and never parses it."""

from typing import Literal

from typing_extensions import TypeAliasType, TypedDict

from karczma._components.words import BareKind, CountedKind, NamingKind
from karczma._engine.parts import PlainCause


class CountedOption(TypedDict):
    kind: CountedKind
    amount: int


class NamingOption(TypedDict):
    kind: NamingKind
    name: str


class BareOption(TypedDict):
    kind: BareKind


BonusOption = TypeAliasType("BonusOption", CountedOption | NamingOption | BareOption)


class Bonus(TypedDict):
    """A bonus. Several options make it a choice, and none makes it an empty space."""

    text: str
    options: list[BonusOption]


class PlainMove(TypedDict):
    verb: Literal["keep", "redraw", "ready", "sing", "pray", "end", "skip"]
    text: str


class NumberedMove(TypedDict):
    """`number` is a start card, a number of nobles or a column, each counted from 1, or a drafted face."""

    verb: Literal["start", "nobles", "sign", "draft"]
    text: str
    number: int


class DieMove(TypedDict):
    verb: Literal["place", "serve"]
    text: str
    face: int
    space: str
    raises: int


class ShiftMove(TypedDict):
    verb: Literal["move"]
    text: str
    face: int
    origin: str
    space: str
    raises: int


class JuggleMove(TypedDict):
    verb: Literal["juggle"]
    text: str
    face: int
    to: int


class CardMove(TypedDict):
    verb: Literal["buy", "recruit", "remove", "dismiss", "encore"]
    text: str
    card: str


class UpgradeMove(TypedDict):
    verb: Literal["upgrade"]
    text: str
    area: str
    returned: int
    price: int


class TreatMove(TypedDict):
    verb: Literal["treat"]
    text: str
    side: str


class ChooseMove(TypedDict):
    verb: Literal["choose"]
    text: str
    option: BonusOption


Move = TypeAliasType(
    "Move",
    PlainMove
    | NumberedMove
    | DieMove
    | ShiftMove
    | JuggleMove
    | CardMove
    | UpgradeMove
    | TreatMove
    | ChooseMove,
)

CauseKind = Literal[PlainCause, "guest", "side"]


class Cause(TypedDict):
    """Why something happened. `name` is the guest or the entertainer's side, and otherwise empty."""

    kind: CauseKind
    name: str


# What moved in place of the seat's player: a bot, a standing order, a bot when the seat's clock ran out,
# or the quickest bot when the seat's own bot took too long.
MovedBy = Literal["bot", "order", "clock", "timeout"]


ItemList = Literal["upgraded", "sides", "deck_top", "deck_unseen", "laid_out"]


class NumberChange(TypedDict):
    """`amount` was added to one of the seat's numbers."""

    field: Literal[CountedKind, "counter_guests", "tables"]
    amount: int


class EntryChange(TypedDict):
    """`amount` was added to one entry of a list of numbers."""

    field: Literal["guest_book"]
    index: int
    amount: int


class ItemChange(TypedDict):
    """An item was added to a list. After the move, it is in the first of `added_to` that holds it."""

    item: str
    added_to: list[ItemList]
    taken_from: ItemList | None


Change = TypeAliasType("Change", NumberChange | EntryChange | ItemChange)


class MoveEvent(TypedDict):
    """A move. `moved_by` is None if the seat's own player made it."""

    kind: Literal["move"]
    seat: int
    move: Move
    moved_by: MovedBy | None


class NumberedEvent(TypedDict):
    """`number` is the new round, the rolled face, or a count of shuffled cards or white dice.

    At the beginning and the end of a turn, it is the seat's score.
    """

    kind: Literal["round", "roll", "shuffle", "draft_begins", "turn_begins", "turn_ends"]
    seat: int
    number: int


class CardEvent(TypedDict):
    kind: Literal["draw", "arrives"]
    seat: int
    card: str
    changes: list[Change]


class GainEvent(TypedDict):
    kind: Literal["gain"]
    seat: int
    option: BonusOption
    cause: Cause
    changes: list[Change]


class LossEvent(TypedDict):
    kind: Literal["lose"]
    seat: int
    option: CountedOption
    cause: Cause
    changes: list[Change]


class SignEvent(TypedDict):
    kind: Literal["sign"]
    seat: int
    column: int
    cause: Cause
    changes: list[Change]


class ForfeitEvent(TypedDict):
    kind: Literal["forfeit"]
    seat: int
    bonus: Bonus
    cause: Cause


GameEvent = TypeAliasType(
    "GameEvent",
    MoveEvent | NumberedEvent | CardEvent | GainEvent | LossEvent | SignEvent | ForfeitEvent,
)
