"""Works out why a game's scores may not be comparable with those of other games."""

from karczma._table.protocol.links import ScoreMark
from karczma._table.protocol.lobby import ResultMark
from karczma._table.scenarios import Lesson
from karczma._table.seating import Occupant, Seating


def marks_of(seating: Seating) -> list[ScoreMark]:
    """Return the marks of the whole table. A guided game counts as one with hints."""
    people = [one for one in seating.occupants if one.has_a_person]
    return _marks(seating, people, bool(seating.hinted) or isinstance(seating.scenario, Lesson))


def result_marks(seating: Seating, member: int) -> list[ResultMark]:
    """Return the marks of one member's own result."""
    own = [one for one in seating.occupants if one.belongs_to(member)]
    applies: dict[ResultMark, bool] = {
        "own_rules": seating.own_rules,
        "lesson": isinstance(seating.scenario, Lesson),
        "resigned": any(one.resigned for one in own),
    }
    common = _marks(seating, own, member in seating.hinted)
    return [*common, *(mark for mark in applies if applies[mark])]


def _marks(seating: Seating, people: list[Occupant], had_hints: bool) -> list[ScoreMark]:
    applies: dict[ScoreMark, bool] = {
        "hints": had_hints,
        "bot": any(one.bot is not None or one.bot_played for one in people if not one.resigned),
        "other_rival": any(one.bot_played and not one.has_a_person for one in seating.occupants),
        "known_deal": seating.known_deal,
    }
    return [mark for mark in applies if applies[mark]]
