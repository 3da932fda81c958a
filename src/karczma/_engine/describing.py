"""Converts a position to the data of `View.to_dict()`. Hidden decks are listed in sorted order."""

from karczma._engine import deck, parts, reputation, scoring, spaces, tally
from karczma._engine.state import Seat, State
from karczma._engine.view_data import GuestPile, MarketData, PlanData, SeatData, TurnData, ViewData


def describe(state: State, seat: int | None) -> ViewData:
    over = state.phase == "over"
    question = state.agenda[-1] if state.agenda else None
    waiting = state.agenda[-2::-1]
    return {
        "seat": seat,
        "rules": state.box.rules.version,
        "module": state.box.module,
        "round": state.round,
        "rounds": len(state.box.rounds),
        "phase": state.phase,
        "first_player": state.first,
        "to_move": None if over else state.seat.number,
        "question": None if question is None else {"bonus": question.text, "cause": question.cause},
        "waiting": [bonus.text for bonus in waiting],
        "waiting_causes": [bonus.cause for bonus in waiting],
        "market": _market(state),
        "seats": [_seat(state, each) for each in state.seats],
        "turn": _turn(state) if state.in_turn() else None,
        "winners": scoring.leaders(state) if over else [],
    }


def _names(state: State, pile: bytes) -> list[str]:
    return [state.box.cards[card].name for card in pile]


def _market(state: State) -> MarketData:
    market, box = state.market, state.box
    pile: GuestPile | None = None
    if box.pile_guest >= 0:
        pile = {
            "guest": box.cards[box.pile_guest].name,
            "left": market.pile,
            "tile": market.pile_tile,
        }
    return {
        "display": [
            {"guest": guest, "tile": place < market.display_tiles}
            for place, guest in enumerate(_names(state, market.display))
        ],
        "pile": pile,
        "guest_deck": sorted(_names(state, state.deal.guests[: market.unseen])),
        "supply": {
            card.name: tally.count(market.supply, card.slot)
            for card in box.tavern_cards
            if tally.count(box.supply, card.slot)
        },
        "tiles": market.tiles,
        "start_cards": [card + 1 for card in market.start_cards],
    }


def _seat(state: State, seat: Seat) -> SeatData:
    box = state.box
    columns = len(box.book) if box.has_guest_book else 0
    data: SeatData = {
        "score": scoring.score(state, seat),
        "score_parts": scoring.score_parts(state, seat),
        "thalers": seat.thalers,
        "beer": seat.beer,
        "schnapps": seat.schnapps,
        "counter_guests": seat.counter_guests,
        "monastery": seat.monastery,
        "reputation": seat.reputation,
        "upgraded": [area.name for area in box.areas if seat.has_upgraded(area.number)],
        "sides": [side.name for side in box.sides if seat.owns(side)],
        "guest_book": [tally.count(seat.book, column) for column in range(columns)],
        "deck_top": _names(state, seat.top[::-1]),
        "deck_unseen": sorted(_names(state, deck.unseen(state, seat))),
        "discard": sorted(_names(state, seat.discard)),
        "laid_out": _names(state, deck.laid_out(state, seat)),
        "extra_dice": seat.extra_dice,
        "dice": tally.faces(seat.dice),
        "coaster": tally.faces(seat.coaster),
        "shuffles": seat.shuffles,
    }
    if box.has_points:
        data["points"] = seat.points
    return data


def _turn(state: State) -> TurnData:
    turn, box = state.turn, state.box
    signs = [bonus.value + 1 for bonus in state.agenda if bonus.kind == "guest_signs"]
    return {
        "placed": [{"face": die.pips, "space": box.spaces[die.item].name} for die in turn.placed],
        "free": _names(state, turn.free),
        "served": sorted(_names(state, turn.served)),
        "raises": turn.all_raises(),
        "songs": turn.songs,
        "bought": [card.name for card in box.tavern_cards if tally.count(turn.bought, card.slot)],
        "recruited": turn.recruited,
        "plan": plan(state),
        "late_raises": turn.late_raises,
        "rates": {
            "cashbox": turn.cashbox_rate,
            "barrel": turn.barrel_rate,
            "brewer": turn.brewer_rate,
        },
        "signs": signs[0] if signs else None,
        "as_at_ready": turn.as_at_ready,
    }


def plan(state: State) -> PlanData:
    """Return what the mover's placed dice will pay."""
    turn = state.turn
    return {
        "thalers": turn.plan_thalers,
        "beer": turn.plan_beer,
        "monastery": _planned_steps(state),
        "reputation": reputation.earned(turn) if reputation.in_play(state) else 0,
    }


def _planned_steps(state: State) -> int:
    dice = [die for die in state.turn.placed if state.box.spaces[die.item].area == parts.MONK]
    return len(dice) * spaces.area_pays(state, parts.MONK)
