"""Players that are programs. A bot sees a view and nothing else."""

from karczma.bots._base import Bot
from karczma.bots._levels import create_bot

__all__ = ["Bot", "create_bot"]
