"""Finds the merits of an option: the respects in which it is better than another option."""

from statistics import fmean
from typing import Literal, NamedTuple

from karczma._engine import deck, draft, foresight, keeping, parts, spaces
from karczma._engine.state import State
from karczma.bots._players.options import Option
from karczma.bots._search import census, worlds
from karczma.bots._search.randomness import RandomStream

Merit = Literal[
    "points", "final_score", "denied", "thalers", "beer", "steps", "upgrades", "regulars_removed",
    "thalers_saved", "beer_saved", "dice", "beer_a_die", "patrons_thalers", "raises",
    "cards_drawn", "barbacks_beer", "songs",
    "monastery", "reputation", "schnapps", "counter_guests",
]  # fmt: skip


class _Scale(NamedTuple):
    least: float  # the smallest difference that is shown
    points: float  # the rough value of one unit; it only orders the merits


SCALES: dict[Merit, _Scale] = {
    "points": _Scale(1, 1),
    "final_score": _Scale(1, 0),  # it explains nothing, so it comes last
    "denied": _Scale(1.5, 1),
    "thalers": _Scale(1, 1.5),
    "beer": _Scale(1, 1.5),
    "steps": _Scale(1, 1.5),
    "upgrades": _Scale(1, 6),
    "regulars_removed": _Scale(1, 8),
    "thalers_saved": _Scale(2, 1),
    "beer_saved": _Scale(2, 1),
    "dice": _Scale(0.3, 5),
    "beer_a_die": _Scale(0.3, 5),
    "patrons_thalers": _Scale(1.5, 1),
    "raises": _Scale(0.5, 2),
    "cards_drawn": _Scale(0.5, 1.5),
    "barbacks_beer": _Scale(0.5, 2),
    "songs": _Scale(0.5, 3),
    "monastery": _Scale(1, 1.5),
    "reputation": _Scale(1, 1.5),
    "schnapps": _Scale(1, 3),
    "counter_guests": _Scale(1, 3),
}
# These are means over sampled taverns.
COMING_TAVERN: tuple[Merit, ...] = (
    "dice", "beer_a_die", "patrons_thalers", "raises", "cards_drawn", "barbacks_beer", "songs",
)  # fmt: skip
_WITH_A_DECIMAL = set(COMING_TAVERN) - {"patrons_thalers"}
_MOST_SHOWN = 3
_TAVERNS = 40


def merits(state: State, option: Option, other: Option) -> dict[Merit, float]:
    """Return by how much `option` is ahead of `other`, in the few respects that matter most."""
    own, others = measure(state, option), measure(state, other)
    ahead = {merit: own[merit] - others[merit] for merit in SCALES if merit in own}
    shown = [merit for merit, amount in ahead.items() if amount >= SCALES[merit].least]
    if "points" in shown and "final_score" in shown:
        shown.remove("final_score")
    shown.sort(key=lambda merit: -ahead[merit] * SCALES[merit].points)
    return {
        merit: round(ahead[merit], 1) if merit in _WITH_A_DECIMAL else round(ahead[merit])
        for merit in shown[:_MOST_SHOWN]
    }


def measure(state: State, option: Option) -> dict[Merit, float]:
    """Measure an option in every respect. Higher is better, and only differences are meaningful."""
    facts: dict[Merit, float] = {"final_score": option.value, "denied": -option.rivals}
    if (after := option.after) is None:
        return facts
    if state.phase == "draft":
        return facts | _income(after)
    facts["points"] = census.score_so_far(after)
    if census.turns_left(after):
        facts |= _lasting(after) | _coming_tavern(after)
    if census.turns_left(after) and state.in_turn():
        facts["thalers_saved"] = -int(keeping.excess_thalers(after))
        facts["beer_saved"] = -int(keeping.excess_beer(after))
    return facts


def _income(after: State) -> dict[Merit, float]:
    """Measure what the turn that is likely to follow a draft pick will pay."""
    turn = after.turn
    return {
        "thalers": int(turn.plan_thalers),
        "beer": int(turn.plan_beer),
        "steps": int(after.seat.monastery),
    }


def _lasting(after: State) -> dict[Merit, float]:
    """Measure what the seat keeps for later rounds."""
    seat, cards = after.seat, after.box.cards
    return {
        "upgrades": int(seat.upgrades).bit_count(),
        "regulars_removed": -sum(cards[card].kind == "regular" for card in deck.owned(after, seat)),
        "monastery": int(seat.monastery),
        "reputation": int(seat.reputation),
        "schnapps": int(keeping.schnapps(after)),
        "counter_guests": int(seat.counter_guests),
    }


def _coming_tavern(after: State) -> dict[Merit, float]:
    """Measure the seat's next tavern, as the mean of sampled fillings."""
    stream = RandomStream("coach", "merits")
    taverns = [worlds.next_tavern(after, stream, sample) for sample in range(_TAVERNS)]
    turns = [foresight.turn_with(tavern, tavern.seat, 0) for tavern in taverns]
    return {
        "dice": fmean(int(draft.coloured_dice(turn, turn.seat)) for turn in turns),
        "beer_a_die": fmean(int(spaces.area_pays(turn, parts.BREWER_AREA)) for turn in turns),
        "patrons_thalers": fmean(map(_patrons_pay, turns)),
        "raises": fmean(int(turn.turn.raises) for turn in turns),
        "cards_drawn": fmean(len(deck.laid_out(turn, turn.seat)) for turn in turns),
        "barbacks_beer": fmean(int(turn.seat.laid_out(parts.BARBACK)) for turn in turns),
        "songs": fmean(int(turn.turn.songs) for turn in turns),
    }


def _patrons_pay(turn: State) -> int:
    free = [turn.box.spaces[number] for number in turn.turn.free]
    return sum(int(spaces.pays(turn, space)) for space in free if space.area == parts.NO_AREA)
