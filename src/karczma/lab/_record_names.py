"""The names under which a tournament saves its games, without their suffix."""

import re

_OF_A_FAULT = re.compile(r"seed\d+-game\d+-fault")


def of_game(seed: int, game: int) -> str:
    return f"seed{seed}-game{game + 1:06}"


def of_fault(seed: int, game: int, bot: int) -> str:
    """Return the name for the part of a game that was played before a bot failed."""
    return f"{of_game(seed, game)}-fault{bot + 1}"


def is_of_a_fault(name: str) -> bool:
    return _OF_A_FAULT.match(name) is not None
