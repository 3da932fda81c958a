"""Hints: the expert's best few choices, each with a reason drawn from the position."""

from statistics import fmean
from typing import NamedTuple

from karczma._engine import draft, moves, parts, planning, reputation, tally
from karczma._engine.state import DRAFTING, FILLING, PLANNING, SERVING, State
from karczma._game import View
from karczma._texts import Text
from karczma.bots import _network
from karczma.bots._search import census, evenings
from karczma.bots._search.luck import Luck, at_turn
from karczma.bots._thinking import DEFAULT_BUDGET, Option, Thinker

_SHOWN = 3
_TAVERNS = 40


class Hint(NamedTuple):
    moves: list[str]
    points: float  # the final score to expect
    reason: Text


def hints_for(view: View, budget: int = DEFAULT_BUDGET) -> list[Hint]:
    state = view._known
    options = Thinker(_network.shipped(), budget, "coach").options(state)[:_SHOWN]
    return [Hint(spelled(state, o), round(o.value, 1), reason(state, o)) for o in options]


def spelled(state: State, option: Option) -> list[str]:
    ends = state.phase in (PLANNING, SERVING)
    return [str(move) for move in option.moves] + ["end"] * ends


def reason(state: State, option: Option) -> Text:
    if state.phase == DRAFTING:
        return _about_a_die(state, option.moves[0].face)
    assert option.after is not None
    if state.phase in (PLANNING, SERVING):
        return Text("sentences", parts=_about_a_turn(state, option, option.after))
    said = [_about_the_tavern(option.after, certain=option.moves[0].verb == moves.KEEP)]
    if state.phase == FILLING:
        said.append(Text("hint_keep" if option.moves[0].verb == moves.KEEP else "hint_redraw"))
    elif (option.after.seat.upgrades, option.after.seat.sides) != (
        state.seat.upgrades,
        state.seat.sides,
    ):
        said.insert(0, Text("hint_lasting", turns=census.turns_left(state)))
    return Text("sentences", parts=said)


def _about_a_die(state: State, face: int) -> Text:
    turn = at_turn(state, state.seat, 0)
    spaces = [turn.box.spaces[number] for number in turn.turn.free]
    said = []
    for area, key in (
        (parts.NO_AREA, "hint_patron"),
        (parts.BREWER_AREA, "hint_brewer"),
        (parts.MONK, "hint_monk"),
    ):
        if fitting := [s for s in spaces if s.area == area and s.raises[face] <= turn.turn.raises]:
            space = max(fitting, key=lambda space: space.thalers)
            amount = space.thalers or (
                turn.gives(turn.seat, area) if area == parts.MONK else planning.brewer_rate(turn)
            )
            said.append(
                Text(key, amount=amount, raised=Text("hint_raised") if space.raises[face] else "")
            )
    following = state.seats[(state.seat.number + 1) % len(state.seats)]
    wanted = face in (1, 6) or any(state.box.cards[card].die == face for card in following.patrons)
    denied = [Text("hint_denied")] if wanted and tally.count(state.seat.coaster, face) == 1 else []
    return Text("sentences", parts=(said or [Text("hint_spare")]) + denied)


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
    if state.phase == PLANNING and reputation.in_play(state):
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
    thalers = seat.thalers - after.gives(seat, parts.SAFE)
    beer = seat.beer - after.gives(seat, parts.STORAGE)
    lost = [
        Text(key, amount=n) for key, n in (("some_thalers", thalers), ("some_beer", beer)) if n > 0
    ]
    if lost and left:
        said.append(Text("hint_waste", goods=lost))
    return said


def _about_the_tavern(state: State, certain: bool) -> Text:
    luck = Luck("coach", "reason")
    taverns = [
        evenings.next_tavern(state, luck, sample) for sample in range(1 if certain else _TAVERNS)
    ]
    turns = [at_turn(tavern, tavern.seat, 0) for tavern in taverns]
    return Text(
        "hint_this_tavern" if certain else "hint_next_tavern",
        thalers=round(
            fmean(sum(int(t.box.spaces[space].thalers) for space in t.turn.free) for t in turns)
        ),
        dice=round(fmean(int(t.box.white_dice + draft.coloured_dice(t, t.seat)) for t in turns), 1),
        beer=round(fmean(int(t.turn.brewer_rate) for t in turns), 1),
    )
