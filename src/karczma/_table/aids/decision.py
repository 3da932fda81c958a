"""All the aids for one decision, from a known position."""

from karczma._engine import foresight, keeping, spaces, tally
from karczma._engine.state import State
from karczma._table import encoding
from karczma._table.aids import forecast, offers, serve_all, waste
from karczma._table.protocol.aids import Aids, DieUse, TurnAids


def aids_for(state: State) -> Aids:
    deciding_a_turn = state.in_turn() and not state.agenda
    return {
        "top_drawn": foresight.top_drawn(state),
        "uses": _uses(state) if state.phase == "draft" else [],
        "turn": _turn(state) if deciding_a_turn else None,
    }


def _uses(state: State) -> list[DieUse]:
    """For each face on the coaster, the spaces that could take it; the choosy ones first."""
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


def _turn(state: State) -> TurnAids:
    """What needs the moves that led here is left empty, for the table to fill in."""
    box, ends = state.box, forecast.outcomes(state)
    areas = [box.spaces[number] for number in box.area_spaces]
    return {
        "placed": [encoding.move(box, die) for die in state.turn.placed],
        "rates": {space.name: spaces.pays(state, space) for space in areas},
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
