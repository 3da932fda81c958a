"""Works out why a game's scores may not be comparable with those of other games."""

from karczma._table.protocol.links import ScoreMark
from karczma._table.scenarios import Lesson
from karczma._table.seating import Seating


def marks_of(seating: Seating) -> list[ScoreMark]:
    playing = [one for one in seating.occupants if one.has_a_person and not one.resigned]
    applies: dict[ScoreMark, bool] = {
        "hints": bool(seating.hinted) or isinstance(seating.scenario, Lesson),
        "bot": any(one.bot is not None or one.bot_played for one in playing),
        "other_rival": any(one.bot_played and not one.has_a_person for one in seating.occupants),
        "known_deal": seating.known_deal,
    }
    return [mark for mark in applies if applies[mark]]
