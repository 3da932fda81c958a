"""Builds the engine's state from a position's data, and makes the checks that need that state."""

from karczma._checking import Fault, Faulty, Where
from karczma._components.words import AREAS, TAVERN_CARDS
from karczma._engine import bonuses, chance, deck, parts, piles, rounds, tally
from karczma._engine.box import Box
from karczma._engine.parts import Bonus
from karczma._engine.state import Market, Seat, State, Turn
from karczma._records.positions import schema, turns
from karczma._texts import Text, nearest


def build(position: schema.Position, box: Box) -> State:
    guests = _pile(box, position["market"]["guest_deck"])
    state = State(
        box,
        chance.face_up(guests, [_pile(box, seat["deck_unseen"]) for seat in position["seats"]]),
        [_seat(number, seat, box) for number, seat in enumerate(position["seats"])],
        _market(position["market"], box),
        Turn([]),
        _agenda(position, box),
    )
    state.round, state.phase = position["round"], position["phase"]
    state.first = position["first_player"]
    state.seat = state.seats[state.first if position["to_move"] is None else position["to_move"]]
    for seat in state.seats:
        _check_tables(state, seat)
    if state.in_turn():
        turns.restore(state, position["turn"])
    _check_decision(state)
    return state


def _refusal(where: Where, problem: Text) -> Faulty:
    return Faulty([Fault(where, problem)])


def _pile(box: Box, names: list[str]) -> bytes:
    return bytes([box.numbers[name] for name in names])


def _seat(number: int, given: schema.Seat, box: Box) -> Seat:
    seat = Seat(number)
    seat.thalers, seat.beer, seat.schnapps = given["thalers"], given["beer"], given["schnapps"]
    seat.counter_guests, seat.extra_dice = given["counter_guests"], given["extra_dice"]
    seat.monastery, seat.reputation = given["monastery"], given["reputation"]
    seat.points = given.get("points", 0)
    if seat.points and not box.has_points:
        raise _refusal(("seats", number, "points"), Text("at_most", limit=0))
    seat.upgrades = sum({1 << AREAS.index(area) for area in given["upgraded"]})
    seat.sides = sum(1 << side.number for side in box.sides if side.name in given["sides"])
    for column, signed in enumerate(given["guest_book"]):
        seat.book += signed * tally.one(column)
    seat.top, seat.discard = _pile(box, given["deck_top"][::-1]), _pile(box, given["discard"])
    seat.unseen, seat.shuffles = len(given["deck_unseen"]), given["shuffles"]
    for card in _pile(box, given["laid_out"]):
        deck.lay_out(seat, box.cards[card])
    seat.dice = sum(tally.one(face) for face in given["dice"])
    seat.coaster = sum(tally.one(face) for face in given["coaster"])
    return seat


def _market(given: schema.Market, box: Box) -> Market:
    market = Market()
    for name, left in given["supply"].items():
        market.supply += left * tally.one(TAVERN_CARDS.index(name))
    market.unseen, market.tiles = len(given["guest_deck"]), given["tiles"]
    market.display = _pile(box, [offer["guest"] for offer in given["display"]])
    market.display_tiles = sum(offer["tile"] for offer in given["display"])
    if given["pile"] is not None:
        market.pile, market.pile_tile = given["pile"]["left"], given["pile"]["tile"]
    market.start_cards = piles.in_order(bytes(card - 1 for card in given["start_cards"]))
    return market


def _agenda(position: schema.Position, box: Box) -> list[Bonus]:
    """Return the open question and the waiting bonuses, in the order of `State.agenda`."""
    question = position["question"]
    if question is None:
        return []
    texts, causes = position["waiting"], position["waiting_causes"]
    if len(causes) != len(texts):
        raise _refusal(("waiting_causes",), Text("uneven_causes", bonuses=len(texts)))
    signs = position["turn"]["signs"] if position["turn"] else None
    # Of the two internal bonuses, only `guest_signs` can still be waiting after a move.
    known = [
        bonus
        for bonus in box.bonuses
        if bonus is not box.plan_changed
        and (bonus.kind != "guest_signs" or bonus.value + 1 == signs)
    ]
    agenda = [_bonus(("question",), question["bonus"], question["cause"], known)]
    for place, (text, cause) in enumerate(zip(texts, causes, strict=True)):
        agenda.append(_bonus(("waiting", place), text, cause, known))
    if sum(bonus.kind == "guest_signs" for bonus in agenda) != (signs is not None):
        raise _refusal(("turn", "signs"), Text("signs_for_nothing"))
    return agenda[::-1]


def _bonus(where: Where, text: str, cause: str, known: list[Bonus]) -> Bonus:
    """Find the box's bonus with this text and cause."""
    alike = [bonus for bonus in known if bonus.text == text]
    if not alike:
        hint = nearest(text, {bonus.text for bonus in known})
        raise _refusal(where, Text("unprinted_bonus", bonus=text, hint=hint))
    for bonus in alike:
        if bonus.cause == cause:
            return bonus
    causes = sorted({bonus.cause for bonus in alike})
    raise _refusal(where, Text("other_cause", bonus=text, found=cause, causes=causes))


def _check_tables(state: State, seat: Seat) -> None:
    """Raise if more patrons are seated than the tavern has tables.

    A patron stays when its table card leaves, for a discount or as an encore, so those are allowed
    for.
    """
    area = state.box.areas[parts.TABLE_AREA]
    returned = area.most_returned if seat.has_upgraded(area.number) else 0
    gone = returned + (state.phase == "closing")
    spare = deck.empty_tables(state, seat) + gone
    if spare < 0:
        taken = deck.tables_taken(len(seat.patrons), seat.nobles, table_cards=0)
        problem = Text("too_few_tables", found=taken, limit=taken + spare)
        raise _refusal(("seats", seat.number, "laid_out"), problem)


def _check_decision(state: State) -> None:
    """Raise if the mover has nothing to decide, since the engine would have skipped it."""
    if state.agenda:
        question = state.agenda[-1]
        if not question.is_question or not bonuses.can_take(state, question):
            raise _refusal(("question",), Text("nothing_to_answer", bonus=question.text))
    elif state.phase == "filling" and not rounds.may_redraw(state.seat):
        raise _refusal(("to_move",), Text("no_redraw_to_decide"))
    elif state.phase == "closing" and not rounds.may_encore(state, state.seat):
        raise _refusal(("to_move",), Text("no_encore_to_decide"))
