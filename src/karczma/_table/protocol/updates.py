"""The types of what a member or a spectator is sent about a table."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from karczma._components.schema import HouseRule
from karczma._engine.foresight import AnswerPhase
from karczma._engine.view_data import ViewData
from karczma._table.early.moves import IfChanged
from karczma._table.pace import Pace
from karczma._table.protocol.aids import Aids
from karczma._table.protocol.challenges import GoalStatus
from karczma._table.protocol.early import Stopped
from karczma._table.protocol.pieces import Bonus, Cause, GameEvent, Move
from karczma._table.protocol.positions import Position
from karczma._table.protocol.sets import SetDescription, Tracks
from karczma._table.scenarios import Scenario
from karczma._table.seating import Orders
from karczma._texts import TextData


class PublicEarly(TypedDict):
    decision: str
    moves: list[str]
    legal: list[str]
    stops_at: NotRequired[int]  # the index of the first move that no longer holds, if there is one


class PublicState(TypedDict):
    """The state that the documented routes answer with. Its keys are promised in docs/http.md."""

    version: int
    finished: bool
    to_move: int | None
    legal: list[str]
    scores: list[int]
    view: ViewData
    resigned: list[int]
    abandon_votes: list[int]  # the seats whose players agree to abandon the game
    abandoned: bool
    early: PublicEarly | None


class OpenQuestion(TypedDict):
    bonus: Bonus
    cause: Cause


class Decision(TypedDict):
    legal: list[Move]
    question: OpenQuestion | None
    aids: Aids
    stopped: Stopped | None


class AskedInfo(TypedDict):
    """A person who has been asked to take an open seat in a rematch."""

    name: str | None
    declined: bool
    me: bool


class PlayerInfo(TypedDict):
    """What the page is told about who plays a seat."""

    name: str | None
    person: bool  # also while a bot plays for them
    bot: str | None
    bot_played: bool
    open: bool
    mine: bool
    connected: bool
    host: bool
    resigned: bool
    votes_to_abandon: bool | None  # None if the seat has no vote
    asked: AskedInfo | None


class ChatMessage(TypedDict):
    number: int
    # The sender's seat and name at that time. Both are None in a stored message of a host without a seat,
    # and the seat is None once it has been removed.
    seat: int | None
    name: str | None
    text: str
    key: NotRequired[str | None]
    # Such a message has no text. It tells that the host gave the seat a new link.
    is_new_link: NotRequired[bool]


class Claim(TypedDict):
    """Somebody's request for the seat, or the club's membership, that has this number."""

    number: int
    id: str


class ComingQuestion(TypedDict):
    seat: int
    round: int
    phase: AnswerPhase
    moves: list[Move]


class OwnOrders(TypedDict):
    seat: int
    orders: Orders
    face_order: list[int]  # all six faces, in the order in which they would be drafted


class Early(TypedDict):
    """A decision that the member can make, or has made, before the seat's turn comes."""

    seat: int
    version: str  # an action names this in place of the table's version
    view: Position  # with the moves played, up to the one that completes the decision
    log: list[list[GameEvent]]  # the events of each of those moves
    decision: Decision | None  # None once it is complete
    closing: Move | None  # the move that completes it
    can_undo: bool
    if_changed: IfChanged
    second_choice: str | None
    second_choices: list[str]  # the other guests with whom the whole turn could be played


# The table waits for an `awaited` seat now, and will for one that is `deciding` early, unless it is `done`.
SeatStatus = Literal["awaited", "deciding", "done", "idle"]


class TiedSeat(TypedDict):
    """A seat that is tied for the most points. `kept` is the amount of goods that breaks the tie."""

    seat: int
    kept: int


class SeatOptions(TypedDict):
    """The changes to one seat that this member may make."""

    bot_in: float | None  # the seconds until a bot may be seated there; None if it may not
    can_change_bot: bool  # a bot has the seat, and another can replace it
    can_take_back: bool
    can_resign: bool
    can_open: bool
    can_get_link: bool  # the host or the server's owner can give the seat to a new token
    is_guests: bool  # opening it removes a guest, and replaces the invitation


class Arranging(TypedDict):
    """What the host may change in the waiting room, besides the hints and the pace."""

    may_deal: bool  # the module and the house rules can change
    fixed_rules: list[HouseRule]  # those that came with the set, and cannot be taken out
    may_add_seat: bool
    removable: list[int]


class CommonPart(TypedDict):
    """The part of an update that is the same for every member and spectator."""

    version: int
    finished: bool
    to_move: int | None  # None also while a seat is open
    view: Position
    revision: int  # it leaves out every member's private changes
    length: int
    # The events of each move from number `new_events_from` on, added since `previous_revision`.
    new_events: list[list[GameEvent]]
    new_events_from: int
    previous_revision: int | None
    statuses: list[SeatStatus]
    seconds_left: list[float | None]  # on each seat's clock
    goal: GoalStatus | None  # only in a challenge
    places: list[int]  # each seat's, from 1, once the game is over
    tie: list[TiedSeat]


class SeatingPart(TypedDict):
    """The part of an update that says who is at the table. Hardly any move changes it."""

    players: list[PlayerInfo]
    stamp: str  # a confirmed command names it, as `seen`
    deal: int  # when it changes, so does the `Layout`
    abandoned: bool
    member: bool
    unseated: bool  # this browser had a seat, and has lost it
    host: bool
    online: bool
    hints: bool
    pace: Pace
    known_deal: bool
    hinted: bool  # this member has had a hint
    scenario: Scenario | None
    rematch: str | None
    may_chat: bool
    may_invite: bool  # this member has the invitation, and it would get a newcomer a seat
    orders: list[OwnOrders]  # the standing orders of this member's seats, at an online table


class OwnPart(TypedDict):
    """The part of an update that says what this member can do now."""

    own_changes: int  # the number of this member's private changes
    seat_options: list[SeatOptions]
    arranging: Arranging | None
    may_vote: bool
    home_seat: int  # whose tavern the page shows between turns
    record_open: bool
    has_score_to_beat: bool  # this member can send a "Beat my score" link
    chat: list[ChatMessage]
    claims: list[Claim]  # for the host to answer
    undo_seat: int | None  # the seat whose action an undo would reverse
    decision: Decision | None  # None unless it is this member's move


class Update(CommonPart, SeatingPart, OwnPart):
    """Everything that the page needs to draw a table for one member or a spectator."""

    early: Early | None


class Layout(Tracks):
    """The facts about a game that last as long as its deal, such as its set and its tracks."""

    deal: int
    description: SetDescription
    shipped_set: bool  # it is the shipped set, apart from any house rules
    season: str
    score_parts: list[str]
    patron_pays: dict[str, int]  # the thalers for a die, by card
    # For each seat, the other seats in the order in which their coasters reach it.
    coaster_holders: list[list[int]]


class FullLog(TypedDict):
    """The events of the set-up and then of each move, and the scores after each round."""

    revision: int
    log: list[list[GameEvent]]
    scores: list[list[int]]


class Failure(TypedDict):
    """An error. `_text` is for the page to translate, and `_code` is the key of the innermost cause."""

    detail: str
    _text: TextData
    _code: str
