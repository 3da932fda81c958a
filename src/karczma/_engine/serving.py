"""Phase F: serving the dice, as planned or with a change of plan."""

from mypy_extensions import i64

from karczma._engine import parts, piles, planning, reputation, shopping, tally, tracks
from karczma._engine.moves import Act
from karczma._engine.parts import Space
from karczma._engine.state import State, Turn


def legal_moves(state: State) -> list[Act]:
    turn, made = state.turn, state.box.moves
    legal: list[Act] = []
    previous = made.none
    for die in turn.placed:
        if die is not previous:
            legal.append(die)
            _add_moves_of(state, die, legal)
        previous = die
    planning.add_placements(state, legal)
    if turn.songs:
        legal.append(made.sing)
    if state.seat.counter_guests:
        legal.append(made.pray)
    shopping.add_purchases(state, legal)
    if not turn.placed and not turn.songs:
        legal.append(made.end)
    return legal


def _add_moves_of(state: State, die: Act, legal: list[Act]) -> None:
    turn, spaces, face = state.turn, state.box.spaces, die.face
    old, free = spaces[die.item], turn.free
    raises = turn.raises + old.raises[face]
    least = reputation.least_allowed(state)
    previous: i64 = -1
    for place in range(i64(len(free))):
        number: i64 = free[place]
        if number != previous and number != old.number:
            new = spaces[number]
            needed: i64 = new.raises[face]
            if (
                needed <= raises + turn.late_raises
                and reputation.earned_after_move(turn, old, new, needed <= raises) >= least
            ):
                legal.append(old.move[face][number])
        previous = number


def serve(state: State, die: Act) -> None:
    _lift(state.turn, die)
    _pay(state, state.box.spaces[die.item])


def place_and_serve(state: State, space: Space, face: i64) -> None:
    state.seat.dice -= tally.one(face)
    _change_plan(state, space, face, reputation.earned(state.turn))


def move_and_serve(state: State, old: Space, new: Space, face: i64) -> None:
    turn = state.turn
    before = reputation.earned(turn)
    _lift(turn, old.serve[face])
    turn.raises += old.raises[face]
    reputation.count_die(turn, old, -1)
    if not old.takes_many:
        turn.free = piles.sorted_in(turn.free, old.number)
    _change_plan(state, new, face, before)


def _change_plan(state: State, space: Space, face: i64, earned_before: i64) -> None:
    planning.occupy(state.turn, space, face)
    reputation.correct(state, earned_before)
    _pay(state, space)


def _lift(turn: Turn, die: Act) -> None:
    slot: i64 = 0
    while turn.placed[slot] is not die:
        slot += 1
    turn.placed.pop(slot)


def _pay(state: State, space: Space) -> None:
    """A space pays at the rates that hold now."""
    seat, area = state.seat, space.area
    if area == parts.MONK:
        tracks.advance_monastery(state, state.gives(seat, area), "serve")
    elif area in (parts.BREWER_AREA, parts.BARREL):
        beer = state.gives(seat, area) if area == parts.BARREL else planning.brewer_rate(state)
        seat.beer += beer
        state.report("gain", seat, "beer", beer, "serve")
    else:
        thalers = state.gives(seat, area) if area == parts.CASHBOX else space.thalers
        seat.thalers += thalers
        state.report("gain", seat, "thalers", thalers, "serve")
        if area == parts.NO_AREA and space.number != state.box.noble.number:
            state.turn.served = state.turn.served + piles.single(space.number)


def sing(state: State) -> None:
    state.turn.songs -= 1
    reputation.advance(state, 1, "bard")


def pray(state: State) -> None:
    state.seat.counter_guests -= 1
    tracks.advance_monastery(state, 1, "pray")


def lose_excess(state: State) -> None:
    """At the end of the turn unplaced dice lapse, and what cannot be stored is lost."""
    seat = state.seat
    seat.dice = 0
    seat.thalers = _kept(state, "thalers", seat.thalers, state.gives(seat, parts.SAFE))
    seat.beer = _kept(state, "beer", seat.beer, state.gives(seat, parts.STORAGE))
    seat.schnapps = _kept(state, "schnapps", seat.schnapps, state.box.schnapps_kept)


def _kept(state: State, what: str, amount: i64, room: i64) -> i64:
    if amount <= room:
        return amount
    state.report("lose", state.seat, what, amount - room, "excess")
    return room
