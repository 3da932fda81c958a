"""Bots that are given as a class or a factory, which run in the caller's own process."""

import inspect
from collections.abc import Callable
from functools import partial
from typing import Any, cast

from karczma.bots import Bot

Factory = Callable[..., Bot]  # it is called with `seed=N`

_SHOWN_IN_A_NAME = (str, int, float)


def check(factory: Any) -> Factory:
    """Return the factory after trying it once. Raise `TypeError` unless it makes a bot from a seed."""
    if hasattr(factory, "choose") and not isinstance(factory, type):
        kind = type(factory).__name__
        raise TypeError(f"each game needs a new bot: give the class {kind}, or `lambda seed: ...`")
    if not callable(factory):
        raise TypeError(f'a bot is a name such as "level4", a class or a factory, not {factory!r}')
    try:
        inspect.signature(factory).bind(seed=0)
    except TypeError as error:
        name = name_of(factory)
        raise TypeError(f"a bot is created as {name}(seed=N), which fails: {error}") from None
    except ValueError:  # a compiled class may have no signature
        pass
    bot = factory(seed=0)
    if not callable(getattr(bot, "choose", None)):
        made = type(bot).__name__
        raise TypeError(f"{name_of(factory)} gives a {made}, which has no method `choose`")
    return cast(Factory, factory)


def name_of(factory: object) -> str:
    """Return a name for reports, such as `Mcts@iterations=400` for a `partial` of that class."""
    if not isinstance(factory, partial):
        return str(getattr(factory, "__name__", type(factory).__name__))
    given = [("", value) for value in factory.args]
    given += [(f"{key}=", value) for key, value in factory.keywords.items()]
    shown = [f"{key}{value}" for key, value in given if isinstance(value, _SHOWN_IN_A_NAME)]
    return "@".join([name_of(factory.func), *shown])
