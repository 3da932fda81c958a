"""Says what to do differently, given the better moves of a decision and the played ones."""

from collections import Counter
from collections.abc import Iterable
from typing import Final, NamedTuple, get_args

from karczma._components import words
from karczma._engine import notation, parts, play
from karczma._engine.box import Box
from karczma._engine.moves import Act, Verb
from karczma._engine.parts import Cause, Side
from karczma._engine.state import State
from karczma._texts import Text
from karczma.bots._coach import naming
from karczma.bots._coach.causes import LossCause, area_upgraded_by, early_upgrades
from karczma.bots._coach.differences import difference

_PURCHASES: Final[tuple[Verb, ...]] = ("upgrade", "nobles", "recruit", "buy")
_IN_ORDER_OF_PLAY: Final[tuple[Verb, ...]] = (
    "juggle", "place", "treat", "pray", "choose", "sign",
    "upgrade", "nobles", "recruit", "remove", "buy",
)  # fmt: skip
# The kinds of move that mend each cause.
_REMEDIES: Final[dict[LossCause, tuple[Verb, ...]]] = {
    "placing": ("juggle", "place"),
    "schnapps": ("juggle", "treat", "choose", "remove"),
    "counter_guests": ("pray",),
    "late_upgrades": ("upgrade",),
    "regulars_kept": ("remove",),
    "purchases": _PURCHASES,
    "goods_lost": _PURCHASES,
}
_MOST_DICE = 4  # beyond that, the table shows them better


def for_a_move(box: Box, better: Act, played: Act) -> Text:
    """Return the instruction for a decision between turns."""
    if better.kind in ("keep", "redraw"):
        return Text(f"advise_{better.kind}")
    if better.kind == "draft":
        return Text("advise_draft", better=int(better.pips), played=int(played.pips))
    if better.kind == "start":
        gifts = [naming.bonuses(box, box.start_cards[move.item]) for move in (better, played)]
        return Text("advise_start", better=gifts[0], played=gifts[1])
    return Text("advise_choice", better=_thing(box, better), played=_thing(box, played))


def for_a_turn(
    state: State, better: list[Act], played: list[Act], causes: Iterable[LossCause]
) -> list[Text]:
    """Return all that the better turn does differently, beginning with the costliest cause."""
    turns, cause = _Turns(state, better, played), next(iter(causes), None)
    steps = {verb: turns.to_do(verb) for verb in _IN_ORDER_OF_PLAY}
    first = turns.to_lead_with(_REMEDIES.get(cause, ())) if cause else []
    found = [text for verb in dict.fromkeys([*first, *_IN_ORDER_OF_PLAY]) for text in steps[verb]]
    sooner = turns.to_upgrade_sooner()
    found = [*sooner, *found] if cause == "order" else [*found, *sooner]
    return [*found, *turns.to_leave_out()] or [turns.the_rest()]


class _Course(NamedTuple):
    """What a turn's moves show only when they are played."""

    answers: list[tuple[Act, Cause]]  # each answer to a bonus, and where that bonus is printed
    early: set[int]  # the areas whose upgrade is used in the same turn


def _course_of(state: State, moves: list[Act]) -> _Course:
    state, course = state.branch(), _Course([], early_upgrades(moves, state))
    for move in moves:
        if move.kind == "end":
            break
        if state.agenda:
            course.answers.append((move, state.agenda[-1].cause))
        late_raises = state.turn.late_raises
        play.apply(state, move)
        if state.turn.late_raises < late_raises:
            course.early.add(parts.DISHWASHER_AREA)
    return course


class _Turns:
    """Words the differences between a better turn and the played one."""

    def __init__(self, state: State, better: list[Act], played: list[Act]) -> None:
        self.state, self.box = state, state.box
        self.better, self.played = better, played
        self.added, self.omitted = difference(better, beside=played)
        self.more = [m for m in self.added if _total(better, m) > _total(played, m)]
        self.fewer = [m for m in self.omitted if _total(played, m) > _total(better, m)]
        self.own, self.other = _course_of(state, better), _course_of(state, played)
        self.early = self.own.early - self.other.early

    def to_lead_with(self, remedies: tuple[Verb, ...]) -> list[Verb]:
        """Return the kinds of move to word first, in order."""
        verbs = list(remedies)
        if remedies == _PURCHASES:  # one guest for another says less than a further purchase
            verbs.sort(key=self._is_an_exchange)
        sources = self._sources(_of_kind(self.more, "remove"))
        if "remove" in verbs and any(words.split(each)[0] == "guest" for each in sources):
            verbs.insert(verbs.index("remove"), "recruit")
        return verbs

    def to_do(self, verb: Verb) -> list[Text]:
        """Word the moves of one kind that the better turn has more of."""
        moves = [move for move in _of_kind(self.more, verb) if not _only_prepares(move)]
        if not moves:
            return []
        if verb == "place":
            return self._dice(moves)
        if verb == "treat":
            return self._treats(moves)
        if verb == "remove":
            return [self._removals(moves)]
        if verb == "upgrade":
            return self._upgrades(moves)
        if verb in ("choose", "sign"):
            return [text for move in _distinct(moves) for text in self._answer(move)]
        if verb == "buy":
            return self._tavern_cards(moves)
        if verb == "recruit":
            return [Text("advise_recruit", cards=self._cards(moves))]
        return [self._counted(move, "advise") for move in _distinct(moves)]

    def to_leave_out(self) -> list[Text]:
        """Word what the better turn does without, or does less of."""
        unpaid = [
            _thing(self.box, move)
            for verb in ("buy", "recruit", "upgrade")
            for move in _distinct(_of_kind(self.fewer, verb))
            if not _total(self.better, move)
        ]
        found = [Text("advise_without", things=naming.listed(unpaid, "or_last"))] if unpaid else []
        lessened = [move for move in self.fewer if move.kind in ("nobles", "treat", "pray")]
        return found + [self._counted(move, "advise_only") for move in _distinct(lessened)]

    def to_upgrade_sooner(self) -> list[Text]:
        """Word the upgrades that both turns make, and only the better one in time to use."""
        worded = {area_upgraded_by(move) for move in self.more}
        return [self._upgrade_first(area) for area in sorted(self.early) if area not in worded]

    def the_rest(self) -> Text:
        """Return an instruction for two turns that buy the same things."""
        for move in _of_kind(self.added, "upgrade"):
            return Text("advise_return", n=int(move.extra), area=naming.area(self.box, move.item))
        own, other = (
            [move for move in moves if move.kind in _PURCHASES]
            for moves in (self.better, self.played)
        )
        if own and other and own[-1] is not other[-1]:
            return Text("advise_last", thing=_thing(self.box, own[-1]))
        return Text("advise_as_shown")

    def _dice(self, moves: list[Act]) -> list[Text]:
        """Word the dice that go elsewhere, except from one patron to another who pays the same."""
        spaces, dice = self.box.spaces, []
        unmatched = _of_kind(self.omitted, "place")
        for move in moves:
            values = {"face": self._face(move), "space": naming.space(self.box, move.item)}
            other = next((other for other in unmatched if other.pips == move.pips), None)
            if other is None:
                dice.append(Text("die_on", **values))
                continue
            unmatched.remove(other)
            if not spaces[move.item].thalers == spaces[other.item].thalers > 0:
                dice.append(Text("die_on_not", other=naming.space(self.box, other.item), **values))
        if len(dice) > _MOST_DICE:
            return [Text("advise_many_dice", n=len(dice))]
        return [Text("advise_dice", dice=naming.listed(dice))] if dice else []

    def _face(self, place: Act) -> Text | int:
        """Name a die, with the raises that it needs to fit its space."""
        face = int(place.pips)
        raises = int(self.box.spaces[place.item].raises[face])
        return Text("die_raised", face=face, raises=raises, to=face + raises) if raises else face

    def _answer(self, move: Act) -> list[Text]:
        """Word a choice or a signature, and the bonus that offers it."""
        source = self._named(self._sources([move]))
        if move.kind == "sign":
            return [Text("advise_sign", source=source, costs=naming.column(self.box, move.item))]
        choice = Text("advise_choose", source=source, thing=_thing(self.box, move))
        area = area_upgraded_by(move)
        if area is not None and area in self.early:
            return [choice, self._upgrade_first(area)]
        return [choice]

    def _sources(self, moves: list[Act], paid: Iterable[Cause] = ()) -> list[Cause]:
        """Return where the bonuses come from that these moves answer, except the `paid` ones.

        Those that the played turn answers in the same way are left out, if any remain.
        """
        own, other = (
            Counter(cause for move, cause in course.answers if move in moves)
            for course in (self.own, self.other)
        )
        unpaid = own - Counter(paid)
        return list((unpaid - other or unpaid).elements())

    def _named(self, sources: list[Cause]) -> Text | str:
        return naming.listed([naming.source(self.box, source) for source in sources])

    def _treats(self, moves: list[Act]) -> list[Text]:
        """Word the schnapps that is spent, and what for. Removals have a sentence of their own."""
        found = []
        for move in _distinct(moves):
            side, times = self.box.sides[move.item], moves.count(move)
            if not (_removes(side) and _of_kind(self.more, "remove")):
                key = "advise_treat_again" if move in self.played else "advise_treat"
                gives = naming.bonuses(self.box, side.bonuses, times)
                purpose = Text("treat_for", gives=gives) if side.bonuses else ""
                cost = times * int(side.cost)
                found.append(Text(key, n=cost, side=naming.side(side.name), purpose=purpose))
        return found

    def _removals(self, moves: list[Act]) -> Text:
        """Word the patrons that are removed, and what pays for that."""
        sides = [self.box.sides[move.item] for move in _of_kind(self.more, "treat")]
        sides = [side for side in sides if _removes(side)]
        cards, spared = self._cards(moves), _of_kind(self.fewer, "remove")
        rest = Text("remove_not", cards=self._cards(spared)) if spared else ""
        if not spared and _of_kind(self.played, "remove"):
            rest = Text("remove_too")
        if not sides:
            source = self._named(self._sources(moves))
            return Text("advise_remove", source=source, cards=cards, rest=rest)
        cost, side = sum(int(side.cost) for side in sides), naming.side(sides[0].name)
        if len(sides) >= len(moves):
            return Text("advise_remove_for_schnapps", n=cost, side=side, cards=cards, rest=rest)
        source = self._named(self._sources(moves, paid=[side.bonuses[0].cause for side in sides]))
        return Text("advise_remove_both", source=source, n=cost, side=side, cards=cards, rest=rest)

    def _tavern_cards(self, moves: list[Act]) -> list[Text]:
        """Word the table that is bought, and the staff who are hired."""
        table = self.box.numbers["table"]
        by_key = {
            "advise_buy": [move for move in moves if move.item == table],
            "advise_hire": [move for move in moves if move.item != table],
        }
        return [Text(key, cards=self._cards(each)) for key, each in by_key.items() if each]

    def _cards(self, moves: list[Act]) -> Text | str:
        return naming.objects(self.box, [int(move.item) for move in moves])

    def _upgrades(self, moves: list[Act]) -> list[Text]:
        """Word the upgrades that are bought. Each one that is used at once has its own sentence."""
        found = [self._upgrade_first(m.item, m.extra) for m in moves if m.item in self.early]
        if rest := [self._area(m.item, m.extra) for m in moves if m.item not in self.early]:
            found.append(Text("advise_upgrade", areas=naming.listed(rest)))
        return found

    def _upgrade_first(self, area: int, returned: int = 0) -> Text:
        key = "advise_upgrade_to_raise" if area == parts.DISHWASHER_AREA else "advise_upgrade_first"
        return Text(key, area=self._area(area, returned))

    def _area(self, area: int, returned: int) -> Text:
        key = "area_for_cards" if returned else "the_thing"
        return Text(key, thing=naming.area(self.box, area), n=int(returned))

    def _is_an_exchange(self, verb: Verb) -> bool:
        """Return whether the better turn makes no more moves of this kind, only other ones."""
        return 0 < len(_of_kind(self.more, verb)) <= len(_of_kind(self.fewer, verb))

    def _counted(self, move: Act, key: str) -> Text:
        """Word a move with the number of times that the better turn makes it."""
        side = naming.side(self.box.sides[move.item].name) if move.kind == "treat" else ""
        numbers = {"face": int(move.pips), "to": int(move.extra)}
        return Text(f"{key}_{move.kind}", n=_total(self.better, move), side=side, **numbers)


def _removes(side: Side) -> bool:
    return [bonus.kind for bonus in side.bonuses] in (["eject"], ["remove"])


def _only_prepares(move: Act) -> bool:
    """Return whether the move chooses a bonus that then asks for a move of its own."""
    return move.kind == "choose" and notation.chosen_by(move).kind in get_args(words.QuestionKind)


def _of_kind(moves: list[Act], verb: Verb) -> list[Act]:
    return [move for move in moves if move.kind == verb]


def _distinct(moves: list[Act]) -> list[Act]:
    """Return each move once. All purchases of nobles count as one."""
    return list({"nobles" if move.kind == "nobles" else str(move): move for move in moves}.values())


def _total(moves: list[Act], like: Act) -> int:
    """Return how much of what a move does is done by all the moves."""
    if like.kind == "nobles":
        return sum(int(move.item) + 1 for move in moves if move.kind == "nobles")
    if like.kind == "upgrade":  # however many cards are returned for it
        return sum(move.kind == "upgrade" and move.item == like.item for move in moves)
    return moves.count(like)


def _thing(box: Box, move: Act) -> Text | str:
    """Name what a move buys or chooses."""
    if move.kind == "choose":
        return naming.option(box, notation.chosen_by(move))
    if move.kind == "upgrade":
        return Text("the_upgrade", area=naming.area(box, move.item))
    if move.kind == "sign":
        return Text("thing_sign", costs=naming.column(box, move.item))
    if move.kind in ("nobles", "skip"):
        return Text(f"thing_{move.kind}")
    return naming.the_card(box, move.item)
