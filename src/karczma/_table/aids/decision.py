"""Collects all the aids for one decision."""

from karczma._engine import foresight, guest_book, keeping, play, shopping, spaces, tally
from karczma._engine.state import State
from karczma._table import encoding
from karczma._table.aids import forecast, offers, serve_all, waste
from karczma._table.protocol.aids import Aids, DieUse, TurnAids


def aids_for(state: State) -> Aids:
    deciding_a_turn = state.in_turn() and not state.agenda
    return {
        "top_drawn": foresight.top_drawn(state),
        "uses": _uses(state) if state.phase == "draft" else [],
        "row_fillers": _row_fillers(state) if state.agenda else [],
        "turn": _turn(state) if deciding_a_turn else None,
    }


def _uses(state: State) -> list[DieUse]:
    """List the spaces that could take each face on the coaster. Spaces that take any face come last."""
    turn = foresight.turn_with(state, state.seat, 0)
    return [
        {
            "face": face,
            "space": space.name,
            "raises": space.raises[face],
            "pays": {"kind": space.payout, "amount": spaces.pays(turn, space)},
        }
        for face in sorted(set(tally.faces(state.seat.coaster)))
        for space in sorted(spaces.open_to(turn, face), key=lambda space: space.takes_any_face)
    ]


def _row_fillers(state: State) -> list[str]:
    signatures = [move for move in play.legal_moves(state) if move.kind == "sign"]
    return [str(move) for move in signatures if _fills_a_row(state, move.item)]


def _fills_a_row(state: State, column: int) -> bool:
    signed = state.branch()
    signed.agenda.clear()
    guest_book.sign(signed, column, state.agenda[-1].cause)
    return any(bonus in signed.agenda for bonus in state.box.row_bonus)


def _turn(state: State) -> TurnAids:
    """Return the aids for a turn. Those that need its earlier moves are left for `showing` to fill in."""
    box, ends = state.box, forecast.outcomes(state)
    areas = [box.spaces[number] for number in box.area_spaces]
    return {
        "placed": [encoding.move(box, die) for die in state.turn.placed],
        "rates": {space.name: spaces.pays(state, space) for space in areas},
        "upgrade_prices": {
            area.name: shopping.upgrade_price(area, shopping.returnable(state, area))
            for area in box.areas
        },
        "room": {"thalers": keeping.room_for_thalers(state), "beer": keeping.room_for_beer(state)},
        "forecast": forecast.forecast(state, ends),
        "offers": offers.offers(state, ends),
        "serve_all": [str(move) for move in serve_all.moves(state)],
        "pause": serve_all.pause(state),
        "waste": waste.waste(state),
        "better_order": None,
        "planned": [],
        "to_planning": 0,
    }
