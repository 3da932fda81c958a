"""The host's changes in the waiting room: the game's options, and its number of seats."""

from karczma._access import components_of
from karczma._components import house_rules
from karczma._components.schema import ComponentSet
from karczma._components.words import PLAYERS
from karczma._game import record_of
from karczma._table import opening
from karczma._table.protocol.commands import ChangeOptions
from karczma._table.protocol.updates import Arranging, ChatMessage
from karczma._table.refusals import Conflict, Forbidden
from karczma._table.seating import HOST, Occupant
from karczma._table.table import Table
from karczma._texts import Text


def allowed(table: Table, member: int | None) -> Arranging | None:
    """Return what the member may change in the waiting room, or None if they may change nothing."""
    if member != HOST or not _may_change_options(table):
        return None
    occupants, may_deal = table.seating.occupants, _may_deal_again(table)
    before, rules = table.seating.before_house_rules or {}, components_of(table.game).house_rules
    return {
        "may_deal": may_deal,
        "fixed_rules": before.get("house_rules", rules),
        "may_add_seat": may_deal and len(occupants) < max(PLAYERS),
        "removable": [seat for seat in range(len(occupants)) if _may_remove(table, seat)],
    }


def change_options(table: Table, member: int, command: ChangeOptions) -> None:
    """Set the options. Another module or other house rules need a new deal."""
    _expect_the_host_waiting(table, member)
    current, seating = components_of(table.game), table.seating
    table.seating = seating.changed(hints=command.hints, pace=command.pace)
    components = current
    if command.house_rules is not None and set(command.house_rules) != set(current.house_rules):
        unedited = house_rules.revert(current, seating.before_house_rules or {})
        components = house_rules.apply(unedited, command.house_rules)
        before = house_rules.originals(unedited, components)
        table.seating = table.seating.changed(before_house_rules=before)
    if (command.module, components) != (table.game.module, current):
        _deal_again(table, seating.occupants, command.module, components)


def add_seat(table: Table, member: int, seat: int) -> None:
    """Add an open seat with that number, unless a repeated request has added it already."""
    _expect_the_host_waiting(table, member)
    occupants = table.seating.occupants
    if seat > len(occupants):
        raise Conflict(Text("seats_changed"))
    if seat == len(occupants):
        _deal_again(table, [*occupants, Occupant()], table.game.module, components_of(table.game))


def remove_seat(table: Table, member: int, seat: int) -> None:
    """Remove an open seat or a bot's. The later seats move up."""
    _expect_the_host_waiting(table, member)
    if not _may_remove(table, seat):
        raise Conflict(Text("seat_unchanged"))
    others = table.seating.occupants.copy()
    del others[seat]
    _deal_again(table, others, table.game.module, components_of(table.game))
    table.chat = [_after_removal(message, seat) for message in table.chat]


def _after_removal(message: ChatMessage, removed: int) -> ChatMessage:
    seat = message["seat"]
    if seat is None or seat < removed:
        return message
    return {**message, "seat": None if seat == removed else seat - 1}


def _may_change_options(table: Table) -> bool:
    """Say whether a seat is open, and no friend has played under the present options."""
    return table.has_open_seat and not (table.length and table.seating.shared)


def _may_deal_again(table: Table) -> bool:
    """Say whether a new deal would lose nothing: no move, no first position and no scenario."""
    if table.length or table.seating.scenario:
        return False
    return record_of(table.game).position is None


def _may_remove(table: Table, seat: int) -> bool:
    occupants = table.seating.occupants
    is_spare = len(occupants) > min(PLAYERS) and seat < len(occupants)
    return is_spare and not occupants[seat].has_a_person and _may_deal_again(table)


def _expect_the_host_waiting(table: Table, member: int) -> None:
    if member != HOST:
        raise Forbidden(Text("host_only"))
    if not _may_change_options(table):
        raise Conflict(Text("already_begun"))


def _deal_again(
    table: Table, occupants: list[Occupant], module: int, components: ComponentSet
) -> None:
    if not _may_deal_again(table):
        raise Conflict(Text("already_begun"))
    table.replace_game(opening.secret_deal(len(occupants), module, components))
    table.seating = table.seating.changed(
        occupants=[occupant.for_a_new_deal() for occupant in occupants],
        deal=table.seating.deal + 1,
        known_deal=False,
        hinted=[],
        own_rules=opening.has_own_rules(table.game),
    )
