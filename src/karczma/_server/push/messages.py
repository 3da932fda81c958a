"""The text of a push notification. It holds the game's id, but no token."""

from karczma._table.notifications import Reason
from karczma._table.protocol.push import PushMessage
from karczma._table.table import Table
from karczma._texts import Text, language_of, visible

_TITLES: dict[Reason, str] = {
    "move": "prompt.your_move",
    "start": "push_start",
    "end": "push_end",
    "rematch": "push_rematch",
    "abandon": "push_abandon",
}


def message_for(game: str, table: Table, member: int, reason: Reason, language: str) -> PushMessage:
    taken = [occupant for occupant in table.seating.occupants if not occupant.open]
    others = [occupant for occupant in taken if not occupant.belongs_to(member)]
    other_names = [visible(occupant.name) or Text("push_a_bot") for occupant in others]
    stage = "round" if reason == "move" and table.game.round else "table"
    body = Text(f"push_{stage}", round=table.game.round, others=other_names)
    language = language_of(language)
    return {"game": game, "title": Text(_TITLES[reason]).say(language), "body": body.say(language)}
