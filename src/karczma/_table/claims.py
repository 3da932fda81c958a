"""Claims, by which somebody who has lost their key asks for their seat or their club membership back.

Each function takes the seats or the members that can be claimed, by their numbers.
"""

from collections.abc import Mapping
from typing import Protocol

from karczma._table.protocol.commands import AnswerClaim
from karczma._table.protocol.keys import ClaimStatus
from karczma._table.protocol.updates import Claim

_ID_LENGTH = 12


class Claimable(Protocol):
    @property
    def name(self) -> str | None: ...

    @property
    def claimed_by(self) -> str | None:
        """The hash of the latest claimant's secret."""


def pending(claimable: Mapping[int, Claimable]) -> list[Claim]:
    return [
        Claim(number=number, id=one.claimed_by[:_ID_LENGTH])
        for number, one in claimable.items()
        if one.claimed_by
    ]


def claimant_of(claimable: Mapping[int, Claimable], answer: AnswerClaim) -> str | None:
    """Return who is being answered, or None if that claim has been answered or replaced meanwhile."""
    is_pending = Claim(number=answer.number, id=answer.id) in pending(claimable)
    return claimable[answer.number].claimed_by if is_pending else None


def claimed_by(claimable: Mapping[int, Claimable], claimant: str) -> int | None:
    """Return the number that the claimant has asked for. A claimant has one claim at most."""
    return next((number for number, one in claimable.items() if one.claimed_by == claimant), None)


def status(claimable: Mapping[int, Claimable], claimant: str, is_in: bool) -> ClaimStatus:
    return ClaimStatus(
        names=[{"number": number, "name": one.name} for number, one in claimable.items()],
        claimed=claimed_by(claimable, claimant),
        is_in=is_in,
    )
