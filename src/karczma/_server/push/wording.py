"""What a notice says. Its game's id lets one watch, but not play."""

from karczma._table import names
from karczma._table.calls import Call
from karczma._table.protocol.push import PushedNotice
from karczma._table.table import Table
from karczma._texts import Text, language_of


def notice(game: str, table: Table, member: int, call: Call, language: str) -> PushedNotice:
    others = [chair for chair in table.seating.chairs if not chair.belongs_to(member)]
    company = [names.visible(chair.name) or Text("push_a_bot") for chair in others]
    stage = "round" if call == "move" and table.game.round else "table"
    body = Text(f"push_{stage}", round=table.game.round, others=company)
    language = language_of(language)
    return {"game": game, "title": Text(f"push_{call}").say(language), "body": body.say(language)}
