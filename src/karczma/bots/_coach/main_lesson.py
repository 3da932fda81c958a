"""Picks the one lesson of a seat's game, and the mistakes that show it."""

from collections import Counter
from collections.abc import Sequence

from typing_extensions import TypedDict

from karczma._components import words
from karczma._texts import Text, TextData
from karczma.bots._coach.causes import LossCause
from karczma.bots._coach.habits import costs
from karczma.bots._coach.mistakes import Mistake

_MOST_MOMENTS = 3
_RECURS = 2  # times
_KINDS_OF_PURCHASE = {"upgrade": "upgrades", "recruit": "guests", "nobles": "nobles"}


class MainLesson(TypedDict):
    seat: int
    cause: LossCause
    text: TextData
    moments: list[int]  # the `at` of the mistakes that show it best


def main_lesson(mistakes: Sequence[Mistake]) -> MainLesson | None:
    """Return the costliest cause of one seat's mistakes as a lesson. One that recurs is preferred."""
    showing = {
        cause: [mistake for mistake in mistakes if cause in mistake["causes"]]
        for cause in costs(mistake["causes"] for mistake in mistakes)
    }
    if not showing:
        return None
    cause = min(showing, key=lambda cause: len(showing[cause]) < _RECURS)
    moments = _clearest(showing[cause], cause)
    swap = _usual_swap(moments) if cause == "purchases" else []
    return {
        "seat": moments[0]["seat"],
        "cause": cause,
        "text": Text("sentences", parts=[Text(f"lesson_{cause}"), *swap]).to_data(),
        "moments": sorted(mistake["at"] for mistake in moments),
    }


def _clearest(mistakes: list[Mistake], cause: LossCause) -> list[Mistake]:
    """Pick the mistakes that show a cause.

    An explanation opens with its mistake's costliest cause, so a mistake that is mostly about
    something else is taken only to show that this one recurs.
    """
    ranked = sorted(mistakes, key=lambda mistake: -mistake["causes"][cause])
    clear = [each for each in ranked if each["causes"][cause] == max(each["causes"].values())]
    mixed = [each for each in ranked if each not in clear]
    return clear[:_MOST_MOMENTS] if len(clear) >= _RECURS else [*clear, *mixed][:_RECURS]


def _usual_swap(moments: list[Mistake]) -> list[Text]:
    """Say which purchase the better turns make more often, and which less, if that recurs."""
    gained = Counter[str]()
    for mistake in moments:
        gained.update(_purchases(mistake["only_better"]))
        gained.subtract(_purchases(mistake["only_played"]))
    ranked = gained.most_common()
    return [
        Text(f"lesson_{direction}", things=Text(f"many_{kind}"))
        for direction, (kind, times) in zip(
            ("more", "fewer"), ranked[:1] + ranked[-1:], strict=False
        )
        if (times if direction == "more" else -times) >= _RECURS
    ]


def _purchases(moves: list[str]) -> list[str]:
    """Return the kinds of purchase among the moves. Each tavern card is a kind of its own."""
    parts = [words.split(move) for move in moves]
    cards = {card for verb, card in parts if verb == "buy"}
    others = {_KINDS_OF_PURCHASE[verb] for verb, _ in parts if verb in _KINDS_OF_PURCHASE}
    return sorted(cards | others)  # ties must not depend on the order of a set
