"""Rebuilds the mover's turn from a position's data, deriving what it can from the tavern."""

from karczma._checking import Fault, Faulty
from karczma._components.words import TAVERN_CARDS
from karczma._engine import parts, piles, planning, reputation, spaces, tally
from karczma._engine.parts import Space
from karczma._engine.state import State
from karczma._records.positions import schema
from karczma._texts import Text


def restore(state: State, given: schema.Turn | None) -> None:
    """Begin the mover's turn in `state`, and bring it to the point that the data describes."""
    is_serving = state.phase == "serving"
    planning.begin(state)
    if given is None:
        return
    if is_serving:
        state.phase = "serving"
        _restore_serving(state, given)
        return
    for key in ("served", "bought", "recruited", "late_raises", "signs", "as_at_ready"):
        if given.get(key):
            raise _refusal(key, Text("not_in_phase", phase="planning"))
    _place(state, given["placed"])


def _refusal(key: str, problem: Text) -> Faulty:
    return Faulty([Fault(("turn", key), problem)])


def _place(state: State, dice: list[schema.PlacedDie]) -> None:
    for die in dice:
        space = state.box.spaces[state.box.numbers[die["space"]]]
        if not spaces.is_free(state, space):
            raise _refusal("placed", Text("no_room_for_die", space=die["space"]))
        if not spaces.can_reach(state, space, die["face"]):
            raise _refusal("placed", Text("die_does_not_fit", face=die["face"], space=die["space"]))
        state.seat.dice += tally.one(die["face"])
        planning.place(state, space, die["face"])


def _restore_serving(state: State, given: schema.Turn) -> None:
    turn, box = state.turn, state.box
    turn.cashbox_rate = given["rates"]["cashbox"]
    turn.barrel_rate = given["rates"]["barrel"]
    turn.brewer_rate = given["rates"]["brewer"]
    dishwashers = box.areas[parts.DISHWASHER_AREA]
    if state.seat.has_upgraded(dishwashers.number):  # returned dishwashers keep their raises
        turn.raises += dishwashers.most_returned
    _place(state, given["placed"])
    _check_limits(state, given)
    _take_served_spaces(state, given)
    turn.raises, turn.late_raises = given["raises"] - given["late_raises"], given["late_raises"]
    turn.songs, turn.recruited = given["songs"], given["recruited"]
    turn.as_at_ready = given["as_at_ready"]
    turn.bought = sum({tally.one(TAVERN_CARDS.index(card)) for card in given["bought"]})
    turn.plan_thalers, turn.plan_beer = given["plan"]["thalers"], given["plan"]["beer"]


def _check_limits(state: State, given: schema.Turn) -> None:
    turn, box = state.turn, state.box
    for key, found, limit in (
        ("raises", given["raises"], turn.raises),
        ("late_raises", given["late_raises"], given["raises"]),
        ("songs", given["songs"], turn.songs),
        ("recruited", given["recruited"], box.guests_per_turn),
    ):
        if found > limit:
            raise _refusal(key, Text("at_most", limit=limit))
    if not state.agenda and (given["signs"] or given["as_at_ready"]):
        raise _refusal("signs" if given["signs"] else "as_at_ready", Text("only_with_a_question"))
    taken = [box.spaces[die.item] for die in turn.placed]
    thalers = sum(reputation.planned_thalers(turn, space) for space in taken)
    beer = sum(reputation.planned_beer(turn, space) for space in taken)
    if given["plan"]["thalers"] < thalers or given["plan"]["beer"] < beer:
        raise _refusal("plan", Text("plan_below_dice", thalers=thalers, beer=beer))


def _take_served_spaces(state: State, given: schema.Turn) -> None:
    """Mark the spaces that were already served as taken.

    Served patrons are listed in `served`. Any other one-die space was served unless it is listed in
    `free`.
    """
    turn, box = state.turn, state.box
    for name in given["served"]:
        card = box.cards[box.numbers[name]]
        if not card.is_regular_or_guest or not piles.holds(turn.free, card.number):
            raise _refusal("served", Text("not_there_to_serve", card=name))
        turn.free = piles.without(turn.free, card.number)
        turn.served = turn.served + piles.single(card.number)
    turn.free = bytes(n for n in turn.free if _stays_free(state, box.spaces[n], given))


def _stays_free(state: State, space: Space, given: schema.Turn) -> bool:
    return (
        space.takes_many
        or state.box.cards[space.number].is_regular_or_guest
        or space.name in given["free"]
    )
