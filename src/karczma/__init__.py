"""Karczma: an unofficial digital edition of *The Taverns of Tiefenthal*.

The names in `__all__` here, in `karczma.bots` and in `karczma.lab` stay in every later release.
Whatever begins with an underscore is private.
"""

from typing import TYPE_CHECKING

from karczma._errors import IllegalMove, InvalidFile

__all__ = ["Game", "IllegalMove", "InvalidFile", "Move", "View"]

if TYPE_CHECKING:
    from karczma._engine.moves import Move
    from karczma._game import Game, View
else:
    # The engine is loaded on first use, so that `karczma --help` does not wait for it.
    def __getattr__(name: str) -> type:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from karczma import _game

        globals()[name] = getattr(_game, name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
