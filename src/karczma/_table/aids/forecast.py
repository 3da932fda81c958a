"""What a plan will have brought once all of it is served."""

from karczma._engine import play, tracks
from karczma._engine.state import State
from karczma._table import encoding
from karczma._table.aids.serve_all import next_duty
from karczma._table.protocol.aids import Forecast

_MOST_STEPS = 200  # a set may chain a great many bonuses


def all_served(state: State) -> State:
    """Questions on the way take their first answer."""
    after = state.branch()
    for _ in range(_MOST_STEPS):
        move = play.legal_moves(after)[0] if after.agenda else next_duty(after)
        if move is None:
            break
        play.apply(after, move)
    return after


def forecast(state: State, served: State) -> Forecast:
    box, now, then = state.box, state.seat, served.seat
    reached = tracks.reached(box.monastery, now.monastery, then.monastery)
    reached += tracks.reached(box.reputation, now.reputation, then.reputation)
    return {
        "thalers": then.thalers,
        "beer": then.beer,
        "schnapps": then.schnapps,
        "monastery": then.monastery,
        "reputation": then.reputation,
        "bonuses": [encoding.bonus(bonus.text) for bonus in reached],
    }
