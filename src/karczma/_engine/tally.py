"""A tally counts up to seven kinds of thing in one integer, a byte for each.

It holds dice by face, tavern cards by kind, and signatures by column. Tallies add like numbers.
"""

from mypy_extensions import i64


def one(kind: i64) -> i64:
    return 1 << (kind * 8)


def count(tally: i64, kind: i64) -> i64:
    return tally >> (kind * 8) & 255


def faces(dice: i64) -> list[int]:
    """A tally of dice, spelled out from the lowest."""
    return [face for face in range(1, 7) for _ in range(count(dice, face))]
