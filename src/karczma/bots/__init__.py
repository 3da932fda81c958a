"""Players that are programs, and the coach. Each sees a view and nothing else."""

from karczma.bots._base import Bot
from karczma.bots._expectations import evaluate
from karczma.bots._hints import Hint, hints
from karczma.bots._levels import create_bot

__all__ = ["Bot", "Hint", "create_bot", "evaluate", "hints"]
