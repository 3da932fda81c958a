"""The commands that a member can send to a table. Sending one twice has the effect of sending it once."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field, RootModel
from typing_extensions import TypeAliasType

from karczma._checking import PLAIN, Strict, line_of
from karczma._components.schema import Face, HouseRules, Module, Words
from karczma._engine.foresight import AnswerPhase
from karczma._table.early.moves import IfChanged
from karczma._table.pace import Pace
from karczma._table.seating import STAND_IN, DraftOrder, Round

MOST_MOVES = 200  # in one command
LONGEST_CHAT = 300

SeatNumber = Annotated[int, Field(ge=0, le=3)]
Moves = Annotated[list[Words], Field(max_length=MOST_MOVES)]


class Steps(Strict):
    """Takes `back` moves back, and then plays `moves`, stopping after one that reveals a card or die.

    If any step is refused, none takes effect. `unasked` marks the moves that continue a
    Serve all after a question. They are undone together with the tap before them.
    """

    kind: Literal["steps"]
    back: Annotated[int, Field(ge=0, le=1000)] = 0
    moves: Moves = []
    unasked: bool = False


class CarryDie(Strict):
    """Moves a die from the space `origin` to `space`. None for either means the player's hand."""

    kind: Literal["carry"]
    face: Face
    origin: Words | None = None
    space: Words | None = None


class Undo(Strict):
    kind: Literal["undo"]


Action = TypeAliasType("Action", Annotated[Steps | CarryDie | Undo, Field(discriminator="kind")])


class Play(Strict):
    """An action in the game. It is refused unless `version` is that of the table, or of the early moves."""

    do: Literal["play"]
    version: int | Words
    action: Action


class SetIfChanged(Strict):
    """Says how the seat's early turn is to be played if the market changes."""

    do: Literal["if_changed"]
    seat: SeatNumber
    if_changed: IfChanged
    second_choice: Words | None


class SetDraftOrder(Strict):
    """Sets how the seat drafts in the player's absence. `faces` move to the front of the preferred order."""

    do: Literal["draft"]
    seat: SeatNumber
    draft: DraftOrder
    faces: Annotated[list[Face], Field(max_length=6)]


class AnswerAhead(Strict):
    """Answers in advance the question whose answers are `among`. A `move` of None withdraws the answer."""

    do: Literal["answer"]
    seat: SeatNumber
    round: Round
    phase: AnswerPhase
    among: Moves
    move: Words | None


class Confirmed(Strict):
    """A command that a player confirms. It is refused if the table's `stamp` is no longer `seen`."""

    seen: Words | None = None


class ChangeSeat(Confirmed):
    do: Literal["seat"]
    seat: SeatNumber
    to: Literal["bot", "person", "open"]
    level: Words = STAND_IN


class Leave(Confirmed):
    do: Literal["leave"]


class AnswerRematch(Strict):
    do: Literal["rematch"]
    accept: bool


class Resign(Confirmed):
    do: Literal["resign"]
    seat: SeatNumber


class VoteToAbandon(Confirmed):
    """Proposes or agrees to abandon the game. Disagreeing ends the proposal, also one's own."""

    do: Literal["abandon"]
    agree: bool


class ChangeOptions(Strict):
    """Sets the game's options in the waiting room. With `house_rules` of None, those stay as they are."""

    do: Literal["options"]
    module: Module
    house_rules: HouseRules | None = None
    hints: bool
    pace: Pace


class AddSeat(Strict):
    do: Literal["add_seat"]
    seat: SeatNumber


class RemoveSeat(Confirmed):
    do: Literal["remove_seat"]
    seat: SeatNumber


class AnswerClaim(Strict):
    """The answer to somebody who says that a seat, or a club's membership, is theirs."""

    do: Literal["claim"]
    number: Annotated[int, Field(ge=0)]
    id: Words
    approve: bool


class Say(Strict):
    """A chat message. The sender makes up a `key` for it, so that a retry does not add it twice."""

    do: Literal["say"]
    text: Annotated[str, line_of(LONGEST_CHAT), PLAIN]
    key: Annotated[str, Field(pattern=r"^[0-9a-z-]{1,100}$")] | None = None


SeatCommand = (
    ChangeSeat
    | Leave
    | AnswerRematch
    | AnswerClaim
    | Resign
    | VoteToAbandon
    | ChangeOptions
    | AddSeat
    | RemoveSeat
)
Command = Play | SetIfChanged | SetDraftOrder | AnswerAhead | SeatCommand | Say


class AnyCommand(RootModel[Annotated[Command, Field(discriminator="do")]]):
    model_config = ConfigDict(title="Command")
