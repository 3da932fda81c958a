"""The types for creating, joining and listing tables. docs/http.md describes `NewGame` and `Join`."""

from typing import Annotated, Literal, NotRequired

from pydantic import Field
from typing_extensions import TypedDict

from karczma._checking import Strict, line_of
from karczma._components.schema import HouseRules, Module, Words
from karczma._table.pace import DEFAULT_PACE, Pace
from karczma._table.protocol.commands import SeatNumber
from karczma._table.protocol.links import ScoreMark
from karczma._table.protocol.updates import PlayerInfo
from karczma._table.scenarios import Scenario

ID_PATTERN = "[0-9a-f]{20}"
MOST_LISTED = 500  # in one request
_LONGEST_LINK = 400

ResultMark = Literal[ScoreMark, "own_rules", "lesson", "resigned"]


class NewSeat(Strict):
    name: str | None = None
    bot: Words | None = None
    open: bool = False


class NewGame(Strict):
    module: Module
    seats: Annotated[list[NewSeat], Field(min_length=2, max_length=4)]
    components: str | None = None
    house_rules: HouseRules = []
    hints: bool = False
    pace: Pace = DEFAULT_PACE


class Ticket(TypedDict):
    """A table's id, and the token for playing at it."""

    id: str
    token: str


class HostTicket(Ticket):
    invite: str


class Invitation(Strict):
    invite: str


class Join(Strict):
    invite: str
    name: str
    # A secret that the client makes up. A retry with it gets the same seat and token.
    key: Annotated[str, Field(min_length=16, max_length=100)] | None = None


class Joined(TypedDict):
    token: str
    seat: int


class Hello(Strict):
    """A socket's first message. It carries the token, which in a URL would end up in a proxy's log."""

    token: str | None = None
    hidden: bool = False  # the page is not on screen; each later message updates this


class Again(Strict):
    """Asks for a new game with the same deal, from after `at` moves, or by default for a rematch."""

    at: Annotated[int, Field(ge=0)] | None = None


class GameDetails(Strict):
    """What an export keeps of a table besides its saved game. It is part of a stored format."""

    moved: Annotated[float, Field(ge=0)]
    occasion: Scenario | None
    known_deal: bool
    hinted: bool
    bot_played: Annotated[list[SeatNumber], Field(max_length=4)]
    friends: Annotated[list[SeatNumber], Field(max_length=4)]  # the seats of other people
    resigned: Annotated[list[SeatNumber], Field(max_length=4)] = []
    abandoned: bool = False


class ImportedGame(Strict):
    record: str
    details: GameDetails


class HeldTokens(Strict):
    tokens: Annotated[
        dict[Annotated[str, Field(pattern=f"^{ID_PATTERN}$")], str], Field(max_length=MOST_LISTED)
    ]


class Progress(TypedDict):
    """How far a game has come. It is stored with the game, so that listing games replays none of them."""

    module: int
    round: int
    to_move: int | None
    # The seats whose people have a decision to make, live or early.
    deciders: NotRequired[list[int]]
    scores: list[int]
    winners: list[int]
    stars: NotRequired[int]  # those that a finished challenge has earned


class Summary(Progress):
    id: str
    moved: float
    players: list[PlayerInfo]
    finished: bool
    abandoned: bool
    unseated: bool
    online: bool
    known_deal: bool
    hinted: bool
    scenario: Scenario | None
    marks: list[ResultMark]  # the reasons why the member's result sets no record
    record_open: bool
    shared: bool
    rematch: str | None


class Link(Strict):
    text: Annotated[str, line_of(_LONGEST_LINK)]


class ServerAddress(TypedDict):
    """Where friends reach the server. `url` is None if they cannot, or while its tunnel is opening."""

    url: str | None
    is_tunnel: bool
    failure: str | None  # why the tunnel has not opened, in its program's words


class QrCode(TypedDict):
    dark: list[list[bool]]
