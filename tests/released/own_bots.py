"""A user's bots. They use no chance, so their tournaments can be frozen."""

import time


class First:
    def __init__(self, seed):
        assert isinstance(seed, int)

    def choose(self, view):
        return view.legal_moves()[0]


class Middle(First):
    def choose(self, view):
        legal = view.legal_moves()
        return str(legal[len(legal) // 3])


class Raises(First):
    def choose(self, view):
        raise RuntimeError("out of ideas")


class Illegal(First):
    def choose(self, view):
        return "dance"


class Slow(First):
    """Too slow for a short `--timeout`, but not for the default."""

    def choose(self, view):
        time.sleep(5)
        raise RuntimeError("waited for")
