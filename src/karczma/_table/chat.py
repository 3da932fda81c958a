"""A table's chat."""

from karczma._table.protocol.commands import Say
from karczma._table.protocol.updates import ChatMessage
from karczma._table.refusals import Forbidden
from karczma._table.table import Table
from karczma._texts import Text

_MESSAGES_KEPT = 50


def say(table: Table, member: int, command: Say) -> None:
    """Add a message to the chat, unless it is a repeat of a request that was already stored."""
    if not table.seating.may_chat(member):
        raise Forbidden(Text("no_seat"))
    if command.key is not None and any(message.get("key") == command.key for message in table.chat):
        return
    message = _next_message(table, table.seating.seats_of(member)[0], command.text)
    _add(table, {**message, "key": command.key})


def tell_of_new_link(table: Table, seat: int) -> None:
    _add(table, {**_next_message(table, seat, ""), "is_new_link": True})


def _next_message(table: Table, seat: int, text: str) -> ChatMessage:
    return {
        "number": table.chat[-1]["number"] + 1 if table.chat else 1,
        "seat": seat,
        "name": table.seating.occupants[seat].name,
        "text": text,
    }


def _add(table: Table, message: ChatMessage) -> None:
    table.chat = [*table.chat, message][-_MESSAGES_KEPT:]
