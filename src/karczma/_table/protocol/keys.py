"""The types for a player's key, and for getting a lost seat back."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from karczma._checking import Strict
from karczma._table.protocol.commands import SeatNumber
from karczma._table.protocol.lobby import ID_PATTERN, MOST_LISTED, Ticket

KEY_PATTERN = "[0-9a-f]{32}"

_Key = Annotated[str, Field(pattern=f"^{KEY_PATTERN}$")]
_GameId = Annotated[str, Field(pattern=f"^{ID_PATTERN}$")]
_Secret = Annotated[str, Field(max_length=100)]


class HeldSeat(Strict):
    id: _GameId
    token: _Secret


class KeyringRequest(Strict):
    """Adds `seats` to the key, and any seat that the key has taken in the game that it is `invited_to`."""

    seats: Annotated[list[HeldSeat], Field(max_length=MOST_LISTED)] = []
    invited_to: _GameId | None = None
    earlier_key: _Key | None = None  # the browser's key until now, whose clubs this one joins


class Keyring(TypedDict):
    seats: list[Ticket]  # oldest first
    is_owner: bool
    may_found_a_club: bool


class NewKey(Strict):
    new_key: _Key


class OwnerCode(Strict):
    code: _Secret


class OwnersKey(TypedDict):
    key: str


class NewClaim(Strict):
    """Claims the seat or the club's membership of that `number`. Without one, it only asks for the status."""

    invite: _Secret
    number: Annotated[int, Field(ge=0)] | None = None


class ClaimableName(TypedDict):
    number: int
    name: str | None


class ClaimStatus(TypedDict):
    names: list[ClaimableName]
    claimed: int | None  # the number for which the requester's claim awaits an answer
    is_in: bool


class NewSeatLink(Strict):
    seat: SeatNumber
