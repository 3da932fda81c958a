"""Hints: the expert's best few choices, each with a reason drawn from the position."""

from statistics import fmean
from typing import NamedTuple

from karczma._access import position_of
from karczma._engine import draft, foresight, keeping, parts, reputation, spaces, tally
from karczma._engine.state import State
from karczma._game import View
from karczma._texts import Text
from karczma.bots import _network
from karczma.bots._evaluation import DEFAULT_BUDGET, Evaluator, Option
from karczma.bots._search import census, worlds
from karczma.bots._search.randomness import RandomStream

_SHOWN = 3
_TAVERNS = 40
_USES = (
    (parts.NO_AREA, "hint_patron"),
    (parts.BREWER_AREA, "hint_brewer"),
    (parts.MONK, "hint_monk"),
)


class Hint(NamedTuple):
    moves: list[str]
    points: float  # the final score to expect
    reason: Text


def hints_for(view: View, budget: int = DEFAULT_BUDGET) -> list[Hint]:
    state = position_of(view)
    options = Evaluator(_network.shipped(), budget, "coach").options(state)[:_SHOWN]
    return [Hint(spelled(state, o), round(o.value, 1), reason(state, o)) for o in options]


def spelled(state: State, option: Option) -> list[str]:
    moves = [str(move) for move in option.moves]
    return [*moves, "end"] if state.in_turn() else moves


def reason(state: State, option: Option) -> Text:
    if state.phase == "draft":
        return _about_a_die(state, option.moves[0].face)
    assert option.after is not None
    if state.in_turn():
        return Text("sentences", parts=_about_a_turn(state, option, option.after))
    said = [_about_the_tavern(option.after, certain=option.moves[0].verb == "keep")]
    if state.phase == "filling":
        said.append(Text("hint_keep" if option.moves[0].verb == "keep" else "hint_redraw"))
    elif (option.after.seat.upgrades, option.after.seat.sides) != (
        state.seat.upgrades,
        state.seat.sides,
    ):
        said.insert(0, Text("hint_lasting", turns=census.turns_left(state)))
    return Text("sentences", parts=said)


def _about_a_die(state: State, face: int) -> Text:
    turn = foresight.turn_with(state, state.seat, 0)
    said = []
    for area, key in _USES:
        if fitting := [space for space in spaces.open_to(turn, face) if space.area == area]:
            space = max(fitting, key=lambda space: spaces.pays(turn, space))
            raised = Text("hint_raised") if space.raises[face] else ""
            said.append(Text(key, amount=spaces.pays(turn, space), raised=raised))
    said = said or [Text("hint_spare")]
    if tally.count(state.seat.coaster, face) == 1 and _next_seat_wants(state, face):
        said.append(Text("hint_denied"))
    return Text("sentences", parts=said)


def _next_seat_wants(state: State, face: int) -> bool:
    following = state.seats[(state.seat.number + 1) % len(state.seats)]
    turn = foresight.turn_with(state, following, 0)
    exact = [space for space in spaces.open_to(turn, face) if not space.raises[face]]
    return any(space.area in (parts.NO_AREA, parts.BREWER_AREA) for space in exact)


def _banked(state: State) -> int:
    return census.banked(state, census.owned(state, state.seat))


def _about_a_turn(state: State, option: Option, after: State) -> list[Text]:
    seat, left = after.seat, census.turns_left(after)
    now, later = _banked(after) - _banked(state), round(option.value - _banked(after))
    said = [
        Text("hint_points", now=now, total=_banked(after), later=later)
        if left
        else Text("hint_last", now=now)
    ]
    if state.phase == "planning" and reputation.in_play(state):
        turn = after.turn
        said.append(
            Text(
                "hint_fame",
                thalers=turn.plan_thalers,
                beer=turn.plan_beer,
                fame=reputation.earned(turn),
            )
        )
    if left and seat.upgrades != state.seat.upgrades:
        said.append(Text("hint_upgrade", turns=left))
    if left:
        said.append(_about_the_tavern(after, certain=False))
    excess = {
        "some_thalers": keeping.excess_thalers(after),
        "some_beer": keeping.excess_beer(after),
    }
    lost = [Text(key, amount=amount) for key, amount in excess.items() if amount]
    if lost and left:
        said.append(Text("hint_waste", goods=lost))
    return said


def _patrons_pay(turn: State) -> int:
    free = [turn.box.spaces[number] for number in turn.turn.free]
    return sum(int(spaces.pays(turn, space)) for space in free if space.area == parts.NO_AREA)


def _about_the_tavern(state: State, certain: bool) -> Text:
    stream = RandomStream("coach", "reason")
    taverns = [
        worlds.next_tavern(state, stream, sample) for sample in range(1 if certain else _TAVERNS)
    ]
    turns = [foresight.turn_with(tavern, tavern.seat, 0) for tavern in taverns]
    thalers = [_patrons_pay(t) for t in turns]
    dice = [int(t.box.white_dice + draft.coloured_dice(t, t.seat)) for t in turns]
    beer = [int(spaces.area_pays(t, parts.BREWER_AREA)) for t in turns]
    return Text(
        "hint_this_tavern" if certain else "hint_next_tavern",
        thalers=round(fmean(thalers)),
        dice=round(fmean(dice), 1),
        beer=round(fmean(beer), 1),
    )
