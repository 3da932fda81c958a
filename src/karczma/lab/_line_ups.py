"""Who meets whom in a round robin."""

from functools import cache
from itertools import combinations


@cache
def line_ups(bots: int, seats: int) -> list[tuple[int, ...]]:
    """Every group of bots once. Each is followed by its shifts, so a short run is nearly fair too."""
    found: dict[tuple[int, ...], None] = {}
    for group in combinations(range(bots), seats):
        for shift in range(bots):
            found[tuple(sorted((bot + shift) % bots for bot in group))] = None
    return list(found)
