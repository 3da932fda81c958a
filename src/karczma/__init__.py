"""Karczma: an unofficial digital edition of *The Taverns of Tiefenthal*.

The names in `__all__` here, in `karczma.bots` and in `karczma.lab` stay in every later release.
Whatever begins with an underscore is private.
"""

from karczma._engine.moves import Move
from karczma._errors import IllegalMove, InvalidFile
from karczma._game import Game, View

__all__ = ["Game", "IllegalMove", "InvalidFile", "Move", "View"]
