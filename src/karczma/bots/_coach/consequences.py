"""Finds what follows from one option and not from another, as facts that can be put into words."""

from collections import Counter
from typing import Final, NamedTuple

from karczma._engine import deck, keeping, tally
from karczma._engine.state import State
from karczma._records import history
from karczma._texts import Text
from karczma.bots._coach.causes import LossCause
from karczma.bots._coach.merits import COMING_TAVERN, SCALES, Merit, measure
from karczma.bots._players.options import Option
from karczma.bots._search import census

_MOST_FACTS = 2
# The rough worth in points of one unit of difference. It only orders the facts.
_NOBLE, _UPGRADE, _STAFF, _GOOD, _SIGNATURE, _CROWDING = 10, 6, 2, 1.2, 3, 3
_LEAST_SACRIFICE = 3  # points that a turn gives up, from which the coach says so
_TRACKS_AND_STOCK: Final[tuple[Merit, ...]] = (
    "monastery", "reputation", "schnapps", "counter_guests",
)  # fmt: skip
# The kinds of fact that show each cause best.
_EVIDENCE: Final[dict[LossCause, tuple[str, ...]]] = {
    "placing": ("paid_thalers", "paid_beer"),
    "order": ("paid_thalers", "paid_beer"),
    "goods_lost": ("lost_thalers", "lost_beer"),
    "regulars_kept": ("regulars",),
}
# A fact about the next tavern makes the count of the cards that cause it needless.
_STAFF_SHOWN_BY: Final = {
    "coming_songs": "staff_bard",
    "coming_barbacks_beer": "staff_barback",
    "coming_raises": "staff_dishwasher",
    "coming_dice": "staff_server",
    "coming_cards_drawn": "staff_table",
    "coming_beer_a_die": "staff_brewer",
}


class Fact(NamedTuple):
    """A figure after the better option, and after the other one.

    A difference has an `other` of 0. A sacrifice has the points and the nobles that are given up.
    """

    kind: str
    better: int
    other: int
    worth: float = 0.0


def facts(state: State, better: Option, other: Option) -> list[Fact]:
    """Return all that speaks for the better option, the weightiest first."""
    if better.after is None or other.after is None:
        return []
    if state.phase == "draft":
        found = _likely_income(better.after, other.after)
    else:
        found = _in_this_turn(state, better, other) if state.in_turn() else []
        if census.turns_left(better.after):
            own, others = measure(state, better), measure(state, other)
            found += _lasting(better.after, other.after, own, others)
            found += _coming(state, own, others)
    return sorted([fact for fact in found if fact.worth > 0], key=lambda fact: -fact.worth)


def _more(kind: str, better: int, other: int, each: float) -> Fact:
    return Fact(kind, int(better), int(other), each * (better - other))


def _likely_income(better: State, other: State) -> list[Fact]:
    steps = int(better.seat.monastery - other.seat.monastery)
    return [
        _more("likely_thalers", better.turn.plan_thalers, other.turn.plan_thalers, _GOOD),
        _more("likely_beer", better.turn.plan_beer, other.turn.plan_beer, _GOOD),
        _more("likely_steps", steps, 0, _GOOD),
    ]


def takings(state: State, option: Option) -> Counter[str]:
    """Play a turn, and count its points, its nobles, what its dice pay, and what it loses."""
    turn, counts = state.branch(), Counter[str]()
    for move in option.moves:
        for event in history.narrate(turn, move):
            if (event.kind, event.cause) == ("gain", "serve"):
                counts[f"paid_{event.what}"] += event.amount
            counts["nobles"] += (event.kind, event.what) == ("card", "noble")
    counts["points"] = census.score_so_far(turn) - census.score_so_far(state)
    if census.turns_left(turn):
        counts["lost_thalers"] = int(keeping.excess_thalers(turn))
        counts["lost_beer"] = int(keeping.excess_beer(turn))
    return counts


def _in_this_turn(state: State, better: Option, other: Option) -> list[Fact]:
    own, others = takings(state, better), takings(state, other)
    gain = "nobles" if own["nobles"] > others["nobles"] else "points"
    worths = {gain: _NOBLE if gain == "nobles" else 1, "paid_thalers": _GOOD, "paid_beer": _GOOD}
    worths |= {"lost_thalers": -_GOOD, "lost_beer": -_GOOD}
    return [_more(kind, own[kind], others[kind], each) for kind, each in worths.items()]


def _lasting(
    better: State, other: State, own: dict[Merit, float], others: dict[Merit, float]
) -> list[Fact]:
    """Compare what the seat keeps for later rounds."""
    box, ends = better.box, (better, other)
    found = [
        _more(kind, int(own[kind]) - int(others[kind]), 0, SCALES[kind].points)
        for kind in _TRACKS_AND_STOCK
    ]
    for area in box.areas:
        figure, other_figure = (int(end.gives(end.seat, area.number)) for end in ends)
        worth = _UPGRADE * (figure > other_figure)
        found.append(Fact(f"area_{area.name}", figure, other_figure, worth))
    cards, other_cards = (Counter(deck.owned(end, end.seat)) for end in ends)
    for card in box.tavern_cards:
        counts = cards[card.number], other_cards[card.number]
        found.append(_more(f"staff_{card.name}", *counts, _STAFF))
    guests = [
        sum(box.cards[n].kind == "guest" for n in each.elements()) for each in (cards, other_cards)
    ]
    found.append(_more("guests", guests[0], guests[1], -_CROWDING))
    regulars = -int(own["regulars_removed"]), -int(others["regulars_removed"])
    found.append(_more("regulars", *regulars, -SCALES["regulars_removed"].points))
    signed = int(tally.total(better.seat.book) - tally.total(other.seat.book))
    return [*found, _more("signatures", signed, 0, _SIGNATURE)]


def _coming(state: State, own: dict[Merit, float], others: dict[Merit, float]) -> list[Fact]:
    """Compare the next tavern, where the difference in its means shows in whole numbers too."""
    found = []
    for kind in COMING_TAVERN:
        white = int(state.box.white_dice) if kind == "dice" else 0
        better, other = white + round(own[kind]), white + round(others[kind])
        ahead = own[kind] - others[kind]
        if better > other and ahead >= SCALES[kind].least:
            found.append(Fact(f"coming_{kind}", better, other, ahead * SCALES[kind].points))
    return found


def told(state: State, better: Option, other: Option, cause: LossCause | None = None) -> list[Fact]:
    """Return the few facts to tell. One that shows the cause comes first, and a sacrifice last."""
    found = facts(state, better, other)
    evidence = [fact for fact in found if cause and fact.kind in _EVIDENCE.get(cause, ())][:1]
    shown = {_STAFF_SHOWN_BY.get(fact.kind) for fact in found}
    found = [fact for fact in dict.fromkeys([*evidence, *found]) if fact.kind not in shown]
    if state.in_turn():
        own, others = (takings(state, option) for option in (better, other))
        if (points := others["points"] - own["points"]) >= _LEAST_SACRIFICE:
            nobles = max(others["nobles"] - own["nobles"], 0)
            return [*found[:_MOST_FACTS], Fact("sacrifice", points, nobles)]
    return found[:_MOST_FACTS]


def in_words(state: State, better: Option, other: Option, found: list[Fact]) -> list[Text]:
    """Word the facts, and say what the option means for the dice and the rivals."""
    tonight = state.before_filling() or state.phase == "filling"
    when = Text("tonight" if tonight else "tomorrow")
    sentences = [
        Text(f"fact_{kind}", better=figure, other=other_figure, when=when)
        for kind, figure, other_figure, _ in found
    ]
    if better.hand and better.hand != other.hand:
        faces = [tally.faces(option.hand) for option in (better, other)]
        sentences.insert(0, Text("fact_hand", better=faces[0], other=faces[1]))
    if other.rivals - better.rivals >= SCALES["denied"].least:
        sentences.append(
            Text("fact_rivals_dice" if state.phase == "draft" else "fact_rivals_guests")
        )
    return sentences
