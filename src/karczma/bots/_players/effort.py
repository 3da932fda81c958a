"""The search budget of the expert and the coach at a table, where a person is waiting."""

from karczma._game import COMPILED
from karczma.bots._players.base import Bot
from karczma.bots._players.evaluation import DEFAULT_BUDGET
from karczma.bots._players.levels import create_bot, is_expert

HURRIED_BUDGET = 4000  # about a second a turn in a browser
TABLE_BUDGET = DEFAULT_BUDGET if COMPILED else HURRIED_BUDGET


def table_bot(level: str, seed: int, budget: int = TABLE_BUDGET) -> Bot:
    return create_bot(level, seed, budget=budget if is_expert(level) else None)
