"""The rulebook's worked examples. Each arranges some pieces of the set, and the engine does the rest."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from karczma._engine import market, parts, play, reputation, shopping, spaces, tally
from karczma._engine.box import Box
from karczma._engine.moves import Act
from karczma._engine.state import State
from karczma._table.protocol.rulebook import Example
from karczma._table.rulebook.staging import NoExample, Staging, is_in_play

_CARDS_RETURNED = 2
_MONKS_DICE = 2
_NOBLES_SCORED = 6


def all_examples(box: Box) -> dict[str, Example]:
    """Return the examples that the set allows, by name."""
    examples: dict[str, Example] = {}
    with suppress(NoExample):
        for name, example in _round(Staging(box)):
            examples[name] = example
    for name, arrange in _SINGLE_EXAMPLES.items():
        staging = Staging(box)
        with suppress(NoExample):
            arrange(staging)
            examples[name] = staging.take_example()
    return examples


def _round(staging: Staging) -> Iterator[tuple[str, Example]]:
    """Yield the phases of one round, each of which goes on from the one before."""
    state = staging.state
    staging.seat.top = bytes(state.box.numbers[card] for card in reversed(_mixed_deck(state)))
    staging.fill_tavern()
    yield "filling", staging.take_example()

    staging.play("keep")
    yield "servers", staging.take_example()

    while state.phase == "draft":
        if state.seat is staging.seat:
            staging.play(max(staging.legal("draft"), key=lambda pick: _appeal(state, pick.pips)))
        else:
            play.apply(state, play.legal_moves(state)[0])
    yield "draft", staging.take_example()

    while placements := staging.legal("place"):
        staging.play(max(placements, key=lambda move: _payout(state, move)))
    yield "planning", staging.take_example()

    staging.play("ready")
    yield "ready", staging.take_example()

    while dice := staging.legal("serve"):
        staging.play(dice[0])
    yield "serving", staging.take_example()

    for purchases in ("recruit", "buy"):
        while offers := staging.legal(purchases):
            staging.play(max(offers, key=lambda move: state.box.cards[move.item].cost))
    staging.play("end")
    yield "spending", staging.take_example()


def _mixed_deck(state: State) -> list[str]:
    """Return a deck, from the top, with nearly every kind of card."""
    box = state.box
    regulars = [box.cards[card].name for card in reversed(box.regulars)]
    guests = [guest.name for guest in _guests_by_cost(box)]
    cheap_guest, middling_guest = guests[:1], guests[len(guests) // 2 :][:1]
    cards = [
        *(*regulars[:1], "server", "noble", "brewer", "table", "noble"),
        *(*cheap_guest, "dishwasher", "barback", *middling_guest, *regulars[1:]),
    ]
    return [card for card in cards if is_in_play(box, card)]


def _guests_by_cost(box: Box) -> list[parts.Card]:
    guests = [box.cards[card] for card in sorted(set(box.guest_deck))]
    return sorted(guests, key=lambda guest: guest.cost)


def _appeal(state: State, face: int) -> tuple[int, int]:
    """Rank a face for the draft: one that the seat lacks, and then a high one."""
    return -tally.count(state.seat.dice, face), face


def _payout(state: State, placement: Act) -> tuple[int, int]:
    """Rank a placement: by what it pays, and then by the raises that it saves."""
    space = state.box.spaces[placement.item]
    return spaces.pays(state, space), -space.raises[placement.pips]


def _upgrade(staging: Staging) -> None:
    """Upgrade the dearest area for which cards can be returned."""
    box = staging.state.box
    areas = [area for area in box.areas if area.most_returned and is_in_play(box, area.name)]
    if not areas:
        raise NoExample
    area = max(areas, key=lambda area: area.cost)
    returned = min(_CARDS_RETURNED, area.most_returned)
    staging.lay_out([area.name] * returned)
    staging.seat.thalers = shopping.upgrade_price(area, returned)
    staging.plan()
    staging.begin_example()
    staging.play(area.upgrade[returned])


def _monastery(staging: Staging) -> None:
    """Serve the monk, starting just before the track's first bonus."""
    box = staging.state.box
    track = box.components.monastery_track(box.module)
    staging.seat.monastery = next((index for index, bonuses in enumerate(track) if bonuses), 0)
    face = parts.DICE_AREAS["monk"].faces[0]
    staging.plan(*[(face, "monk")] * _MONKS_DICE)
    staging.begin_example()
    for _ in range(_MONKS_DICE):
        staging.play(f"serve {face} monk")


def _entertainer(staging: Staging) -> None:
    """Use the first side that gives bonuses."""
    box = staging.state.box
    sides = [side for side in box.sides if side.bonuses]
    if not sides or not box.components.has_sides(box.module):
        raise NoExample
    staging.seat.sides = 1 << sides[0].number
    staging.seat.schnapps = sides[0].cost
    staging.plan()
    staging.begin_example()
    staging.play(f"treat {sides[0].name}")


def _first_plan(staging: Staging) -> None:
    """Make a plan that has more thalers than beer."""
    guests = _guests_by_cost(staging.state.box)
    if not guests or not reputation.in_play(staging.state):
        raise NoExample
    guest = guests[-1]
    low, high = parts.DICE_AREAS["brewer"].faces
    staging.lay_out([guest.name, "brewer"])
    staging.plan((guest.die, guest.name), (low, "brewer"), (high, "cashbox"))


def _change_of_plan(staging: Staging) -> None:
    """Move that plan's die from the cashbox to the brewer."""
    _first_plan(staging)
    staging.begin_example()
    staging.play(f"move {max(parts.DICE_AREAS['brewer'].faces)} cashbox brewer")


def _signature(staging: Staging) -> None:
    """Recruit the guest whose signature completes the guest book's first row."""
    state, box = staging.state, staging.state.box
    guests = [box.cards[guest] for guest in market.guests(state) if market.has_tile(state, guest)]
    if not guests:
        raise NoExample
    guest = max(guests, key=lambda guest: guest.cost)
    others = [column for column in range(len(box.book)) if column != guest.column]
    staging.seat.book = sum(tally.one(column) for column in others)
    staging.seat.beer = guest.cost
    staging.plan()
    staging.begin_example()
    staging.play(f"recruit {guest.name}")


def _score(staging: Staging) -> None:
    """Give the seat something in each part of the score."""
    box, seat = staging.state.box, staging.seat
    cards = [*_mixed_deck(staging.state), *["noble"] * _NOBLES_SCORED]
    seat.discard = bytes(box.numbers[card] for card in cards)
    seat.schnapps = box.schnapps_kept // 2 if box.components.has_sides(box.module) else 0
    seat.reputation = box.reputation.length // 2


_SINGLE_EXAMPLES: dict[str, Callable[[Staging], None]] = {
    "upgrade": _upgrade,
    "monastery": _monastery,
    "entertainer": _entertainer,
    "first_plan": _first_plan,
    "change_of_plan": _change_of_plan,
    "signature": _signature,
    "score": _score,
}
