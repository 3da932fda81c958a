"""Describes a challenge before it is played, and creates its table."""

from karczma import _access
from karczma._components import house_rules
from karczma._components.schema import HouseRule
from karczma._table import names, opening
from karczma._table.challenges import conditions
from karczma._table.challenges.format import ChallengeFile, Dealt, deal
from karczma._table.protocol.challenges import ChallengeInfo
from karczma._table.refusals import Conflict
from karczma._table.scenarios import Challenge
from karczma._table.seating import HOST, Occupant
from karczma._table.table import Table
from karczma._texts import Text


def shipped_info(file: ChallengeFile, id_: str) -> ChallengeInfo:
    """Describe a shipped challenge from its file alone, since dealing all of them takes time."""
    return _info(file, id_, file.round or 1, file.house_rules)


def own_info(file: ChallengeFile) -> ChallengeInfo:
    """Describe somebody's own challenge as it is dealt. Its set may bring house rules too."""
    game = deal(file).game
    rules = house_rules.in_force(_access.components_of(game), game.module)
    return _info(file, None, game.round, rules)


def _info(
    file: ChallengeFile, id_: str | None, first_round: int, rules: list[HouseRule]
) -> ChallengeInfo:
    return {
        "challenge": file.scenario(id_),
        "module": file.module,
        "round": max(first_round, 1),
        "house_rules": rules,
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
