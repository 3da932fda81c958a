"""Describes a challenge before it is played, and creates its table."""

from karczma import _access
from karczma._table import names, opening
from karczma._table.challenges import conditions
from karczma._table.challenges.format import ChallengeFile, Dealt
from karczma._table.protocol.challenges import ChallengeInfo
from karczma._table.refusals import Conflict
from karczma._table.scenarios import Challenge
from karczma._table.seating import HOST, Occupant
from karczma._table.table import Table
from karczma._texts import Text


def info(file: ChallengeFile, id_: str | None, first_round: int) -> ChallengeInfo:
    return {
        "challenge": file.scenario(id_),
        "module": file.module,
        "round": max(first_round, 1),
        "house_rules": file.house_rules,
        "goal": [
            [conditions.parse(text).in_words().to_data() for text in star] for star in file.stars
        ],
    }


def new_table(dealt: Dealt, name: str, host_token: str, longest_name: int) -> Table:
    return _table_for(dealt, names.checked(name, longest_name), host_token)


def again(old: Table, member: int | None, host_token: str) -> Table:
    """Create a table for another try at that table's challenge."""
    challenge = old.seating.scenario
    if not isinstance(challenge, Challenge):
        raise Conflict(Text("no_challenge"))
    old.record_for(member)  # it refuses those who may not know the deal
    name = old.seating.occupants[challenge.seat].name
    return _table_for(Dealt(challenge, _access.rewound(old.game, 0)), name, host_token)


def _table_for(dealt: Dealt, name: str | None, host_token: str) -> Table:
    challenge, game = dealt
    occupants = [Occupant(bot=rival) for rival in challenge.rivals]
    occupants.insert(challenge.seat, Occupant(name=name, member=HOST))
    return Table(game, opening.new_seating(occupants, host_token, game).changed(scenario=challenge))
