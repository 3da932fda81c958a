"""Positions as the page draws them, and what each event changes in them.

While the page animates a move, it shows the position after that move with the changes of the
remaining events reverted.
"""

from typing import assert_never

from karczma._engine import deck, describing, parts, turn_order
from karczma._engine.box import Box
from karczma._engine.state import Seat, State
from karczma._engine.view_data import SeatData, ViewData
from karczma._table.protocol.pieces import BonusOption, Change, ItemList
from karczma._table.protocol.positions import Position, SeatPosition


def position(known: State, view: ViewData | None = None) -> Position:
    """Return the position for the page. Pass a spectator's `view` of it if there is one already."""
    view = view or describing.describe(known, None)
    seats = zip(known.seats, view["seats"], strict=True)
    return {**view, "seats": [_seat(known, seat, data) for seat, data in seats]}


def _seat(known: State, seat: Seat, data: SeatData) -> SeatPosition:
    occupied = deck.tables_taken(len(seat.patrons), seat.nobles, 0)
    return {
        **data,
        "tables": occupied + deck.empty_tables(known, seat),
        "built_tables": known.gives(seat, parts.TABLE_AREA),
    }


def coaster_holders(players: int) -> list[list[int]]:
    """Return, for each seat, the other seats in the order in which their coasters will reach it."""
    return [
        [turn_order.coaster_holder(seat, passes, players) for passes in range(1, players)]
        for seat in range(players)
    ]


def changes_of_gain(gained: BonusOption) -> list[Change]:
    match gained["kind"]:
        case "thalers" | "beer" | "schnapps" | "monastery" | "reputation" | "points":
            return [{"field": gained["kind"], "amount": gained["amount"]}]
        case "counter_guest":
            return [{"field": "counter_guests", "amount": 1}]
        case "upgrade_area":
            return [_added(gained["name"], "upgraded")]
        case "side":
            return [_added(gained["name"], "sides")]
        case "card":
            # The same move may go on to shuffle the deck.
            return [_added(gained["name"], "deck_top", "deck_unseen")]
        case "die" | "upgrade" | "remove" | "eject" | "dismiss" | "signature":
            return []
        case _:
            assert_never(gained["kind"])


def changes_of_draw(box: Box, card: str) -> list[Change]:
    drawn: Change = {"item": card, "added_to": ["laid_out"], "taken_from": "deck_unseen"}
    if card != box.tavern_cards[parts.TABLE].name:
        return [drawn]
    return [drawn, {"field": "tables", "amount": -deck.tables_taken(0, 0, 1)}]


def _added(item: str, *lists: ItemList) -> Change:
    return {"item": item, "added_to": list(lists), "taken_from": None}
