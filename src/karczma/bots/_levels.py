"""The shipped bots, by name."""

from typing import SupportsIndex

from karczma._errors import Problem
from karczma._texts import Text, nearest
from karczma.bots._base import RandomBot, Shipped
from karczma.bots._easy import EasyBot
from karczma.bots._normal import NormalBot

LEVELS: dict[str, type[Shipped]] = {"random": RandomBot, "easy": EasyBot, "normal": NormalBot}


def check_level(name: str) -> str:
    if name not in LEVELS:
        raise Problem(Text("unknown_bot", name=name, known=list(LEVELS), hint=nearest(name, LEVELS)))
    return name


def create_bot(name: str, seed: SupportsIndex | None = None) -> Shipped:
    """A bot called `random`, `easy` or `normal`. Equal seeds and views give equal choices."""
    return LEVELS[check_level(name)](seed)
