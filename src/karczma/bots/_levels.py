"""The shipped bots, by name."""

from os import PathLike
from typing import SupportsIndex

from karczma._errors import Problem
from karczma._texts import Text, nearest
from karczma.bots._base import Bot, RandomBot, Shipped
from karczma.bots._easy import EasyBot
from karczma.bots._expert import ExpertBot
from karczma.bots._normal import NormalBot

LEVELS: dict[str, type[Shipped]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
    "expert": ExpertBot,
}


def check_level(name: str) -> str:
    if name not in LEVELS:
        raise Problem(
            Text("unknown_bot", name=name, known=list(LEVELS), hint=nearest(name, LEVELS))
        )
    return name


def create_bot(
    name: str,
    seed: SupportsIndex | None = None,
    *,
    weights: str | PathLike[str] | None = None,
    budget: SupportsIndex | None = None,
) -> Bot:
    """A bot called `random`, `easy`, `normal` or `expert`. Equal seeds and views give equal choices.

    The expert also takes `weights` from `karczma train`, and a `budget` of positions for a turn.
    """
    if check_level(name) == "expert":
        return ExpertBot(seed, weights, budget)
    if weights is not None or budget is not None:
        raise Problem(Text("expert_only"))
    return LEVELS[name](seed)
