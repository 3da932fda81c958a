"""Who sits at a table.

A member is one browser or terminal. It has one token, and may play several seats.

The seating is stored as JSON, so a new field needs a default, and no default may change.
"""

import json
from typing import Annotated, Literal, TypedDict, Unpack

from pydantic import Field, model_validator
from pydantic.json_schema import SkipJsonSchema

from karczma._checking import Strict
from karczma._components.house_rules import Originals
from karczma._components.schema import Face, Words
from karczma._engine.foresight import AnswerPhase
from karczma._records.format import Player
from karczma._table.pace import DEFAULT_PACE, Pace
from karczma._table.refusals import UnknownToken
from karczma._table.scenarios import Scenario, ScoreToBeat
from karczma._table.tokens import digest
from karczma._texts import Text

HOST = 0  # the member who created the table
NO_TOKEN = ""  # replaces the hash of a revoked token or invitation, and matches no secret
STAND_IN = "normal"  # the bot that plays for a person
_MOST_ANSWERS = 40
_NAMELESS = "Player"  # in a saved game, a person is told from a bot only by having a name
_STAMP_LENGTH = 16
# The fields of `Seating` that have another name in the database.
_STORED_KEYS = {"occupants": "chairs", "scenario": "occasion"}
_FIELDS_BY_STORED_KEY = {key: field for field, key in _STORED_KEYS.items()}

Round = Annotated[int, Field(ge=1, le=99)]
DraftOrder = Literal["ask", "faces", "bot"]


class Answer(Strict):
    """An answer that is given ahead of its question."""

    round: Round
    phase: AnswerPhase
    move: Words


class Orders(Strict):
    """A person's standing orders, which are followed while they are away. Nobody else sees them."""

    draft: DraftOrder = "ask"
    faces: Annotated[list[Face], Field(max_length=6)] = []
    answers: Annotated[list[Answer], Field(max_length=_MOST_ANSWERS)] = []
    # Only in rows of database version 6 and before. They become early moves when the row is read.
    plan: SkipJsonSchema[list[str]] = Field(default=[], exclude=True)
    plan_round: SkipJsonSchema[int] = Field(default=0, exclude=True)


class Asked(Strict):
    """A person who has been asked to take an open seat in a rematch."""

    member: int
    name: str | None
    declined: bool = False


class Occupant(Strict):
    """Who plays one seat.

    A person's seat has a `member`, and also a `bot` while a bot plays for them. An open seat has
    neither.
    """

    name: str | None = None
    member: int | None = None
    bot: str | None = None
    orders: Orders = Orders()
    bot_played: bool = False  # a bot has moved for its person, or another bot for its bot
    resigned: bool = False
    asked: Asked | None = None
    # Its last command came from the page, so its forced moves are played for it.
    uses_page: bool = False
    # The hash of a token whose holder has asked the host for this seat.
    claimed_by: str | None = None
    club_member: int | None = None  # its person's number in the table's club

    @property
    def open(self) -> bool:
        return self.member is None and self.bot is None

    @property
    def awaits_an_answer(self) -> bool:
        """Say whether this open seat is kept for somebody, so that the invitation does not give it."""
        return self.asked is not None and not self.asked.declined

    @property
    def has_a_person(self) -> bool:
        """Say whether the seat is a person's. One who has left the game still has their name on it."""
        return self.member is not None or self.name is not None

    @property
    def has_a_vote(self) -> bool:
        """Say whether the seat's player must agree before the game is abandoned."""
        return self.member is not None and not self.resigned

    @property
    def is_guest(self) -> bool:
        """Say whether the seat belongs to a person other than the host, even one who has left."""
        return self.has_a_person and self.member != HOST

    @property
    def can_be_recovered(self) -> bool:
        return self.is_guest and not self.resigned

    def belongs_to(self, member: int | None) -> bool:
        return member is not None and self.member == member

    def for_a_new_deal(self) -> "Occupant":
        """Return the same occupant, without anything that was decided for the old deal."""
        kept = ("name", "member", "bot", "asked", "club_member")
        return Occupant(**{field: getattr(self, field) for field in kept})

    def player(self) -> Player:
        """Return the seat as a saved game lists it. One left to a bot has a name and a bot."""
        no_name = _NAMELESS if self.has_a_person and self.bot else None
        return Player.model_construct(name=self.name or no_name, bot=self.bot)


class _OccupantChanges(TypedDict, total=False):
    name: str | None
    member: int | None
    bot: str | None
    orders: Orders
    bot_played: bool
    resigned: bool
    asked: Asked | None
    uses_page: bool
    claimed_by: str | None
    club_member: int | None


class _SeatingChanges(TypedDict, total=False):
    occupants: list[Occupant]
    tokens: list[str]
    invite: str
    revoked: int
    hints: bool
    pace: Pace
    known_deal: bool
    hinted: list[int]
    scenario: Scenario | None
    rematch: str | None
    own_rules: bool
    before_house_rules: Originals | None
    deal: int
    departed: list[int]
    abandon_votes: list[int]
    abandoned: bool
    club: str | None


class Seating(Strict):
    occupants: list[Occupant]
    tokens: list[str]  # the hash of each member's token
    invite: str  # the hash of the invitation
    revoked: int = 0  # how many invitations have been revoked
    online: bool = False  # it has had an open seat at some time
    hints: bool = False
    pace: Pace = DEFAULT_PACE
    known_deal: bool = False  # a player may have seen the seed, so the game sets no record
    own_rules: bool = False  # it uses another set than the shipped one, or a house rule
    hinted: list[int] = []  # the members that have had a hint during the game
    scenario: Scenario | None = None
    rematch: str | None = None
    before_house_rules: Originals | None = None  # None if the table has not edited its set
    deal: int = 0  # how often the host's changes in the waiting room have needed a new deal
    departed: list[int] = []  # the host if they left, and whoever deleted the game after its end
    abandon_votes: list[int] = []  # the members that agree to abandon the game
    abandoned: bool = False
    club: str | None = None  # the id of the club whose game it is

    @model_validator(mode="before")
    @classmethod
    def _accept_stored_keys(cls, data: object) -> object:
        if not isinstance(data, dict):
            return data
        return {_FIELDS_BY_STORED_KEY.get(key, key): value for key, value in data.items()}

    def to_stored(self) -> str:
        """Return the seating as the JSON that the database holds."""
        fields = self.model_dump(mode="json")
        return json.dumps({_STORED_KEYS.get(name, name): value for name, value in fields.items()})

    def member(self, token: str | None) -> int | None:
        """Return the token's member, or None if there is no token. Raise if the token is unknown."""
        return None if token is None else self.require_member(token)

    def require_member(self, token: str | None) -> int:
        if token is None or not self.knows(token):
            raise UnknownToken(Text("no_token"))
        return self.tokens.index(digest(token))

    def knows(self, token: str) -> bool:
        return digest(token) in self.tokens

    def takes_part(self, member: int | None) -> bool:
        """Say whether the member is the host, or a guest who still has a seat."""
        return member == HOST or bool(self.seats_of(member))

    def is_unseated(self, member: int | None) -> bool:
        """Say whether the member has lost or declined their seat."""
        return not (member is None or self.takes_part(member) or member in self.members_to_answer)

    def seats_of(self, member: int | None) -> list[int]:
        if member is None:
            return []
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.member == member]

    def seats_of_token(self, token: str) -> list[int]:
        """Return the token's seats. An unknown token has none."""
        return self.seats_of(self.member(token)) if self.knows(token) else []

    def may_have_record(self, member: int | None, finished: bool) -> bool:
        """Say whether that member or spectator may have the saved game, which holds the seed."""
        return finished or (member == HOST and not self.online)

    def scenario_for(self, member: int | None, finished: bool) -> Scenario | None:
        """Return the scenario. A link's code is left out for those who may not have the seed."""
        if isinstance(self.scenario, ScoreToBeat) and not self.may_have_record(member, finished):
            return self.scenario.model_copy(update={"code": ""})
        return self.scenario

    def may_chat(self, member: int | None) -> bool:
        """Say whether that member may read and write the chat."""
        return bool(self.seats_of(member))

    def rematch_for(self, member: int | None) -> str | None:
        """Return the id of the rematch, if that member or spectator may follow it."""
        # A guest whom the host has removed could come back as a spectator.
        is_welcome_spectator = member is None and not self.revoked
        return self.rematch if self.takes_part(member) or is_welcome_spectator else None

    def changed(self, **changes: Unpack[_SeatingChanges]) -> "Seating":
        """Return a changed copy. Any change that opens a seat puts the table online."""
        seating = self.model_copy(update=changes)
        if seating.has_open_seat and not seating.online:
            # Until now the host could download the deal.
            return seating.model_copy(update={"online": True, "known_deal": True})
        return seating

    def with_occupant(self, seat: int, **changes: Unpack[_OccupantChanges]) -> "Seating":
        occupants = self.occupants.copy()
        occupants[seat] = occupants[seat].model_copy(update=changes)
        return self.changed(occupants=occupants)

    def without_votes(self) -> "Seating":
        """End a proposal to abandon the game. A change of voters must do so, lest it decide the vote."""
        return self.changed(abandon_votes=[])

    @property
    def voters(self) -> set[int | None]:
        """The members that must agree to abandon the game."""
        return {occupant.member for occupant in self.occupants if occupant.has_a_vote}

    @property
    def seats_of_people(self) -> list[int]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.has_a_person]

    @property
    def resigned_seats(self) -> list[int]:
        return [seat for seat, occupant in enumerate(self.occupants) if occupant.resigned]

    @property
    def members_to_answer(self) -> set[int]:
        """The members that have been asked to this rematch, and have not answered."""
        asked = (occupant.asked for occupant in self.occupants)
        return {person.member for person in asked if person and not person.declined}

    @property
    def stamp(self) -> str:
        """A short hash of all that a player is told before they confirm a change of seats."""
        seats = [(one.name, one.member, one.bot, one.resigned, one.asked) for one in self.occupants]
        return digest(repr((seats, self.abandon_votes)))[:_STAMP_LENGTH]

    def with_client(self, member: int, uses_page: bool) -> "Seating":
        """Return the seating with a note of whether the member plays from the page or from a program."""
        seating = self
        for seat in self.seats_of(member):
            if self.occupants[seat].uses_page != uses_page:
                seating = seating.with_occupant(seat, uses_page=uses_page)
        return seating

    @property
    def has_open_seat(self) -> bool:
        return any(occupant.open for occupant in self.occupants)

    @property
    def people_play(self) -> bool:
        return any(
            occupant.member is not None and occupant.bot is None for occupant in self.occupants
        )

    @property
    def shared(self) -> bool:
        """Say whether anyone but the host has joined."""
        return len(self.tokens) > 1

    @property
    def allows_hints(self) -> bool:
        people = sum(occupant.member is not None or occupant.open for occupant in self.occupants)
        return self.hints or people <= 1
