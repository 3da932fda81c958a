"""Lists the public fields of a position. A field that is not listed reaches no view and no bot."""

from karczma._engine import chance, deck
from karczma._engine.state import Market, Seat, State, Turn


def known(state: State) -> State:
    """Return a copy with only what every player knows: the decks' contents, but not their order."""
    guests = state.deal.guests[: state.market.unseen]
    decks = [deck.unseen(state, seat) for seat in state.seats]
    seen = State(
        state.box,
        chance.face_up(guests, decks),
        [_open_seat(seat) for seat in state.seats],
        _open_market(state.market),
        _open_turn(state.turn),
        state.agenda.copy(),
    )
    seen.seat = seen.seats[state.seat.number]
    seen.round = state.round
    seen.phase = state.phase
    seen.first = state.first
    seen.revealed = state.revealed
    return seen


def _open_seat(seat: Seat) -> Seat:
    seen = Seat(seat.number)
    seen.thalers, seen.beer, seen.schnapps = seat.thalers, seat.beer, seat.schnapps
    seen.counter_guests, seen.extra_dice = seat.counter_guests, seat.extra_dice
    seen.monastery, seen.reputation, seen.book = seat.monastery, seat.reputation, seat.book
    seen.upgrades, seen.sides, seen.points = seat.upgrades, seat.sides, seat.points
    seen.top, seen.discard = seat.top, seat.discard
    seen.unseen, seen.shuffles = seat.unseen, seat.shuffles  # how many, not which
    seen.patrons, seen.nobles, seen.staff = seat.patrons, seat.nobles, seat.staff
    seen.dice, seen.coaster = seat.dice, seat.coaster
    return seen


def _open_market(market: Market) -> Market:
    seen = Market()
    seen.supply, seen.start_cards = market.supply, market.start_cards
    seen.display, seen.pile, seen.unseen = market.display, market.pile, market.unseen
    seen.tiles, seen.display_tiles = market.tiles, market.display_tiles
    seen.pile_tile = market.pile_tile
    return seen


def _open_turn(turn: Turn) -> Turn:
    seen = Turn(turn.placed.copy())
    seen.free, seen.served = turn.free, turn.served
    seen.raises, seen.late_raises, seen.songs = turn.raises, turn.late_raises, turn.songs
    seen.bought, seen.recruited = turn.bought, turn.recruited
    seen.plan_thalers, seen.plan_beer = turn.plan_thalers, turn.plan_beer
    seen.cashbox_rate, seen.barrel_rate = turn.cashbox_rate, turn.barrel_rate
    seen.brewer_rate = turn.brewer_rate
    seen.reputation_owed, seen.as_at_ready = turn.reputation_owed, turn.as_at_ready
    return seen
