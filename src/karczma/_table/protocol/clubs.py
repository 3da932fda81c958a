"""The types for clubs, which only a server has. `UsualGame` and `ClubResult` are stored too."""

from typing import Annotated, Literal

from pydantic import Field
from typing_extensions import TypedDict

from karczma._checking import Name, Strict
from karczma._components.schema import HouseRule, HouseRules, Module, Words
from karczma._table.pace import DEFAULT_PACE, Pace
from karczma._table.protocol.commands import AnswerClaim
from karczma._table.protocol.keys import ClaimStatus, HeldSeat
from karczma._table.protocol.links import ScoreMark
from karczma._table.protocol.updates import Claim, PlayerInfo

ClubMark = ScoreMark | Literal["abandoned", "resigned"]  # only a day's score is marked as resigned
FOUNDER_CLAIM_DAYS = 14  # after these, any member may answer a claim to the founder's name
_MemberNumber = Annotated[int, Field(ge=0, le=10_000)]


class NewClub(Strict):
    name: Name
    founder: str


class JoinClub(Strict):
    invite: Words
    name: str


class UsualGame(Strict):
    module: Module = 1
    players: Annotated[int, Field(ge=2, le=4)] = 4
    house_rules: HouseRules = []
    hints: bool = False
    pace: Pace = DEFAULT_PACE


class SetUsualGame(Strict):
    """`components` is the TOML of the club's set, or empty for the shipped one. None leaves it as it is."""

    do: Literal["usual"]
    game: UsualGame
    components: str | None = None


class RemoveMember(Strict):
    do: Literal["remove"]
    member: _MemberNumber


class RenewLink(Strict):
    do: Literal["renew"]


class HandOver(Strict):
    do: Literal["hand_over"]
    member: _MemberNumber


class ClubCommand(Strict):
    command: Annotated[
        SetUsualGame | RemoveMember | RenewLink | HandOver | AnswerClaim, Field(discriminator="do")
    ]


class DailyEntry(Strict):
    """Enters a finished game of today's evening into the leaderboard of each of the player's clubs."""

    seat: HeldSeat
    is_repeat: bool = False  # the browser knows that the player had seen the deal before


class ResultSeat(TypedDict):
    member: int | None  # None for a bot or a visitor
    name: str | None
    bot: str | None
    score: int
    place: int  # from 1; a resigned seat is last
    resigned: bool


class PlayedRules(TypedDict):
    module: int
    house_rules: list[HouseRule]
    set_name: str | None  # None for the shipped set


class ClubResult(PlayedRules):
    game: str
    ended: float
    seats: list[ResultSeat]
    marks: list[ClubMark]


class ListedResult(ClubResult):
    is_kept: bool  # the game itself has not been removed


class Results(TypedDict):
    results: list[ListedResult]
    has_more: bool


class Standing(TypedDict):
    member: int
    name: str
    rating: int | None  # None before a first rated game
    games: int
    wins: int
    ahead_of: dict[str, int]  # by member: in how many games this one finished ahead


class ClubRecord(PlayedRules):
    name: str
    score: int
    ended: float


class RunningGame(TypedDict):
    id: str
    module: int
    round: int
    players: list[PlayerInfo]
    deciders: list[int]
    own_seat: int | None
    has_room: bool


class DailyScore(TypedDict):
    name: str
    score: int | None  # None while it is hidden
    marks: list[ClubMark]


class ClubName(TypedDict):
    id: str
    name: str


class ClubOfGame(TypedDict):
    club: str | None  # None unless the game is a club's, and the requester is its member


class InvitedClub(ClubName, ClaimStatus):
    founder: int


class ClubPage(ClubName):
    me: int
    founder: int
    invite: str | None  # only for the founder and the server's owner
    claims: list[Claim]  # those that this member may answer
    usual: UsualGame
    set_name: str | None  # None for the shipped set
    running: list[RunningGame]
    standings: list[Standing]
    records: list[ClubRecord]
    today: list[DailyScore]
    finished: Results
