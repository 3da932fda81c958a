"""Tells the story of a game: who led and why, the turning point, best turns, and the winner's points."""

from collections import Counter
from collections.abc import Collection, Iterator
from itertools import groupby, pairwise
from typing import Final, Literal, NamedTuple

from typing_extensions import TypedDict

from karczma._access import first_state, moves_of
from karczma._components import words
from karczma._engine import deck, scoring
from karczma._engine.state import Seat, State
from karczma._game import Game
from karczma._records import history
from karczma._texts import Text, TextData
from karczma.bots._coach import naming
from karczma.bots._coach.chances import Chances

_PERCENT = 100
_CLEAR_LEAD = 0.15  # in chances of winning, over the next seat
_LEAST_SWING = 0.1
_MOST_SOURCES = 3
_NAMED_SOURCES: Final = ("buy", "upgrade", "reputation", "monastery", "row", "book", "side")
# The rough worth in points of each thing that may explain a lead. Any tavern card is worth `_STAFF`.
_STRENGTHS: Final = {"nobles": 10, "upgrades": 6, "removals": 6}
_STAFF = 4


class Passage(TypedDict):
    """One sentence of the story. A front end sets its text's `name` to that of its seat."""

    kind: Literal["lead", "turning_point", "best_turn", "points"]
    seat: int
    at: int  # the number of moves before the position that shows it
    text: TextData


class _Turn(NamedTuple):
    end: State  # just before `end`
    at: int
    points: int
    nobles: Counter[str]  # by the first word of their cause


def story_of(game: Game, chances: list[Chances], seats: Collection[int]) -> list[Passage]:
    """Return the story of a finished game, with the best turn of each of these seats."""
    turns = list(_turns(game))
    if not turns or not game.winners():
        return []
    winner = game.winners()[0]
    own = [[turn for turn in turns if turn.end.seat.number == seat] for seat in seats]
    return [
        *_leads(chances, turns),
        *_turning_point(chances, turns, winner),
        *[_best_turn(each) for each in own if each],
        _points(turns, winner),
    ]


def _turns(game: Game) -> Iterator[_Turn]:
    """Yield each turn. A noble that comes between turns counts for its seat's next one."""
    state = first_state(game)
    nobles = [Counter[str]() for _ in state.seats]
    before = int(scoring.score(state, state.seat))
    for at, move in enumerate(moves_of(game)):
        if move.kind == "end":
            seat = state.seat.number
            points = int(scoring.score(state, state.seat)) - before
            yield _Turn(state.copy(), at, points, nobles[seat])
            nobles[seat] = Counter()
        for event in history.narrate(state, move):
            if event.kind == "turn_begins":
                before = event.amount
            if (event.kind, event.what) == ("card", "noble"):
                nobles[event.seat][words.split(event.cause)[0]] += 1


def _leader(moment: Chances) -> int | None:
    best, second = sorted(moment["chances"], reverse=True)[:2]
    return moment["chances"].index(best) if best - second >= _CLEAR_LEAD else None


def _leads(chances: list[Chances], turns: list[_Turn]) -> list[Passage]:
    """Return a passage for each run of rounds that one seat ended as the clear favourite."""
    after_rounds = list({moment["round"]: moment for moment in chances}.values())
    found: list[Passage] = []
    for seat, run in groupby(after_rounds, _leader):
        moments = list(run)
        first, last = moments[0], moments[-1]
        # The result itself explains nothing, so the reason is taken from before it.
        earlier = [moment for moment in moments if moment is not after_rounds[-1]]
        if seat is None or not earlier:
            continue
        middle = earlier[len(earlier) // 2]
        if turn := next((turn for turn in turns if turn.at + 1 == middle["moves"]), None):
            rivals = set(range(len(middle["chances"]))) - {seat}
            rival = max(rivals, key=middle["chances"].__getitem__)
            why = _advantage(turn.end, seat, rival, names_the_round=first is not last)
            rounds = Text(
                "story_round" if first is last else "story_rounds",
                first=first["round"],
                last=last["round"],
            )
            has_led = any(passage["seat"] == seat for passage in found)
            key = "story_lead_again" if has_led else "story_lead"
            text = Text(key, name="", rounds=rounds, why=why)
            found.append({"kind": "lead", "seat": seat, "at": turn.at, "text": text.to_data()})
    return found


def _holdings(state: State, seat: Seat) -> Counter[str]:
    cards = [state.box.cards[number] for number in deck.owned(state, seat)]
    counts = Counter(card.name for card in cards if card.is_tavern_card)
    counts["nobles"] = sum(card.is_noble for card in cards)
    counts["removals"] = len(state.box.regulars) - sum(card.kind == "regular" for card in cards)
    counts["upgrades"] = int(seat.upgrades).bit_count()
    return counts


def _advantage(state: State, seat: int, rival: int, *, names_the_round: bool) -> Text:
    """Name the one thing in which a seat is furthest ahead of its nearest rival."""
    own, others = (_holdings(state, state.seats[number]) for number in (seat, rival))
    ahead = {
        thing: (own[thing] - others[thing]) * _STRENGTHS.get(thing, _STAFF)
        for thing in (*_STRENGTHS, *words.TAVERN_CARDS)
    }
    thing = max(ahead, key=ahead.__getitem__)
    if ahead[thing] <= 0:
        return Text("story_with_nothing")
    return Text(
        "story_with" if names_the_round else "story_with_then",
        round=int(state.round),
        thing=Text(f"many_{thing}"),
        own=own[thing],
        other=others[thing],
    )


def _turning_point(chances: list[Chances], turns: list[_Turn], winner: int) -> list[Passage]:
    """Return the round in which the winner's chances rose most, unless no round stands out."""
    after_rounds = [chances[0], *{moment["round"]: moment for moment in chances}.values()]
    before, after = max(
        pairwise(after_rounds),
        key=lambda pair: pair[1]["chances"][winner] - pair[0]["chances"][winner],
    )
    low, high = (round(_PERCENT * moment["chances"][winner]) for moment in (before, after))
    own = [t for t in turns if (t.end.seat.number, t.end.round) == (winner, after["round"])]
    if high - low < _PERCENT * _LEAST_SWING or not own:
        return []
    text = Text("story_turning_point", name="", round=after["round"], low=max(low, 1), high=high)
    return [{"kind": "turning_point", "seat": winner, "at": own[0].at, "text": text.to_data()}]


def _best_turn(turns: list[_Turn]) -> Passage:
    best = max(turns, key=lambda turn: turn.points)
    text = Text("story_best_turn", name="", round=int(best.end.round), points=best.points)
    seat = int(best.end.seat.number)
    return {"kind": "best_turn", "seat": seat, "at": best.at, "text": text.to_data()}


def _points(turns: list[_Turn], winner: int) -> Passage:
    """Say how many of the winner's points are nobles, and where most of those came from."""
    own = [turn for turn in turns if turn.end.seat.number == winner] or turns[-1:]
    state, sources = own[-1].end, Counter[str]()
    for turn in own:
        sources.update({kind: turn.nobles[kind] for kind in _NAMED_SOURCES})
    named = [
        Text(f"story_from_{kind}", n=count)
        for kind, count in sources.most_common(_MOST_SOURCES)
        if count
    ]
    seat = state.seats[winner]
    text = Text(
        "story_points",
        name="",
        score=int(scoring.score(state, seat)),
        nobles=scoring.score_parts(state, seat)["nobles"],
        sources=Text("story_sources", sources=naming.listed(named)) if named else "",
    )
    return {"kind": "points", "seat": winner, "at": own[-1].at, "text": text.to_data()}
