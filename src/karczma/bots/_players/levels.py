"""The names of the built-in bots, and `create_bot`."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from typing import SupportsIndex

from karczma._errors import Problem
from karczma._texts import Text, nearest
from karczma.bots._players.amateur import AmateurBot, Skill
from karczma.bots._players.base import Bot, RandomBot
from karczma.bots._players.easy import EasyBot, ThirstyBot
from karczma.bots._players.expert import ExpertBot
from karczma.bots._players.normal import NormalBot
from karczma.bots._players.styles import Style

# benchmarks/ladder.py measures the steps between them.
_AMATEURS = {
    "level2": Skill(foresight=7, treats=0, picks=60, plans=0, others=0),
    "level3": Skill(foresight=22, treats=0, picks=60, plans=50, others=0),
    "level4": Skill(foresight=30, treats=20, picks=60, plans=100, others=65),
    "level5": Skill(foresight=58, treats=40, picks=85, plans=100, others=100),
    "level6": Skill(foresight=58, treats=52, picks=78, plans=100, others=100),
    "level7": Skill(foresight=66, treats=80, picks=76, plans=100, others=100),
}
# `level1` needs no liking, since it follows rules of thumb.
STYLES = {
    "level1": Style("guests", 0),
    "level2": Style("dishwasher", 10),
    "level3": Style("server", 12),
    "level4": Style("monastery", 10),
    "level5": Style("upgrades", 34),
    "level6": Style("brewer", 16),
    "level7": Style("table", 16),
}
_EXPERTS = ("level8", "expert")
_MAKERS: dict[str, Callable[[SupportsIndex | None], Bot]] = {
    "level1": ThirstyBot,
    **{
        name: partial(AmateurBot, skill=skill, style=STYLES[name])
        for name, skill in _AMATEURS.items()
    },
    "random": RandomBot,
    "easy": EasyBot,
    "normal": NormalBot,
}

# The weakest first.
BOTS = [
    "random", "level1", "easy", "level2", "level3", "level4", "normal",
    "level5", "level6", "level7", "level8", "expert",
]  # fmt: skip
LEVELS = [name for name in BOTS if name.startswith("level")]


def check_level(name: str) -> str:
    """Return the name if it is a built-in bot's, and raise otherwise."""
    if name not in BOTS:
        raise Problem(Text("unknown_bot", name=name, known=BOTS, hint=nearest(name, BOTS)))
    return name


def is_expert(name: str) -> bool:
    return name in _EXPERTS


def create_bot(
    name: str,
    seed: SupportsIndex | None = None,
    *,
    weights: str | PathLike[str] | None = None,
    budget: SupportsIndex | None = None,
) -> Bot:
    """Create the bot `level1` to `level8`, `random`, `easy`, `normal` or `expert`.

    Equal seeds and views give equal choices. The expert, which is `level8`, also takes `weights`
    from `karczma train`, and a `budget` of positions for a turn.
    """
    if isinstance(name, str) and ("@" in name or ".py" in name):
        raise Problem(Text("shipped_bots_only", name=name))
    if is_expert(check_level(name)):
        return ExpertBot(seed, weights, budget)
    if weights is not None or budget is not None:
        raise Problem(Text("expert_only"))
    return _MAKERS[name](seed)
