"""A club's members and standings. They are stored as JSON, so a new field needs a default."""

import json
import secrets
from datetime import timedelta
from itertools import permutations

from openskill.models import PlackettLuce
from pydantic import BaseModel

from karczma._table.protocol.clubs import (
    FOUNDER_CLAIM_DAYS,
    ClubRecord,
    ClubResult,
    PlayedRules,
    ResultSeat,
    Standing,
    UsualGame,
)
from karczma._table.refusals import Conflict
from karczma._texts import Text

MOST_MEMBERS = 50
_MOST_MEMBERS_EVER = 500  # those who have left stay in the results
_INVITE_BYTES = 12
_FOUNDER_CLAIM_WAIT = timedelta(days=FOUNDER_CLAIM_DAYS)
# A rating is the model's cautious estimate, moved to a scale that players know from other games.
_FIRST_RATING, _RATING_SCALE = 1000, 20
_MODEL = PlackettLuce()


class Member(BaseModel):
    name: str
    has_left: bool = False
    claimed_by: str | None = None  # the hash of a key whose holder says that they are this member
    claimed_at: float = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    games: int = 0  # the rated ones
    wins: int = 0
    ahead_of: dict[int, int] = {}  # by member: in how many games this one finished ahead


class Club(BaseModel):
    """A member's number is their index in `members`."""

    name: str
    invite: str = ""
    founder: int = 0  # the first member, until they hand the club over
    members: list[Member] = []
    usual: UsualGame = UsualGame()
    set_name: str | None = None
    records: dict[str, ClubRecord] = {}  # one for each module, set and choice of house rules

    def present(self) -> dict[int, Member]:
        return {number: one for number, one in enumerate(self.members) if not one.has_left}

    def is_managed_by(self, member: int, is_owner: bool) -> bool:
        """Say whether the member may invite people and let them back in."""
        return member == self.founder or is_owner

    def answerable_by(self, member: int, is_owner: bool, now: float) -> dict[int, Member]:
        """Return the members for whom this one may answer a claim.

        Anybody may answer for the founder, but only once the founder has had time to refuse.
        """
        if self.is_managed_by(member, is_owner):
            return self.present()
        founder = self.members[self.founder]
        has_waited = now - founder.claimed_at >= _FOUNDER_CLAIM_WAIT.total_seconds()
        return {self.founder: founder} if has_waited else {}

    def renew_link(self) -> None:
        self.invite = secrets.token_hex(_INVITE_BYTES)

    def add_member(self, name: str) -> int:
        names = [member.name.casefold() for member in self.present().values()]
        if name.casefold() in names:
            raise Conflict(Text("club_name_taken", name=name))
        if len(names) >= MOST_MEMBERS or len(self.members) >= _MOST_MEMBERS_EVER:
            raise Conflict(Text("club_full", limit=MOST_MEMBERS, ever=_MOST_MEMBERS_EVER))
        self.members.append(Member(name=name))
        return len(self.members) - 1

    def with_leavers_as_visitors(self, result: ClubResult) -> ClubResult:
        seats: list[ResultSeat] = [
            seat if seat["member"] in self.present() else {**seat, "member": None}
            for seat in result["seats"]
        ]
        return {**result, "seats": seats}

    def count(self, result: ClubResult) -> None:
        """Add a game to the standings and the records. An abandoned one counts for nothing."""
        if "abandoned" in result["marks"]:
            return
        self._count_record(result)
        places = {
            seat["member"]: seat["place"] for seat in result["seats"] if seat["member"] is not None
        }
        if len(places) < 2:
            return
        winners = {
            seat["member"]
            for seat in result["seats"]
            if seat["place"] == 1 and not seat["resigned"]
        }
        members = [self.members[number] for number in places]
        before = [[_MODEL.rating(member.mu, member.sigma)] for member in members]
        after = _MODEL.rate(before, ranks=[float(place) for place in places.values()])
        for number, member, [rating] in zip(places, members, after, strict=True):
            member.mu, member.sigma = rating.mu, rating.sigma
            member.games += 1
            member.wins += number in winners
        for one, other in permutations(places, 2):
            if places[one] < places[other]:
                ahead_of = self.members[one].ahead_of
                ahead_of[other] = ahead_of.get(other, 0) + 1

    def _count_record(self, result: ClubResult) -> None:
        rules = PlayedRules(
            module=result["module"], house_rules=result["house_rules"], set_name=result["set_name"]
        )
        key = json.dumps(list(rules.values()))
        for seat in [] if result["marks"] else result["seats"]:
            is_best = key not in self.records or seat["score"] > self.records[key]["score"]
            if is_best and seat["member"] is not None and not seat["resigned"]:
                name = self.members[seat["member"]].name
                self.records[key] = ClubRecord(
                    **rules, name=name, score=seat["score"], ended=result["ended"]
                )

    def standings(self) -> list[Standing]:
        """Return the present members, the best first."""
        found = [
            Standing(
                member=number,
                name=member.name,
                rating=_rating_of(member) if member.games else None,
                games=member.games,
                wins=member.wins,
                ahead_of={str(other): times for other, times in member.ahead_of.items()},
            )
            for number, member in self.present().items()
        ]
        return sorted(found, key=lambda one: (one["rating"] is None, -(one["rating"] or 0)))


def _rating_of(member: Member) -> int:
    return round(_FIRST_RATING + _RATING_SCALE * _MODEL.rating(member.mu, member.sigma).ordinal())
