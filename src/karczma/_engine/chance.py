"""All that is hidden: the seed, and the order of the shuffled decks."""

from hashlib import shake_128
from typing import Final, final

from mypy_extensions import i64

from karczma._engine import piles


def stream(seed: str, label: str, length: i64) -> bytes:
    """The first `length` numbers of a labelled stream, for `number` to read."""
    return shake_128(f"{seed}:{label}".encode()).digest(4 * length)


def number(numbers: bytes, place: i64) -> i64:
    value: i64 = 0
    for byte in range(4 * place, 4 * place + 4):
        value = value << 8 | numbers[byte]
    return value


def face(numbers: bytes, place: i64) -> i64:
    return number(numbers, place) % 6 + 1


def shuffled(seed: str, label: str, pile: bytes) -> bytes:
    cards = sorted(pile)
    size: i64 = len(cards)
    numbers = stream(seed, label, size)
    for drawn in range(size - 1):
        place = size - 1 - drawn
        other = number(numbers, drawn) % (place + 1)
        cards[place], cards[other] = cards[other], cards[place]
    return bytes(cards)


@final
class Deal:
    """The secrets of a game. It never changes: a shuffle makes a new one.

    The last card of a deck is its top. How many are still undrawn is open, and kept in the state.
    """

    def __init__(self, seed: str, guests: bytes, decks: list[bytes]) -> None:
        self.seed: Final = seed
        self.guests: Final = guests
        self.decks: Final = decks

    def with_deck(self, seat: i64, deck: bytes) -> "Deal":
        decks = self.decks.copy()
        decks[seat] = deck
        return Deal(self.seed, self.guests, decks)


def face_up(guests: bytes, decks: list[bytes]) -> Deal:
    """What the decks hold, without an order or a seed."""
    return Deal("", piles.in_order(guests), [piles.in_order(deck) for deck in decks])


def dealt_anew(deal: Deal, seed: str) -> Deal:
    """The same cards in another order, and other dice to come.

    The labels are not the game's, so that even the game's own seed tells nothing.
    """
    seed = f"sample:{seed}"
    decks = [shuffled(seed, f"unseen:{seat}", deck) for seat, deck in enumerate(deal.decks)]
    return Deal(seed, shuffled(seed, "guests", deal.guests), decks)
