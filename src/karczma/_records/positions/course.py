"""Checks that a position's contents fit its round, its phase and the seat to move."""

from collections.abc import Iterator

from karczma._checking import Fault, Where
from karczma._engine import draft, turn_order
from karczma._engine.box import Box
from karczma._records.positions.schema import Pile, Position
from karczma._texts import Text

_WITH_QUESTIONS = ("setup", "evening", "serving")
_IN_TURN = ("planning", "serving")
_EMPTY_PILES: dict[str, list[Pile]] = {
    "setup": ["deck_unseen", "discard", "laid_out"],
    "evening": ["laid_out"],
}


def round_faults(position: Position, box: Box) -> Iterator[Fault]:
    """Yield the faults in the round, the first player and the seat numbers."""
    last, seats, phase = len(box.rounds), len(position["seats"]), position["phase"]
    if position["rounds"] != last:
        yield Fault(("rounds",), Text("other_rounds", found=position["rounds"], rounds=last))
    round_ = position["round"]
    least = {"setup": 0, "over": last}.get(phase, 1)
    most = {"setup": 0, "closing": last - 1}.get(phase, last)
    if not least <= round_ <= most:
        yield Fault(("round",), Text("no_such_round", found=round_, phase=phase))
    first = turn_order.first_player(round_, seats)
    if position["first_player"] != first:
        yield Fault(("first_player",), Text("other_first_player", round=round_, seat=first))
    for key, seat in (("seat", position.get("seat")), ("to_move", position["to_move"])):
        if seat is not None and seat >= seats:
            yield Fault((key,), Text("bad_seat", found=seat, last=seats - 1))
    yield from _check_presence(
        position, ("to_move",), position["to_move"] is not None, phase != "over"
    )


def phase_faults(position: Position, box: Box) -> Iterator[Fault]:
    """Yield a fault for everything that is missing or out of place in this phase."""
    phase, asks = position["phase"], position["question"] is not None
    if phase == "evening" or phase not in _WITH_QUESTIONS:
        yield from _check_presence(position, ("question",), asks, phase == "evening")
    if position["waiting"] and not asks:
        yield Fault(("waiting",), Text("waiting_for_nothing"))
    if phase != "planning":  # in planning, `turn` is optional
        yield from _check_presence(
            position, ("turn",), position["turn"] is not None, phase == "serving"
        )
    if phase == "setup" and not box.starts_shown:
        yield Fault(("phase",), Text("not_in_module", module=box.module))
    elif phase == "setup" and not position["market"]["start_cards"]:
        yield Fault(("market", "start_cards"), Text("needed_in_phase", phase=phase))
    for number in range(len(position["seats"])):
        yield from _cards(position, number)
        yield from _dice(position, number, box)
    if phase == "draft":
        yield from _coasters(position, box)


def _check_presence(
    position: Position, where: Where, present: object, required: bool
) -> Iterator[Fault]:
    """Yield a fault unless a value is present exactly when the phase requires it."""
    if present and not required:
        yield Fault(where, Text("not_in_phase", phase=position["phase"]))
    if required and not present:
        yield Fault(where, Text("needed_in_phase", phase=position["phase"]))


def _cards(position: Position, number: int) -> Iterator[Fault]:
    """Yield a fault for each pile that must still be empty in this phase."""
    for key in _EMPTY_PILES.get(position["phase"], []):
        pile = position["seats"][number][key]
        yield from _check_presence(position, ("seats", number, key), pile, required=False)


def _dice(position: Position, number: int, box: Box) -> Iterator[Fault]:
    seat, where = position["seats"][number], ("seats", number)
    turn, in_turn = position["turn"], position["phase"] in _IN_TURN
    if position["phase"] != "draft":
        yield from _check_presence(position, (*where, "coaster"), seat["coaster"], required=False)
        if not in_turn:
            yield from _check_presence(position, (*where, "dice"), seat["dice"], required=False)
    if in_turn and seat["dice"] and _comes_before_mover(position, number):
        yield Fault((*where, "dice"), Text("dice_after_turn"))
    placed = turn["placed"] if turn and number == position["to_move"] else []
    found, most = len([*seat["dice"], *seat["coaster"], *placed]), draft.most_dice(box)
    if found > most:
        yield Fault((*where, "dice"), Text("too_many_dice", found=found, limit=most))


def _coasters(position: Position, box: Box) -> Iterator[Fault]:
    """Check that the coasters hold equally many dice, but one fewer for seats that have picked."""
    mover = position["to_move"] or 0
    left = len(position["seats"][mover]["coaster"])
    if left > box.white_dice:
        yield Fault(("seats", mover, "coaster"), Text("too_many", limit=box.white_dice))
    if not left:
        yield Fault(("seats", mover, "coaster"), Text("needed_in_phase", phase="draft"))
        return
    for number, seat in enumerate(position["seats"]):
        due = left - _comes_before_mover(position, number)
        if len(seat["coaster"]) != due:
            yield Fault(("seats", number, "coaster"), Text("uneven_coasters", dice=due))


def _comes_before_mover(position: Position, seat: int) -> bool:
    """Return whether the seat comes before the mover in this round's order."""
    mover, seats = position["to_move"], len(position["seats"])
    return mover is None or turn_order.comes_before(seat, mover, position["first_player"], seats)
