"""The market: tavern cards, the guests on display and in the pile, and their signature tiles."""

from mypy_extensions import i64

from karczma._engine import deck, piles, tally
from karczma._engine.box import Box
from karczma._engine.parts import Card, Cause
from karczma._engine.state import State


def in_stock(state: State, card: Card) -> bool:
    """Return whether a tavern card, a noble or the pile's guest is still available."""
    if card.is_tavern_card:
        return tally.count(state.market.supply, card.slot) > 0
    return card.is_noble or state.market.pile > 0


def take(state: State, card: Card, cause: Cause) -> None:
    """Gain a card that is in stock."""
    if card.is_tavern_card:
        state.market.supply -= tally.one(card.slot)
    elif not card.is_noble:
        state.market.pile -= 1
    deck.gain(state, card, cause)


def guests(state: State) -> list[int]:
    """Return the guests that can be recruited: those on display, and then the pile's."""
    return [*state.market.display, *([state.box.pile_guest] if state.market.pile else [])]


def has_tile(state: State, guest: i64) -> bool:
    """Return whether a guest that is on offer would come with a signature tile."""
    market = state.market
    if guest == state.box.pile_guest:
        return market.pile_tile
    return piles.find(market.display, guest) < market.display_tiles


def take_guest(state: State, guest: Card) -> bool:
    """Gain a guest from the pile or the display, and return whether it had a signature tile."""
    signs = remove_guest(state, guest.number)
    deck.gain(state, guest, "recruit")
    return signs


def remove_guest(state: State, guest: i64) -> bool:
    """Remove a guest from the market, and return whether it had a tile. Of two copies, the left one goes."""
    market, signs = state.market, has_tile(state, guest)
    if guest == state.box.pile_guest:
        market.pile_tile = False
        market.pile -= 1
    else:
        market.display = piles.without(market.display, guest)
        if signs:
            market.display_tiles -= 1
    return signs


def display_size(box: Box, left_in_pile: i64) -> i64:
    """Return how many guests a full display holds. One more takes the place of an empty pile."""
    return box.display if left_in_pile else box.display + 1


def refill(state: State) -> None:
    """Fill up the display, then put signature tiles on the guests and the pile that lack one."""
    market = state.market
    places = display_size(state.box, market.pile)
    while len(market.display) < places and market.unseen:
        market.unseen -= 1
        guest = state.box.cards[state.deal.guests[market.unseen]]
        market.display = market.display + piles.single(guest.number)
        state.revealed = True
        state.report("arrives", state.seat, guest.name, 1, "")
    dealt = min(market.tiles, i64(len(market.display)) - market.display_tiles)
    market.display_tiles += dealt
    market.tiles -= dealt
    if market.pile and market.tiles and not market.pile_tile:
        market.pile_tile = True
        market.tiles -= 1
