"""Says what to do differently, given the better moves of a decision and the played ones."""

from collections.abc import Iterable, Iterator
from typing import Final, get_args

from karczma._components.words import QuestionKind
from karczma._engine import notation
from karczma._engine.box import Box
from karczma._engine.moves import Act, Verb
from karczma._engine.state import State
from karczma._texts import Text
from karczma.bots._coach import naming
from karczma.bots._coach.causes import LossCause, early_upgrades
from karczma.bots._coach.differences import difference

_PURCHASES: Final[tuple[Verb, ...]] = ("upgrade", "nobles", "recruit", "buy")
# The kinds of move that mend each cause. Dice are named only if they were a cause.
_REMEDIES: Final[dict[LossCause, tuple[Verb, ...]]] = {
    "placing": ("juggle", "place"),
    "schnapps": ("juggle", "treat"),
    "counter_guests": ("pray",),
    "late_upgrades": ("upgrade",),
    "regulars_kept": ("remove",),
    "purchases": _PURCHASES,
    "goods_lost": _PURCHASES,
}
_OTHER_VERBS: Final[tuple[Verb, ...]] = (*_PURCHASES, "remove", "choose", "treat", "pray", "sign")
_COUNTED: Final[tuple[Verb, ...]] = ("nobles", "treat", "pray")  # a turn may repeat these
# An explanation names only this many kinds of move, and things of a kind. The table shows the rest.
_MOST_KINDS, _MOST_THINGS = 2, 3
_MOST_DICE = _MOST_SPARED = 2


def for_a_move(box: Box, better: Act, played: Act) -> Text:
    """Return the instruction for a decision between turns."""
    if better.kind in ("keep", "redraw"):
        return Text(f"advise_{better.kind}")
    if better.kind == "draft":
        return Text("advise_draft", better=int(better.pips), played=int(played.pips))
    if better.kind == "start":
        return Text("advise_start", better=_gifts(box, better), played=_gifts(box, played))
    return Text("advise_choice", better=_thing(box, better), played=_thing(box, played))


def for_a_turn(
    state: State, better: list[Act], played: list[Act], causes: Iterable[LossCause]
) -> list[Text]:
    """Return the instructions for a turn, beginning with those that mend its costliest causes."""
    box, (added, omitted) = state.box, difference(better, beside=played)
    more = [move for move in added if _total(better, move) > _total(played, move)]
    fewer = [move for move in omitted if _total(played, move) > _total(better, move)]
    more = [move for move in more if not _only_prepares(move)]
    causes = list(causes)
    verbs = [verb for cause in causes for verb in _REMEDIES.get(cause, ())]
    verbs = [verb for verb in dict.fromkeys([*verbs, *_OTHER_VERBS]) if _of_kind(more, verb)]
    found = [*_upgrades_first(state, better, played)] if "order" in causes else []
    for verb in _to_name(verbs):
        moves = [move for move in more if move.kind == verb]
        found += _do(box, moves, better, omitted)
    spared = [move for verb in (*_PURCHASES, "treat", "pray") for move in _of_kind(fewer, verb)]
    found += _do_less(box, spared, better)
    return found or [_the_rest(state, better, played)]


def _to_name(verbs: list[Verb]) -> list[Verb]:
    """Return the first few kinds of move, and those without which the rest would be a riddle."""
    named = verbs[:_MOST_KINDS]
    if "choose" in named and "treat" in verbs:  # the entertainer may be what offers the choice
        named.insert(named.index("choose"), "treat")
    if "remove" in verbs:  # the consequences will count the regulars
        named.append("remove")
    return list(dict.fromkeys(named))


def _only_prepares(move: Act) -> bool:
    """Return whether the move chooses a bonus that then asks for a move of its own."""
    return move.kind == "choose" and notation.chosen_by(move).kind in get_args(QuestionKind)


def _of_kind(moves: list[Act], verb: Verb) -> list[Act]:
    """Return the moves of one kind, each only once."""
    return list(dict.fromkeys(move for move in moves if move.kind == verb))


def _total(moves: list[Act], like: Act) -> int:
    """Return how much of what a move does is done by all the moves."""
    if like.kind == "nobles":
        return sum(int(move.item) + 1 for move in moves if move.kind == "nobles")
    if like.kind == "upgrade":  # however many cards are returned for it
        return sum(move.kind == "upgrade" and move.item == like.item for move in moves)
    return moves.count(like)


def _do(box: Box, moves: list[Act], better: list[Act], omitted: list[Act]) -> list[Text]:
    """Word some moves of one kind, which the better turn has more of."""
    verb = moves[0].kind
    every, moves = moves, _of_kind(moves, verb)[:_MOST_THINGS]
    if verb in ("buy", "recruit", "remove"):
        cards = [naming.card(box, move.item, "object") for move in every if move in moves]
        return [Text(f"advise_{verb}", cards=naming.listed(cards))]
    if verb == "upgrade":
        areas = [Text("the_thing", thing=naming.area(box, move.item)) for move in moves]
        return [Text("advise_upgrade", areas=naming.listed(areas))]
    if verb == "place":
        return [
            Text(
                "advise_dice",
                dice=naming.listed([_die(box, m, omitted) for m in moves[:_MOST_DICE]]),
            )
        ]
    if verb == "choose":
        return [Text("advise_choose", things=naming.listed([_thing(box, m) for m in moves]))]
    return [_counted(box, move, better) for move in (moves[:1] if verb == "nobles" else moves)]


def _counted(box: Box, move: Act, turn: list[Act], key: str = "advise") -> Text:
    """Word a move with the number of times that the turn makes it."""
    side = naming.side(box.sides[move.item].name) if move.kind == "treat" else ""
    numbers = {"face": int(move.pips), "to": int(move.extra), "column": int(move.item) + 1}
    return Text(f"{key}_{move.kind}", n=_total(turn, move), side=side, **numbers)


def _do_less(box: Box, moves: list[Act], better: list[Act]) -> list[Text]:
    """Word what the better turn does without, or does less of."""
    distinct = list({"nobles" if m.kind == "nobles" else str(m): m for m in moves}.values())
    distinct = distinct[:_MOST_SPARED]
    counted = [move for move in distinct if move.kind in _COUNTED]
    dropped = [
        Text("spare_guest" if move.kind == "recruit" else "spare", thing=_thing(box, move))
        for move in distinct
        if move not in counted and not _total(better, move)
    ]
    found = [Text("advise_without", things=dropped)] if dropped else []
    return found + [_counted(box, move, better, "advise_only") for move in counted]


def _die(box: Box, move: Act, omitted: list[Act]) -> Text:
    values = {"face": int(move.pips), "space": naming.space(box, move.item)}
    for other in _of_kind(omitted, "place"):
        if other.pips == move.pips:
            return Text("die_on_not", other=naming.space(box, other.item), **values)
    return Text("die_on", **values)


def _upgrades_first(state: State, better: list[Act], played: list[Act]) -> Iterator[Text]:
    for area in sorted(early_upgrades(better, state) - early_upgrades(played, state)):
        yield Text("advise_upgrade_first", area=naming.area(state.box, area))


def _the_rest(state: State, better: list[Act], played: list[Act]) -> Text:
    """Return an instruction for two turns that buy the same things."""
    box, (added, omitted) = state.box, difference(better, beside=played)
    if first := next(_upgrades_first(state, better, played), None):
        return first
    for move in _of_kind(added, "upgrade"):
        return Text("advise_return", n=int(move.extra), area=naming.area(box, move.item))
    if dice := _of_kind(added, "place"):
        return _do(box, dice, better, omitted)[0]
    gains, own = ([m for m in moves if m.kind in _PURCHASES] for moves in (better, played))
    if gains and own and gains[-1] is not own[-1]:
        last = Text("thing_nobles") if gains[-1].kind == "nobles" else _thing(box, gains[-1])
        return Text("advise_last", thing=last)
    return Text("advise_as_shown")


def _thing(box: Box, move: Act) -> Text | str:
    """Name what a move buys or chooses."""
    if move.kind == "choose":
        return naming.option(box, notation.chosen_by(move))
    if move.kind == "upgrade":
        return Text("the_upgrade", area=naming.area(box, move.item))
    if move.kind in ("skip", "sign"):
        return Text(f"thing_{move.kind}", column=int(move.item) + 1)
    return naming.the_card(box, move.item)


def _gifts(box: Box, start: Act) -> Text | str:
    gifts = [naming.bonus(box, bonus) for bonus in box.start_cards[start.item]]
    return naming.listed(gifts or [Text("bonus.none")])
